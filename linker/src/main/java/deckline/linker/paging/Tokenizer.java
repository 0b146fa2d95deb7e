package deckline.linker.paging;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns the terms of one page into tokens. */
final class Tokenizer {
    final List<Token> tokens = new ArrayList<>();

    /** The terms that the page builds once and uses again, in the order of their slots. */
    final List<Term> saved = new ArrayList<>();

    /** The objects that the tokens make. */
    int objects;

    private final Set<Term> wanted;
    private final Set<Term> done = new HashSet<>();

    /** {@code wanted} are the terms to save. */
    Tokenizer(Set<Term> wanted) {
        this.wanted = wanted;
    }

    void put(Term term, Token.Use use) {
        if (term.slot >= 0 || done.contains(term)) {
            tokens.add(new Token(Token.Source.SLOT, use, term));
            return;
        }
        objects += term.objects();
        if (wanted.contains(term)) {
            build(term);
            tokens.add(new Token(Token.Source.SAVED_LIST, use, term));
            saved.add(term);
            done.add(term);
        } else if (!term.isPair()) {
            atom(term, use);
        } else if (use == Token.Use.TAIL) {
            build(term);
        } else if (use == Token.Use.CONS || use == Token.Use.LAST) {
            put(term.cdr(), Token.Use.TAIL);
            put(term.car(), use == Token.Use.CONS ? Token.Use.HEAD : Token.Use.WRAP);
        } else {
            build(term);
            tokens.add(new Token(Token.Source.LIST, use, term));
        }
    }

    private void build(Term term) {
        if (!term.isPair()) {
            atom(term, Token.Use.TAIL);
        } else if (term.cdr().isNil()) {
            put(term.car(), Token.Use.LAST);
        } else {
            put(term.cdr(), Token.Use.TAIL);
            put(term.car(), Token.Use.CONS);
        }
    }

    private void atom(Term term, Token.Use use) {
        tokens.add(new Token(term.kind == Term.Kind.TEXT ? Token.Source.TEXT : Token.Source.NUMBER, use, term));
    }
}
