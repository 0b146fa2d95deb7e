package deckline.engine.form;

import java.math.BigDecimal;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;

/** Prints forms as text that the deck's reader turns back into the same forms. */
public final class FormPrinter {
    private static final int WIDTH = 100;

    private final StringBuilder out;
    private final ObjIntConsumer<Origin> lists;
    private final boolean spaced;

    private FormPrinter(StringBuilder out, ObjIntConsumer<Origin> lists, boolean spaced) {
        this.out = out;
        this.lists = lists;
        this.spaced = spaced;
    }

    /** The shortest text. */
    public static String dense(Form form) {
        StringBuilder out = new StringBuilder();
        dense(form, out, (origin, offset) -> {});
        return out.toString();
    }

    /** Appends the shortest text, and tells {@code lists} where in {@code out} each list that has an origin opens. */
    public static void dense(Form form, StringBuilder out, ObjIntConsumer<Origin> lists) {
        new FormPrinter(out, lists, false).print(form);
    }

    /** One line, spaced as people write. */
    public static String line(Form form) {
        StringBuilder out = new StringBuilder();
        new FormPrinter(out, (origin, offset) -> {}, true).print(form);
        return out.toString();
    }

    /** Broken into indented lines, with a comment over each inner line for which {@code remarks} has one. */
    public static String pretty(Form form, Function<Form, String> remarks) {
        return pretty(form, 0, remarks);
    }

    private static String pretty(Form form, int indent, Function<Form, String> remarks) {
        String line = line(form);
        if (indent + line.length() <= WIDTH || !(form instanceof Form.Seq list) || list.tail() != null) {
            return line;
        }
        if (isQuote(list)) {
            return "'" + pretty(list.get(1), indent + 1, remarks);
        }
        StringBuilder out = new StringBuilder("(");
        int next = 0;
        for (int head = headLength(list); next < head; next++) {
            out.append(next == 0 ? "" : " ").append(pretty(list.get(next), indent + out.length(), remarks));
        }
        String newLine = "\n" + " ".repeat(indent + 2);
        for (Form item : list.from(next)) {
            String remark = remarks.apply(item);
            out.append(remark.isEmpty() ? "" : newLine + ";; " + remark);
            out.append(newLine).append(pretty(item, indent + 2, remarks));
        }
        return out.append(')').toString();
    }

    /** How many items stay on a broken list's first line. */
    private static int headLength(Form.Seq list) {
        boolean hasSubject = list.size() > 1 && list.get(0) instanceof Form.Sym && !list.startsWith("do");
        return Math.min(list.size(), hasSubject ? 2 : 1);
    }

    private static boolean isQuote(Form.Seq list) {
        return list.size() == 2 && list.tail() == null && list.startsWith("quote");
    }

    private void print(Form form) {
        if (form instanceof Form.Num number) {
            atom(number(number.value()));
        } else if (form instanceof Form.Sym symbol) {
            atom(symbol.name());
        } else if (form instanceof Form.Str string) {
            string(string.text());
        } else if (form instanceof Form.Seq list) {
            list(list);
        }
    }

    private void list(Form.Seq list) {
        if (list.size() == 0) {
            atom(spaced ? "nil" : "()");
            return;
        }
        if (isQuote(list)) {
            atom("'");
            print(list.get(1));
            return;
        }
        separate('(');
        Origin origin = list.origin();
        if (origin != null) {
            lists.accept(origin, out.length());
        }
        out.append('(');
        list.items().forEach(this::print);
        Form tail = list.tail();
        if (tail != null) {
            atom(".");
            print(tail);
        }
        out.append(')');
    }

    private void string(String text) {
        atom("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '"', '\\' -> out.append('\\').append(c);
                case '\n' -> out.append("\\n");
                case '\r' -> out.append("\\r");
                case '\t' -> out.append("\\t");
                case '\0' -> throw new IllegalArgumentException("a Lisp string cannot hold the byte 0");
                default -> out.append(c);
            }
        }
        out.append('"');
    }

    private void atom(String text) {
        separate(text.charAt(0));
        out.append(text);
    }

    /** A symbol runs on through quotes of both kinds, so only a parenthesis saves the space after it. */
    private void separate(char next) {
        char last = out.isEmpty() ? '\n' : out.charAt(out.length() - 1);
        boolean opening = last == '(' || last == '\n' || (last == '\'' && quoteOpens());
        if (!opening && (spaced || (last != ')' && next != '('))) {
            out.append(' ');
        }
    }

    /** Whether the last character is a quote mark, and not the end of a symbol such as {@code x'}. */
    private boolean quoteOpens() {
        int at = out.length() - 1;
        while (at >= 0 && out.charAt(at) == '\'') {
            at--;
        }
        return at < 0 || "() \n".indexOf(out.charAt(at)) >= 0;
    }

    private static String number(float value) {
        if (Float.isNaN(value)) {
            return "nan";
        }
        if (Float.isInfinite(value)) {
            return value > 0 ? "inf" : "-inf";
        }
        if (value == (int) value && Math.abs(value) <= 1 << 24) {
            return Integer.toString((int) value);
        }
        return new BigDecimal(Float.toString(value)).stripTrailingZeros().toString();
    }
}
