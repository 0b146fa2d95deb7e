package deckline.editors.grammar;

import deckline.content.grammar.Cue;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.Moment;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Controls;
import deckline.engine.cipher.Affect;
import deckline.engine.cipher.CipherLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A moment's authored lines, and how they will sit on the OLED. */
final class MomentPage extends Page {
    private final Preview preview;
    private final OledPreview oled;

    MomentPage(EditorContext<Grammar> context, Entry entry, Preview preview, Consumer<Entry> select) {
        super(context, entry);
        this.preview = preview;
        oled = new OledPreview(context);
        Fields fields = context.fields("", List.of(entry.pointer()));
        for (int index = 0; index < Moment.MAX_LINES; index++) {
            fields.text("Line " + (index + 1), line(index)).help("Up to 32 characters, said just as written.");
        }
        fields.checks("Affects", "affects", () -> List.of(Affect.values()), Fields::words);
        fields.number("Silent ticks", "silence");
        getChildren()
                .addAll(
                        new NameField(context, entry, select),
                        notes(),
                        advice("Said when the game reaches the moment, or pushes the event, of this name."),
                        fields,
                        Controls.heading("On the OLED"),
                        oled);
    }

    @Override
    void refresh() {
        CipherLine line = new CipherLine(preview.settings(), 1);
        Cue.ofMoment(entry.name(), moment(context.get())).play(line, Map.of());
        oled.show(line.settled());
        showProblems(pointer -> Pointers.steps(pointer).size() < 3 || pointer.endsWith("/lines"));
    }

    private Moment moment(Grammar grammar) {
        return grammar.moments().getOrDefault(entry.name(), Moment.NONE);
    }

    private Binding line(int index) {
        return Binding.of(
                context,
                "Change line",
                entry.pointer() + "/lines/" + index,
                String.class,
                grammar ->
                        moment(grammar).lines().stream().skip(index).findFirst().orElse(""),
                (grammar, text) -> {
                    List<String> lines = new ArrayList<>(moment(grammar).lines());
                    lines.addAll(Collections.nCopies(Math.max(0, index + 1 - lines.size()), ""));
                    lines.set(index, text);
                    while (!lines.isEmpty() && lines.get(lines.size() - 1).isEmpty()) {
                        lines.remove(lines.size() - 1);
                    }
                    return Records.with(grammar, entry.pointer() + "/lines", lines);
                });
    }
}
