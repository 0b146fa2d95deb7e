package deckline.content.grammar;

import deckline.content.asset.Problems;
import deckline.content.event.Signals;
import deckline.content.json.Pointers;
import deckline.content.json.Spelling;
import deckline.engine.cipher.Block;
import deckline.engine.cipher.Mode;
import java.util.List;
import java.util.Set;

/** Names that are unreadable, undefined, unused or empty. */
final class SymbolChecks {
    /** Looking for a near name is slow, and a writer mends them one at a time. */
    private static final int MOST_ADVISED = 20;

    private static final String LEFT_TO_THE_DECK = " say only what the deck's own baseline grammar says";

    private final Grammar grammar;
    private final Problems problems;
    private final Set<String> reachable;
    private final Set<String> used;
    private final Signals signals;
    private int undefined;

    /** @param otherLines those outside the grammar that may use its symbols */
    SymbolChecks(Grammar grammar, Signals signals, List<String> otherLines, Problems problems) {
        this.signals = signals;
        used = Symbols.used(grammar, otherLines);
        this.grammar = grammar;
        this.problems = problems;
        reachable = Symbols.reachable(grammar);
    }

    void run() {
        grammar.pools().forEach((name, words) -> {
            String at = Pointers.of("pools", name);
            definition(at, "pool", name, words.isEmpty());
            if (grammar.productions().containsKey(name)) {
                problems.error(at, Spelling.quote(name) + " is both a pool and a production; rename one");
            }
        });
        grammar.productions().forEach((name, alternatives) -> {
            boolean empty = alternatives.stream().noneMatch(alternative -> alternative.weight() > 0);
            definition(Pointers.of("productions", name), "production", name, empty);
            for (int index = 0; index < alternatives.size(); index++) {
                references(Symbols.Use.of(name, index, alternatives.get(index)));
            }
        });
        if (!Spoken.namesAsText(grammar).isEmpty()) {
            problems.warning(
                    "/productions",
                    "the grammar has more names than a cart can keep as symbols, so some go to the deck as text, which"
                            + " real firmware may not take; use fewer or shorter names");
        }
        for (Mode mode : Mode.SPOKEN) {
            if (!grammar.defines(mode.production())) {
                problems.warning(
                        "/productions",
                        "there is no production " + Spelling.quote(mode.production()) + ", so its ticks"
                                + LEFT_TO_THE_DECK);
            }
        }
    }

    private void definition(String at, String kind, String name, boolean empty) {
        String subject = kind + " " + Spelling.quote(name);
        Symbols.unusable(name).ifPresentOrElse(reason -> problems.error(at, reason), () -> advice(at, subject, name));
        if (empty && used.contains(name)) {
            String lack = kind.equals("pool") ? " has no words" : " has no alternative with a weight above 0";
            if (Symbols.MODES.contains(name)) {
                problems.warning(at, subject + lack + ", so its ticks" + LEFT_TO_THE_DECK);
            } else {
                problems.error(at, subject + lack + ", so every line that uses it is lost; add one");
            }
        }
    }

    private void advice(String at, String subject, String name) {
        // The firmware's own productions draw on the standard pools, so those are never unused.
        if (Symbols.isStandard(name)) {
            return;
        }
        if (!used.contains(name)) {
            problems.warning(
                    at,
                    subject + " is unused: no mode or line reaches it; refer to it as {" + name + "}, or delete it");
        }
        if (name.indexOf('/') < 0) {
            problems.warning(
                    at,
                    subject + " could clash with another cart's; give it the cart's tag, as in "
                            + Spelling.quote(Symbols.scoped(problems.asset().id(), name)));
        }
    }

    private void references(Symbols.Use use) {
        if (Phrase.hasStrayBrace(use.alternative().text())) {
            problems.error(
                    use.pointer(),
                    Spelling.quote(use.alternative().text())
                            + " has a brace with no partner; write {name} for a reference, or {{ for the brace itself");
        }
        for (String name : use.alternative().references().stream().distinct().toList()) {
            if (name.equals(Block.MEMORY_FRAGMENT) && !grammar.defines(Block.MEMORY_KEYWORD)) {
                problems.error(
                        use.pointer(),
                        "{memory-fragment} falls back on the pool \"memory-keyword\", which is undefined; add it");
            } else if (!grammar.defines(name) && signals.value(name).isPresent()) {
                if (reachable.contains(use.owner())) {
                    problems.error(
                            use.pointer(),
                            "the firmware makes a mode's lines, and does not know the game's value {" + name
                                    + "}; say it in a moment");
                }
            } else if (!grammar.defines(name) && !Block.BUILT_INS.contains(name)) {
                List<String> known = undefined++ < MOST_ADVISED ? Symbols.known(grammar) : List.of();
                String advice = Spelling.advice(name, known);
                problems.error(
                        use.pointer(),
                        Spelling.quote(use.owner()) + " refers to the undefined symbol " + Spelling.quote(name)
                                + (advice.endsWith("?") ? advice : "; add a pool or production of that name"));
            }
        }
    }
}
