package deckline.exporters.grammar;

import deckline.content.grammar.Grammar;
import deckline.content.grammar.Spoken;
import deckline.content.grammar.Symbols;
import deckline.engine.cipher.BlockForms;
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
    /** About 2,000 objects at worst, text included. Either spec's grammar goes in one block. */
    private static final int BLOCK_BYTES = 2560;

    private final List<Form> blocks = new ArrayList<>();
    private final List<Form> entries = new ArrayList<>();
    private int bytes;

    private Handover() {}

    /** At least one block. Symbols that no mode reaches are left out, since the deck never frees a name. */
    static List<Form> blocks(Grammar grammar) {
        Handover handover = new Handover();
        Form section = null;
        for (Form entry :
                BlockForms.of(Spoken.deckBlock(Symbols.withoutUnused(grammar))).items()) {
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
        int heading = FormPrinter.dense(Form.list(headed.apply(List.of()))).length();
        bytes += heading;
        int from = 0;
        for (int at = 0; at < parts.size(); at++) {
            int size = FormPrinter.dense(parts.get(at)).length() + 1;
            if (bytes + size > BLOCK_BYTES && (at > from || !entries.isEmpty())) {
                if (at > from) {
                    entries.addAll(headed.apply(parts.subList(from, at)));
                }
                close();
                bytes = heading;
                from = at;
            }
            bytes += size;
        }
        entries.addAll(headed.apply(parts.subList(from, parts.size())));
    }

    private void close() {
        blocks.add(Form.list(entries));
        entries.clear();
    }
}
