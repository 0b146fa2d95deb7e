package deckline.games.takezo.editor;

import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.games.takezo.scenario.Square;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;

/** Everything that can be done to the board, each with its key. */
final class BoardActions {
    private final BoardModel model;
    private final LiveOverlays overlays;

    BoardActions(BoardModel model, LiveOverlays overlays) {
        this.model = model;
        this.overlays = overlays;
    }

    List<Action> all() {
        Stream<Action> nudges = Stream.of(
                nudge("up", "Up", -1, 0),
                nudge("down", "Down", 1, 0),
                nudge("left", "Left", 0, -1),
                nudge("right", "Right", 0, 1));
        return Stream.of(
                        in("Tools", Stream.concat(Stream.of(Tool.values()).map(this::take), Stream.of(switchSide()))),
                        in("Units", model.roster().getValue().types().stream().map(this::take)),
                        in("Selection", Stream.concat(onSelection().stream(), nudges)),
                        in("Board", Stream.concat(turns().stream(), Stream.of(gather(), fitToClass()))),
                        in("Overlays", Stream.of(Overlay.values()).map(this::toggle)))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Action> in(String submenu, Stream<Action> actions) {
        return actions.map(action -> action.in(submenu)).toList();
    }

    Action take(Tool tool) {
        return Action.of(tool.label(), () -> model.take(brush -> brush.with(tool)))
                .icon(tool.icon())
                .shortcut(tool.key());
    }

    /** The first ten types have the digits. */
    Action take(String type) {
        Roster roster = model.roster().getValue();
        int place = roster.types().indexOf(type) + 1;
        Action take = Action.of("Paint " + roster.name(type), () -> model.take(brush -> brush.with(type)));
        return place > 10 ? take : take.shortcut(Integer.toString(place % 10));
    }

    Action switchSide() {
        return Action.of(
                        "Paint for the other side",
                        () -> model.take(brush -> brush.with(brush.side().other())))
                .shortcut("X");
    }

    Action toggle(Overlay overlay) {
        return Action.of(Fields.words(overlay) + " overlay", () -> overlays.toggle(overlay))
                .shortcut(overlay.key());
    }

    List<Action> turns() {
        return List.of(
                turn("Mirror left to right", Area::mirrorAcross)
                        .icon(Feather.COLUMNS)
                        .shortcut("H"),
                turn("Mirror top to bottom", Area::mirrorDown)
                        .icon(Feather.SERVER)
                        .shortcut("Shift+H"),
                turn("Rotate clockwise", Area::rotate).icon(Feather.ROTATE_CW).shortcut("R"));
    }

    List<Action> onSelection() {
        ObservableValue<Boolean> any = model.selection().map(items -> !items.isEmpty());
        return List.of(
                Action.of("Change sides", () -> model.changeSides(model.selected()))
                        .shortcut("Shift+X")
                        .when(any),
                Action.of("Copy to the other side", model::copyToOtherSide)
                        .shortcut("O")
                        .when(any),
                Action.of("Pair or part two units", model::pair)
                        .shortcut("P")
                        .when(model.selection().map(items -> model.canPair())),
                Action.of("Make the capture target", model::target)
                        .shortcut("G")
                        .when(model.selection().map(items -> model.canTarget())));
    }

    Action gather() {
        return Action.of(
                        "Bring strays onto the board",
                        () -> model.resize(model.board().rows()))
                .icon(Feather.ALERT_TRIANGLE)
                .when(model.context().asset().map(scenario -> !model.strays().isEmpty()));
    }

    Action fitToClass() {
        return Action.of(
                        "Fit the board, threat, turns and payout to the class",
                        () -> model.context().edit("Fit to the class", BoardEdits::fitted))
                .when(model.context()
                        .asset()
                        .map(scenario -> !scenario.contractClass().suits(scenario)));
    }

    private Action turn(String label, BiFunction<Area, Square, Square> turn) {
        return Action.of(label, () -> model.transform(label, turn));
    }

    private Action nudge(String way, String key, int rows, int columns) {
        return Action.of("Move " + way, () -> model.nudge(rows, columns)).shortcut("Alt+" + key);
    }
}
