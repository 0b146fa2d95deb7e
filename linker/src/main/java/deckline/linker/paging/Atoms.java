package deckline.linker.paging;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The cart's vector of atoms, which holds all that stays in the arena for pages to use: their sockets, values from the
 * cart's text, and the lists that many pages have in common.
 */
final class Atoms {
    /** A list that one page has twice is shared if it is this large. Saving it takes as long as building a smaller one. */
    private static final int SMALLEST_SAVED = 2;

    /** In the order of their slots, after the sockets. */
    final List<Term> values = new ArrayList<>();

    /** Builds the common lists, whose slots come last. */
    final Tokenizer dictionary;

    private final int firstValue;
    private final int commonPages;

    /**
     * @param commonPages a term that so many pages hold is worth keeping for good
     * @param together the pages that are mostly loaded all at once, so that any term that two of them hold is
     * @param needed values that must have a slot, whether or not a page holds them
     */
    Atoms(List<Term> pages, List<Term> together, List<Term> needed, int commonPages) {
        this.commonPages = commonPages;
        firstValue = Format.SOCKETS.value + pages.size() + 1;
        needed.forEach(this::keep);
        for (int i = 0; i < pages.size(); i++) {
            count(pages.get(i), i + 1);
        }
        Set<Term> once = new HashSet<>();
        for (Term page : together) {
            Set<Term> own = new HashSet<>();
            gather(page, own);
            own.stream().filter(term -> !once.add(term)).forEach(term -> term.pages = commonPages);
        }
        Set<Term> seen = new HashSet<>();
        Set<Term> common = new LinkedHashSet<>();
        pages.forEach(page -> choose(page, false, seen, common));
        dictionary = new Tokenizer(common);
        for (Term term : common) {
            if (!dictionary.saved.contains(term)) {
                dictionary.put(term, Token.Use.TAIL);
            }
        }
        for (int i = 0; i < dictionary.saved.size(); i++) {
            dictionary.saved.get(i).slot = firstValue + values.size() + i;
        }
    }

    int slots() {
        return firstValue + values.size() + dictionary.saved.size();
    }

    Tokenizer tokenize(Term page) {
        Set<Term> repeated = new HashSet<>();
        findRepeated(page, new HashSet<>(), repeated);
        Tokenizer tokenizer = new Tokenizer(repeated);
        tokenizer.put(page, Token.Use.TAIL);
        return tokenizer;
    }

    private void count(Term start, int page) {
        for (Term term = start; term.lastPage != page; term = term.isPair() ? term.cdr() : term) {
            term.lastPage = page;
            term.pages++;
            if (term.isPair()) {
                count(term.car(), page);
            }
        }
    }

    private static void gather(Term start, Set<Term> found) {
        for (Term term = start; found.add(term) && term.isPair(); term = term.cdr()) {
            gather(term.car(), found);
        }
    }

    /** A common term needs a slot if a page mentions it, or two other common terms do. */
    private void choose(Term term, boolean inCommon, Set<Term> seen, Set<Term> common) {
        boolean isCommon = term.pages >= commonPages;
        if (term.kind == Term.Kind.VALUE || (term.kind == Term.Kind.NUMBER && (isCommon || !Format.canSpell(term)))) {
            keep(term);
        } else if (term.slot < 0) {
            boolean first = seen.add(term);
            if (first && term.isPair()) {
                choose(term.car(), isCommon, seen, common);
                choose(term.cdr(), isCommon, seen, common);
            }
            if (isCommon && !(first && inCommon)) {
                common.add(term);
            }
        }
    }

    private void keep(Term value) {
        if (value.slot < 0) {
            value.slot = firstValue + values.size();
            values.add(value);
        }
    }

    private void findRepeated(Term term, Set<Term> seen, Set<Term> repeated) {
        if (term.slot >= 0) {
            return;
        }
        if (!seen.add(term)) {
            if (repeated.size() < Format.NUMBERS.value - Format.SAVED.value
                    && size(term, SMALLEST_SAVED) >= SMALLEST_SAVED) {
                repeated.add(term);
            }
        } else if (term.isPair()) {
            findRepeated(term.cdr(), seen, repeated);
            findRepeated(term.car(), seen, repeated);
        }
    }

    /** The objects that building it makes, counted no further than {@code enough}. */
    private static int size(Term term, int enough) {
        if (term.slot >= 0 || enough <= 0) {
            return 0;
        }
        return term.objects() + (term.isPair() ? size(term.car(), enough - 1) + size(term.cdr(), enough - 1) : 0);
    }
}
