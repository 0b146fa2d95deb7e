package deckline.engine.form;

/**
 * The one reader of KEC Lisp text. A builder decides what it makes: forms for tools, or values for the interpreter.
 *
 * @param <V> what is built
 */
public final class Parser<V> {
    /** Far more than the deck's root stack allows, and safe on the JVM's. */
    private static final int MOST_NESTING = 500;

    private static final int LONGEST_SYMBOL = 63;
    private static final char END = 0;

    /** Receives each datum in reading order. */
    public interface Builder<V> {
        V number(float value);

        V string(String text);

        V symbol(String name);

        V nil();

        ListBuilder<V> list(Origin origin);

        /** A quote mark and what follows it, as {@code (symbol datum)}. */
        V prefixed(String symbol, V datum, Origin origin);
    }

    /** One list that is being read. */
    public interface ListBuilder<V> {
        /** Adds an item. As on the deck, one that follows a dotted tail replaces that tail. */
        void add(V item);

        void tail(V datum);

        V finish();
    }

    private final String name;
    private final Builder<V> builder;
    private final long mostItems;
    private String text;
    private int endOfLastAtom = -1;
    private int at;
    private int depth;
    private long items;

    /** A reader that refuses a text of more than {@code mostItems} lists and atoms. */
    public Parser(String name, String text, Builder<V> builder, long mostItems) {
        this.name = name;
        this.text = text;
        this.builder = builder;
        this.mostItems = mostItems;
    }

    /** Goes on from that offset in the text. */
    public void skipTo(int offset) {
        at = offset;
    }

    /** Skips blanks and comments, and says whether any text is left. */
    public boolean hasNext() {
        while (true) {
            char next = peek();
            if (next == ';') {
                while (peek() != END && peek() != '\n' && peek() != '\r') {
                    at++;
                }
            } else if (isBlank(next)) {
                at++;
            } else {
                return next != END;
            }
        }
    }

    /** The delimiter that ended the last datum, if that was an atom, or else 0. */
    public char lookahead() {
        return at == endOfLastAtom ? peek() : END;
    }

    /** Makes a character the next to be read. */
    public void unread(char next) {
        text = text.substring(0, at) + next + text.substring(at);
    }

    /** Where the next datum starts. */
    public Origin origin() {
        return new Origin(name, text, at);
    }

    /** Reads the datum that {@link #hasNext} found. */
    public V next() {
        if (++depth > MOST_NESTING) {
            throw new SyntaxError("lists are nested more than " + MOST_NESTING + " deep", origin());
        }
        if (++items > mostItems) {
            throw new SyntaxError("the text holds more than " + mostItems + " lists and atoms", origin());
        }
        V datum = switch (peek()) {
            case '(' -> list();
            case ')' -> throw new SyntaxError("stray ')'", origin());
            case '"' -> string();
            case '\'' -> prefixed("'", "quote");
            case '`' -> prefixed("`", "quasiquote");
            case ',' -> text.startsWith(",@", at) ? prefixed(",@", "unquote-splicing") : prefixed(",", "unquote");
            default -> atom();
        };
        depth--;
        return datum;
    }

    private V list() {
        Origin origin = origin();
        ListBuilder<V> list = builder.list(origin);
        at++;
        while (hasNext()) {
            if (peek() == ')') {
                at++;
                return list.finish();
            }
            if (peek() == '.' && endOfAtom() == at + 1) {
                at++;
                if (hasNext()) {
                    list.tail(next());
                }
            } else {
                list.add(next());
            }
        }
        throw new SyntaxError("unclosed list", origin);
    }

    private V prefixed(String mark, String symbol) {
        Origin origin = origin();
        at += mark.length();
        if (!hasNext()) {
            throw new SyntaxError("stray '" + mark + "'", origin);
        }
        return builder.prefixed(symbol, next(), origin);
    }

    private V string() {
        Origin origin = origin();
        StringBuilder content = new StringBuilder();
        for (at++; peek() != '"'; at++) {
            char next = peek();
            if (next == '\\') {
                at++;
                next = unescape(peek());
            }
            if (next == END) {
                throw new SyntaxError("unclosed string", origin);
            }
            content.append(next);
        }
        at++;
        return builder.string(content.toString());
    }

    private static char unescape(char escaped) {
        return switch (escaped) {
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            default -> escaped;
        };
    }

    private V atom() {
        int end = endOfAtom();
        if (end - at > LONGEST_SYMBOL) {
            throw new SyntaxError("symbol too long", origin());
        }
        String token = text.substring(at, end);
        at = end;
        endOfLastAtom = end;
        if (NumberSyntax.prefixLength(token) == token.length()) {
            return builder.number(NumberSyntax.parse(token));
        }
        return token.equals("nil") ? builder.nil() : builder.symbol(token);
    }

    private int endOfAtom() {
        int end = at;
        while (end < text.length() && !endsAtom(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private char peek() {
        return at < text.length() ? text.charAt(at) : END;
    }

    private static boolean isBlank(char c) {
        return c == ' ' || c == '\n' || c == '\t' || c == '\r';
    }

    private static boolean endsAtom(char c) {
        return isBlank(c) || c == '(' || c == ')' || c == ';' || c == '`' || c == ',' || c == END;
    }
}
