package deckline.games.takezo.editor;

import deckline.editors.event.MissionTriggers;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.trials.BalanceTools;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Separator;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;

/** A Takezo scenario: its board with the tools and overlays around it, and an inspector. */
final class ScenarioEditor implements Editor {
    private static final int REPUTATION_STEP = 5;
    private static final int HIGHEST_REPUTATION = 50;

    private final EditorContext<Scenario> context;
    private final BoardModel model;
    private final LiveOverlays overlays;
    private final BalanceTools balance;
    private final BoardActions actions;
    private final BoardView board;
    private final ComboBox<String> reputation = new ComboBox<>();
    private final MissionTriggers<Scenario> triggers;
    private final Action play =
            Action.of("Play the scenario", this::play).icon(Feather.PLAY).shortcut("F5");
    private final Action capture;
    private Subscription followsDeck = Subscription.EMPTY;

    ScenarioEditor(EditorContext<Scenario> context, Matches matches) {
        this.context = context;
        triggers = new MissionTriggers<>(context);
        model = new BoardModel(context);
        balance = new BalanceTools(context, model::tuning, matches);
        overlays = new LiveOverlays(model, balance.review(), matches);
        actions = new BoardActions(model, overlays);
        board = new BoardView(model, overlays, balance);
        capture = Action.of("New scenario from the deck's position", new DeckPosition(context.bench())::save)
                .icon(Feather.CAMERA);
        context.showing().addListener((value, before, now) -> {
            if (now) {
                context.bench().deck().follow(context.ref(), List.of());
            }
        });
        overlays.shown().addListener((value, before, now) -> {
            if (now.contains(Overlay.FALLS) && !before.contains(Overlay.FALLS)) {
                balance.run();
            }
        });
    }

    @Override
    public Node view() {
        Trays trays = new Trays(model, overlays, actions, board.drawing());
        HBox tools = Controls.tools(trays.tools().toArray(Node[]::new));
        tools.getChildren().add(new Separator(Orientation.VERTICAL));
        actions.turns().forEach(turn -> tools.getChildren().add(turn.iconButton()));
        Action gather = actions.gather();
        Button strays = Views.shownWhile(gather.button("Bring in strays"), gather.enabled());
        tools.getChildren()
                .addAll(
                        Controls.spacer(),
                        Controls.styled(
                                balance.generate(new ScenarioPicture(model.roster()))
                                        .button("Generate"),
                                "flat"),
                        capture.iconButton(),
                        reputationBox(),
                        Controls.styled(play.button("Play"), "accent"));
        List<Action> offered = new ArrayList<>(actions.onSelection());
        offered.addAll(actions.turns());
        offered.addAll(List.of(Action.of("Duplicate", this::duplicate), Action.of("Delete", this::delete)));
        board.drawing().offer(offered);
        VBox foot = Controls.styled(new VBox(strays, board.caption(), trays.overlayBar()), "board-foot");
        BorderPane table = new BorderPane(board.drawing(), null, null, foot, trays.units());
        table.setMinSize(0, 0);
        BorderPane view =
                new BorderPane(table, tools, new ScenarioInspector(model, actions.fitToClass()).node(), null, null);
        return Views.withStylesheet(view, ScenarioEditor.class, "scenario.css");
    }

    private Node reputationBox() {
        for (int value = 0; value <= HIGHEST_REPUTATION; value += REPUTATION_STEP) {
            reputation.getItems().add("Rep " + value);
        }
        followsDeck = context.bench()
                .deck()
                .session()
                .timelineProperty()
                .map(run -> Math.min(HIGHEST_REPUTATION, run.launch().reputation()) / REPUTATION_STEP)
                .subscribe(step -> reputation.getSelectionModel().select((int) step));
        reputation.setId("scenario-reputation");
        reputation.setAccessibleText("Reputation to play at");
        return Controls.explain(
                reputation, "The operator's reputation when you press Play. It unlocks the analysis tools.");
    }

    @Override
    public List<Action> actions() {
        List<Action> all =
                new ArrayList<>(List.of(play, capture, balance.generate(new ScenarioPicture(model.roster()))));
        all.addAll(balance.actions());
        all.addAll(triggers.actions());
        all.addAll(actions.all());
        return all;
    }

    @Override
    public List<Panel> panels() {
        return Stream.concat(balance.panels().stream(), Stream.of(triggers.panel()))
                .toList();
    }

    @Override
    public void reveal(String pointer) {
        triggers.reveal(pointer);
        model.reveal(pointer);
    }

    @Override
    public List<?> copy() {
        return model.selected().isEmpty() ? List.of() : List.of(model.clipping());
    }

    @Override
    public void paste(String json) {
        model.paste(Clipping.read(json, model.brush().getValue().side()));
    }

    @Override
    public void duplicate() {
        if (!model.selected().isEmpty()) {
            model.paste(model.clipping());
        }
    }

    @Override
    public void delete() {
        model.delete();
    }

    @Override
    public void selectAll() {
        model.select(Item.all(model.scenario()));
    }

    @Override
    public void close() {
        followsDeck.unsubscribe();

        balance.close();
    }

    private void play() {
        Playback deck = context.bench().deck();
        int chosen = REPUTATION_STEP * reputation.getSelectionModel().getSelectedIndex();
        deck.playMission(context.ref(), deck.launch().withReputation(chosen), List.of());
        context.bench().focusDeck();
    }
}
