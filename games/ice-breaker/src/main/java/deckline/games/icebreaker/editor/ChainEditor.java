package deckline.games.icebreaker.editor;

import deckline.content.game.Row;
import deckline.editors.event.MissionTriggers;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.Indices;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Drawing;
import deckline.engine.deck.Input;
import deckline.games.icebreaker.answers.SolverTools;
import deckline.games.icebreaker.chain.Chain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** An ICE Breaker chain: its strip of systems, the ring of the selected one, and when its sweeps land. */
final class ChainEditor implements Editor {

    private final ChainModel model;
    private final ObservableValue<List<Row>> classes;
    private final RingView ring;
    private final Drawing strip;
    private final SolverTools solver;
    private final Action addSystem;
    private final Action addZone;
    private final MissionTriggers<Chain> triggers;
    private final Action play;
    private final Action duplicate = Action.of("Duplicate", this::duplicate).icon(Feather.COPY);
    private final Action delete = Action.of("Delete", this::delete).icon(Feather.TRASH_2);

    ChainEditor(EditorContext<Chain> context) {
        model = new ChainModel(context);
        triggers = new MissionTriggers<>(context);
        classes = context.project().map(project -> model.classes());
        ring = new RingView(model);
        strip = new StripView(model).node();
        solver = new SolverTools(
                context,
                model::cartTuning,
                chain -> ChainSketch.of(chain, context.bench().theme()));
        addSystem = Action.of("Add system", model::addSystem).icon(Feather.PLUS).shortcut("S");
        addZone = Action.of("Add zone", model::addZone).icon(Feather.PLUS).shortcut("Z");
        play = Action.of("Play from the selected system", () -> play(keysToSystem()))
                .icon(Feather.PLAY)
                .shortcut("F5");
        context.showing().addListener((value, before, now) -> lead());
        model.selection().map(Selection::system).addListener((value, before, now) -> lead());
    }

    @Override
    public Node view() {
        HBox tools = Controls.tools(
                Controls.styled(addSystem.button("System"), "flat"),
                Controls.styled(addZone.button("Zone"), "flat"),
                duplicate.iconButton(),
                delete.iconButton(),
                Controls.spacer());
        Button generate = Controls.styled(solver.generate().button("Generate"), "flat", "narrow");
        HBox tray = new HBox();
        tray.spacingProperty().bind(tools.spacingProperty());
        tray.setAlignment(Pos.CENTER);
        tools.getChildren().add(tray);
        tools.getChildren().addAll(Controls.spacer(), generate, Controls.styled(play.button("Play"), "accent"));

        for (Drawing picture : List.of(strip, ring.node())) {
            picture.offer(List.of(addZone, addSystem, duplicate, delete, play));
        }
        VBox pictures = new VBox(strip, ring.node(), new TimelineView(model).node());
        pictures.setMinSize(0, 0);
        BorderPane view = new BorderPane(pictures, tools, new ChainInspector(model).node(), null, null);
        Runnable fillTray = () -> tray.getChildren()
                .setAll(model.classes().stream()
                        .map(ice -> ClassTray.button(ice, model, ring))
                        .map(button -> Controls.styled(button, "narrow"))
                        .toList());
        fillTray.run();
        classes.addListener((value, before, now) -> fillTray.run());
        return view;
    }

    @Override
    public Optional<Node> mainPart() {
        return Optional.of(ring.node());
    }

    @Override
    public List<Action> actions() {
        List<Action> actions = new ArrayList<>(List.of(
                play,
                Action.of("Play from the briefing", () -> play(List.of())).shortcut("Shortcut+F5"),
                addSystem,
                addZone));
        ObservableValue<Boolean> zonesSelected =
                model.selection().map(selected -> !selected.zones().isEmpty());
        for (Row ice : model.classes()) {
            Action make = Action.of("Make the zone " + ice.name(), () -> model.setClass(ice.key()))
                    .when(zonesSelected);
            actions.add(ClassTray.shortcut(ice, model).map(make::shortcut).orElse(make));
        }
        actions.addAll(List.of(
                Action.of("Turn the watch clockwise", model::turnWatch)
                        .shortcut("W")
                        .when(zonesSelected),
                Action.of("Move earlier", () -> model.shift(-1)).shortcut("Alt+Left"),
                Action.of("Move later", () -> model.shift(1)).shortcut("Alt+Right"),
                Action.of("Previous system", () -> model.stepSystem(-1, false)).shortcut("Page Up"),
                Action.of("Next system", () -> model.stepSystem(1, false)).shortcut("Page Down"),
                Action.of("Select the previous system too", () -> model.stepSystem(-1, true))
                        .shortcut("Shift+Page Up"),
                Action.of("Select the next system too", () -> model.stepSystem(1, true))
                        .shortcut("Shift+Page Down")));
        actions.addAll(triggers.actions());
        actions.addAll(solver.actions());
        return actions;
    }

    @Override
    public List<Panel> panels() {
        return List.of(solver.panel(), triggers.panel());
    }

    @Override
    public void close() {
        solver.close();
    }

    @Override
    public void reveal(String pointer) {
        triggers.reveal(pointer);
        Selection.at(pointer).ifPresent(model::select);
    }

    @Override
    public List<?> copy() {
        return model.copy();
    }

    @Override
    public void paste(String json) {
        model.paste(json);
    }

    @Override
    public void delete() {
        model.delete();
    }

    @Override
    public void selectAll() {
        if (strip.equals(strip.getScene().getFocusOwner())) {
            model.selectAllSystems();
        } else {
            model.select(
                    model.selected().withZones(Indices.range(0, model.ring().size())));
        }
    }

    /** On the briefing, LINK chooses the system that a drill starts in, and EVAL jacks in. */
    private List<Input> keysToSystem() {
        return Input.parse("link ".repeat(model.selected().system()) + "eval");
    }

    private void lead() {
        if (model.context().showing().getValue()) {
            model.context().bench().deck().follow(model.context().ref(), keysToSystem());
        }
    }

    private void play(List<Input> keys) {
        Playback deck = model.context().bench().deck();
        deck.playMission(model.context().ref(), deck.launch(), keys);
        model.context().bench().focusDeck();
    }
}
