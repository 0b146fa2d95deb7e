package deckline.content.grammar;

import deckline.content.asset.Problems;
import deckline.content.json.Spelling;
import deckline.engine.cipher.Block;
import deckline.engine.cipher.Mode;
import deckline.engine.cipher.Outline;
import deckline.engine.cipher.Wording;
import deckline.engine.form.Keywords;
import deckline.engine.profile.Cipher;
import java.util.HashSet;
import java.util.Set;

/** Recursion, explosion and lines that are too long. */
final class ShapeChecks {
    static final String EXPLODES = " explodes: it ";
    private static final int MOST_QUOTED = 120;

    private final Grammar grammar;
    private final Outline outline;
    private final Problems problems;
    private final Set<String> exploding = new HashSet<>();

    ShapeChecks(Grammar grammar, Block block, Cipher settings, Problems problems) {
        this.grammar = grammar;
        this.problems = problems;
        outline = new Outline(block, settings);
    }

    static String tooLong(String subject, int length) {
        return subject + " has " + length + " characters, and the OLED clips at " + Wording.MAX_CHARACTERS
                + "; shorten it";
    }

    void run() {
        Set<String> endless = outline.endless();
        for (String name : outline.recursive()) {
            if (!grammar.defines(name)) {
                continue;
            }
            String subject = "production " + Spelling.quote(name) + " is recursive";
            String at = Symbols.pointer(grammar, name);
            if (endless.contains(name)) {
                problems.error(at, subject + " and never ends; give it an alternative that does not lead back to it");
            } else {
                problems.warning(
                        at, subject + " and need not end; the deck stays silent when a line passes " + Outline.LIMITS);
            }
        }
        Mode.SPOKEN.forEach(this::mode);
    }

    private void mode(Mode mode) {
        String at = Symbols.pointer(grammar, mode.production());
        if (!outline.isBounded(mode) && !outline.recurses(mode)) {
            Outline.Excess excess = outline.excess(mode);
            String error = Spelling.quote(excess.symbol()) + EXPLODES + excess.how()
                    + ", and the deck is silent when a line passes " + Outline.LIMITS
                    + "; cut its longest alternatives, or nest fewer references in them";
            if (exploding.add(excess.symbol())) {
                problems.error(Symbols.pointer(grammar, excess.symbol()), error);
            }
            return;
        }
        String longest = outline.longest(mode);
        if (longest.length() > Wording.MAX_CHARACTERS) {
            String shown = longest.length() > MOST_QUOTED ? longest.substring(0, MOST_QUOTED) + "..." : longest;
            problems.warning(at, tooLong("the " + Keywords.of(mode) + " line \"" + shown + '"', longest.length()));
        }
    }
}
