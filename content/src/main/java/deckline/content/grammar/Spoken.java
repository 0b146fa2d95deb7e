package deckline.content.grammar;

import deckline.engine.cipher.Affect;
import deckline.engine.cipher.Analysis;
import deckline.engine.cipher.Beat;
import deckline.engine.cipher.Block;
import deckline.engine.cipher.BlockForms;
import deckline.engine.display.CodePage;
import deckline.engine.form.FormPrinter;
import deckline.engine.profile.Cipher;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** A grammar as the deck gets it: in the characters that the OLED has, and with its moments' event types. */
public final class Spoken {
    /** Past this size a grammar is only told that it is too large, since analysing it could take long. */
    public static final int MAX_ANALYSED_BYTES = 4 * Block.MAX_BYTES;

    /** The arena that a grammar's own names may keep for good: room for about 50. */
    private static final int NAME_OBJECTS = 300;

    private Spoken() {}

    /** In Unicode, one char a cell: for the editor, the analysis and the command line. */
    public static Block block(Grammar grammar) {
        return block(grammar, Spoken::text);
    }

    /** In the deck's code page. */
    public static Block deckBlock(Grammar grammar) {
        return block(grammar, CodePage::encode);
    }

    /** A designer's text as it will look on the OLED. */
    public static String text(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) < ' ' || text.charAt(at) > '~') {
                return CodePage.decode(CodePage.encode(text));
            }
        }
        return text;
    }

    /** The size that counts against {@link Block#MAX_BYTES}: that of the block's shortest Lisp text. */
    public static int bytes(Block block) {
        return FormPrinter.dense(BlockForms.of(block)).length();
    }

    /** Empty for a grammar past {@link #MAX_ANALYSED_BYTES}. */
    public static Optional<Analysis> analysis(Grammar grammar, Cipher settings, Beat beat) {
        Block block = block(grammar);
        return bytes(block) > MAX_ANALYSED_BYTES ? Optional.empty() : Optional.of(new Analysis(block, settings, beat));
    }

    /** The cart's own names that go to the deck as text, because those before them fill the allowance for symbols. */
    public static Set<String> namesAsText(Grammar grammar) {
        Block block = block(Symbols.withoutUnused(grammar));
        Set<String> names = new LinkedHashSet<>(block.eventTypes().keySet());
        names.addAll(block.pools().keySet());
        names.addAll(block.productions().keySet());
        names.removeIf(Symbols::isStandard);
        int objects = 0;
        for (Iterator<String> kept = names.iterator(); kept.hasNext(); kept.remove()) {
            // A symbol is 3 objects, and 1 for every 7 characters of its name and colon.
            objects += 3 + (kept.next().length() + 7) / 7;
            if (objects > NAME_OBJECTS) {
                break;
            }
        }
        return names;
    }

    private static Block block(Grammar grammar, UnaryOperator<String> spelling) {
        Map<String, List<Affect>> types = new LinkedHashMap<>();
        grammar.moments()
                .forEach((name, moment) -> Cue.type(name, moment).ifPresent(type -> types.put(type, moment.affects())));
        return grammar.block(spelling).merge(new Block(Map.of(), Map.of(), types, Map.of(), Map.of()));
    }
}
