package deckline.exporters.grammar;

import deckline.content.grammar.Grammar;
import deckline.content.grammar.Spoken;
import deckline.content.grammar.Symbols;
import deckline.engine.cipher.BlockForms;
import deckline.engine.cipher.TextNames;
import deckline.engine.form.Form;
import deckline.engine.form.Form.Seq;
import deckline.engine.form.FormPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a grammar into the blocks that a cart passes to {@code cipher-grammar}, which merges them. A whole 8 KB block
 * can take 5,000 objects and its text 1,200 more, which is more than a cart has to spare.
 */
final class Handover {
    /** Less than a page of code takes. Either spec's grammar goes in one block. */
    private static final int BLOCK_OBJECTS = 1400;

    private static final double BYTES_AN_OBJECT = 7;

    private final List<Form> blocks = new ArrayList<>();
    private final List<Form> entries = new ArrayList<>();
    private double objects;

    private Handover() {}

    /** At least one block. Symbols that no mode reaches are left out, since the deck never frees a name. */
    static List<Form> blocks(Grammar grammar) {
        Handover handover = new Handover();
        Form section = null;
        Form whole = BlockForms.of(Spoken.deckBlock(Symbols.withoutUnused(grammar)));
        for (Form entry : ((Seq) TextNames.written(whole, Spoken.namesAsText(grammar))).items()) {
            if (entry instanceof Seq list) {
                handover.add(section, list);
            } else {
                section = entry;
            }
        }
        handover.close();
        return List.copyOf(handover.blocks);
    }

    private void add(@Nullable Form section, Seq entry) {
        if (section != null) {
            spread(entry.items(), rows -> List.of(section, Form.list(rows)));
            return;
        }
        spread(entry.from(1), body -> {
            List<Form> named = new ArrayList<>(List.of(entry.get(0)));
            named.addAll(body);
            return List.of(Form.list(named));
        });
    }

    /** Adds words, alternatives or rows, under their heading again in each block that they run over into. */
    private void spread(List<Form> parts, Function<List<Form>, List<Form>> headed) {
        double heading = cost(Form.list(headed.apply(List.of())));
        objects += heading;
        int from = 0;
        for (int at = 0; at < parts.size(); at++) {
            double size = cost(parts.get(at));
            if (objects + size > BLOCK_OBJECTS && (at > from || !entries.isEmpty())) {
                if (at > from) {
                    entries.addAll(headed.apply(parts.subList(from, at)));
                }
                close();
                objects = heading;
                from = at;
            }
            objects += size;
        }
        entries.addAll(headed.apply(parts.subList(from, parts.size())));
    }

    /** A form's objects, and its text twice over, as the text is copied while it is gathered. */
    static double cost(Form form) {
        return cells(form) + 2 * (FormPrinter.dense(form).length() + 1) / BYTES_AN_OBJECT;
    }

    /** With the pair that holds it. */
    private static double cells(Form form) {
        if (form instanceof Seq list) {
            return 1 + list.items().stream().mapToDouble(Handover::cells).sum();
        } else if (form instanceof Form.Str text) {
            return 1 + Math.max(1, Math.ceil(text.text().length() / BYTES_AN_OBJECT));
        }
        return form instanceof Form.Num ? 2 : 1;
    }

    private void close() {
        blocks.add(Form.list(entries));
        entries.clear();
    }
}
