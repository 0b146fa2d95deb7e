package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Value;

/** One of the kernel's 26 forms, as a value. */
public final class Kernel extends Value {
    /** The forms. */
    public enum Op {
        LET("let"),
        SET("set"),
        IF("if"),
        FN("fn"),
        MAC("mac"),
        WHILE("while"),
        QUOTE("quote"),
        AND("and"),
        OR("or"),
        DO("do"),
        CONS("cons"),
        CAR("car"),
        CDR("cdr"),
        SETCAR("setcar"),
        SETCDR("setcdr"),
        LIST("list"),
        NOT("not"),
        IS("is"),
        ATOM("atom"),
        PRINT("print"),
        LESS("<"),
        AT_MOST("<="),
        ADD("+"),
        SUBTRACT("-"),
        MULTIPLY("*"),
        DIVIDE("/");

        public final String symbol;

        Op(String symbol) {
            this.symbol = symbol;
        }
    }

    public final Op op;

    public Kernel(Op op) {
        this.op = op;
    }

    @Override
    public String typeName() {
        return "prim";
    }
}
