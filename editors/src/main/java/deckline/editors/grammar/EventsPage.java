package deckline.editors.grammar;

import deckline.content.event.Signals;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.GrammarKind;
import deckline.content.grammar.Symbols;
import deckline.content.json.BadInputException;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.engine.cipher.Affect;
import deckline.engine.form.Keywords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The event types, with a tick for each affect. */
final class EventsPage extends Page {
    private final GridPane grid = new GridPane();
    private final FlowPane missing = new FlowPane(8, 2);
    private final List<Runnable> ticks = new ArrayList<>();
    private @Nullable List<String> shown;

    EventsPage(EditorContext<Grammar> context, Entry entry) {
        super(context, entry);
        grid.setHgap(5);
        grid.setVgap(2);
        Fields adder = context.fields("");
        adder.adder(
                        "New event type",
                        new TextField(),
                        "Add an event type: its name, then Enter",
                        text -> add(Keywords.bare(text.strip())))
                .control()
                .setId("add-event");
        getChildren()
                .addAll(
                        Controls.label(entry.title(), "headline"),
                        advice("The game pushes events, and {memory-fragment} recalls their details. The further right"
                                + " an event's strongest affect, the more often it is recalled. A line said at an"
                                + " anomalous event is held 2 s longer."),
                        notes(),
                        grid,
                        adder,
                        missing);
    }

    @Override
    void refresh() {
        List<String> names = List.copyOf(context.get().eventTypes().keySet());
        if (!names.equals(shown)) {
            shown = names;
            layOut(names);
        }
        ticks.forEach(Runnable::run);
        missing.getChildren()
                .setAll(GrammarKind.games(
                                context.project().getValue(), context.ref().id())
                        .stream()
                        .flatMap(game -> game.signals().events().stream())
                        .filter(event -> event.remembers() != null)
                        .map(Signals.Event::name)
                        .filter(name -> !names.contains(name))
                        .distinct()
                        .map(name -> explained(link("Add " + name, () -> add(name)), name))
                        .toList());
        showProblems(pointer -> true);
    }

    private void layOut(List<String> names) {
        grid.getChildren().clear();
        ticks.clear();
        for (Affect affect : Affect.values()) {
            Label heading = Controls.label(Fields.words(affect), "muted", "column");
            heading.setMinWidth(USE_PREF_SIZE);
            grid.add(heading, 1 + affect.ordinal(), 0);
        }
        for (int row = 0; row < names.size(); row++) {
            String name = names.get(row);
            grid.add(explained(Controls.paragraph(name.replace("-", "-\u200B"), "small"), name), 0, row + 1);
            for (Affect affect : Affect.values()) {
                grid.add(tick(name, affect), 1 + affect.ordinal(), row + 1);
            }
            Action remove = Action.of("Remove " + name, () -> set("Remove event type", name, null));
            grid.add(remove.icon(Feather.X).iconButton(), 1 + Affect.values().length, row + 1);
        }
    }

    private Node explained(Node node, String event) {
        String help = GrammarKind.signals(
                        context.project().getValue(), context.ref().id())
                .eventHelp(event);
        return help.isEmpty() ? node : Controls.explain(node, help);
    }

    private CheckBox tick(String name, Affect affect) {
        CheckBox box = new CheckBox();
        box.setId(name + "-" + Keywords.of(affect));
        box.setAccessibleText(name + " is " + Keywords.of(affect));
        GridPane.setHalignment(box, HPos.CENTER);
        ticks.add(() -> box.setSelected(affects(name).contains(affect)));
        box.setOnAction(event -> set(
                "Change affects",
                name,
                Stream.of(Affect.values())
                        .filter(each -> each == affect
                                ? box.isSelected()
                                : affects(name).contains(each))
                        .toList()));
        return box;
    }

    private List<Affect> affects(String name) {
        return context.get().eventTypes().getOrDefault(name, List.of());
    }

    private void add(String name) {
        Optional<String> refusal = context.get().eventTypes().containsKey(name)
                ? Optional.of("there is already an event type " + name)
                : Symbols.misspelt(name);
        refusal.ifPresent(reason -> {
            throw new BadInputException(reason);
        });
        set("Add event type", name, List.of(Affect.ROUTINE));
    }

    private void set(String label, String name, @Nullable List<Affect> affects) {
        context.edit(label, grammar -> Records.with(grammar, Pointers.of("eventTypes", name), affects));
    }
}
