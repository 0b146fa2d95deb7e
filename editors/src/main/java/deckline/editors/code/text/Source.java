package deckline.editors.code.text;

import deckline.editors.code.text.Token.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A text cut into tokens, with its brackets paired. Unlike the reader it takes any text, and keeps comments and
 * places. Offsets and lines count from 0.
 */
public final class Source {
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(0[xX]\\p{XDigit}+|(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?)");
    private static final int NONE = -1;

    public enum Language {
        LISP("(", ")", "'`,", "();`,"),
        JSON("{[", "}]", ":,", "{}[]:,\"");

        private final String opens;
        private final String closes;
        private final String marks;
        private final String endsWord;

        Language(String opens, String closes, String marks, String endsWord) {
            this.opens = opens;
            this.closes = closes;
            this.marks = marks;
            this.endsWord = endsWord;
        }

        /** What closes a bracket or a string that this character opens, if it opens one. */
        public Optional<Character> closerOf(char opener) {
            int index = opens.indexOf(opener);
            return opener == '"' ? Optional.of('"') : index < 0 ? Optional.empty() : Optional.of(closes.charAt(index));
        }

        public boolean closes(char closer) {
            return closes.indexOf(closer) >= 0;
        }
    }

    private final String text;
    private final Language language;
    private final List<Token> tokens = new ArrayList<>();
    private final int[] lineStarts;

    /** By a token's index: its partner if it is a bracket, and the opening bracket of the list that it lies in. */
    private final int[] partners;

    private final int[] parents;
    private boolean endsInString;

    public Source(String text, Language language) {
        this.text = text;
        this.language = language;
        lineStarts = IntStream.rangeClosed(0, text.length())
                .filter(at -> at == 0 || text.charAt(at - 1) == '\n')
                .toArray();
        for (int at = 0; at < text.length(); ) {
            at = Character.isWhitespace(text.charAt(at)) ? at + 1 : scan(at);
        }
        partners = new int[tokens.size()];
        parents = new int[tokens.size()];
        pair();
    }

    private int scan(int start) {
        char first = text.charAt(start);
        Kind kind = Kind.MARK;
        int end = start + 1;
        if (language.opens.indexOf(first) >= 0) {
            kind = Kind.OPEN;
        } else if (language.closes(first)) {
            kind = Kind.CLOSE;
        } else if (first == '"') {
            kind = Kind.STRING;
            end = endOfString(end);
        } else if (first == ';' && language == Language.LISP) {
            kind = Kind.COMMENT;
            end = lineEnd(lineOf(start));
        } else if (language.marks.indexOf(first) >= 0) {
            end += text.startsWith(",@", start) ? 1 : 0;
        } else {
            while (end < text.length()
                    && !Character.isWhitespace(text.charAt(end))
                    && language.endsWord.indexOf(text.charAt(end)) < 0) {
                end++;
            }
            kind = !Character.isLetter(first)
                            && NUMBER.matcher(text).region(start, end).matches()
                    ? Kind.NUMBER
                    : Kind.SYMBOL;
        }
        tokens.add(new Token(kind, start, end));
        return end;
    }

    private int endOfString(int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) != '"') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        endsInString = at >= text.length();
        return Math.min(text.length(), at + 1);
    }

    private void pair() {
        Arrays.fill(partners, NONE);
        Deque<Integer> open = new ArrayDeque<>();
        for (int index = 0; index < tokens.size(); index++) {
            Kind kind = tokens.get(index).kind();
            if (kind == Kind.CLOSE && !open.isEmpty()) {
                partners[index] = open.pop();
                partners[partners[index]] = index;
            }
            parents[index] = open.isEmpty() ? NONE : open.peek();
            if (kind == Kind.OPEN) {
                open.push(index);
            }
        }
    }

    public String text() {
        return text;
    }

    public String text(Token token) {
        return text.substring(token.start(), token.end());
    }

    public Language language() {
        return language;
    }

    public List<Token> tokens() {
        return tokens;
    }

    public int lines() {
        return lineStarts.length;
    }

    public int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found : -found - 2;
    }

    public int lineStart(int line) {
        return lineStarts[Math.max(0, Math.min(line, lines() - 1))];
    }

    public int lineEnd(int line) {
        return line + 1 < lines() ? lineStart(line + 1) - 1 : text.length();
    }

    /** Where a line's text starts, after its indentation. */
    public int textStart(int line) {
        int at = lineStart(line);
        while (at < lineEnd(line) && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    /** The token that holds the character at an offset. */
    public Optional<Token> tokenAt(int offset) {
        return token(lastBefore(offset + 1)).filter(token -> offset < token.end());
    }

    /** The symbol that a caret is in or beside. */
    public Optional<Token> symbolAt(int caret) {
        return tokenAt(caret)
                .filter(Source::isSymbol)
                .or(() -> tokenAt(caret - 1).filter(Source::isSymbol));
    }

    /** The string or comment that a caret is inside. */
    public Optional<Token> proseAt(int caret) {
        return tokenAt(caret - 1)
                .filter(token -> token.kind() == Kind.COMMENT
                        || (token.kind() == Kind.STRING
                                && (caret < token.end() || (endsInString && caret == text.length()))));
    }

    /** The bracket just before a caret if that closes a list, or else the one just after it. */
    public Optional<Token> bracketAt(int caret) {
        return tokenAt(caret - 1)
                .filter(token -> token.kind() == Kind.CLOSE)
                .or(() -> tokenAt(caret).filter(Source::isBracket));
    }

    public Optional<Token> partner(Token bracket) {
        return token(partners[indexOf(bracket)]);
    }

    /** The brackets that have no partner. */
    public List<Token> unpaired() {
        return IntStream.range(0, tokens.size())
                .filter(index -> partners[index] == NONE && isBracket(tokens.get(index)))
                .mapToObj(tokens::get)
                .toList();
    }

    /** The opening bracket of the innermost list that a caret is in. */
    public Optional<Token> listAround(int caret) {
        int last = lastBefore(caret);
        return last == NONE ? Optional.empty() : token(tokens.get(last).kind() == Kind.OPEN ? last : parents[last]);
    }

    /** The first token of each of a list's first few items. A quote mark stands for what it quotes. */
    public List<Token> items(Token open, int most) {
        List<Token> items = new ArrayList<>();
        boolean quoted = false;
        for (int index = indexOf(open) + 1; index < tokens.size() && items.size() < most; index++) {
            Token token = tokens.get(index);
            if (token.kind() == Kind.CLOSE) {
                break;
            } else if (token.kind() != Kind.COMMENT && !quoted) {
                items.add(token);
            }
            quoted = token.kind() == Kind.MARK;
            if (token.kind() == Kind.OPEN) {
                index = partners[index] == NONE ? tokens.size() : partners[index];
            }
        }
        return items;
    }

    /** The symbol that a list starts with, or empty text. */
    public String operator(Token open) {
        return token(indexOf(open) + 1).filter(Source::isSymbol).map(this::text).orElse("");
    }

    /** Every token of a list, its brackets included. */
    public List<Token> within(Token open) {
        int first = indexOf(open);
        return tokens.subList(first, partners[first] == NONE ? tokens.size() : partners[first] + 1);
    }

    /** The symbols of the top-level form that a caret is in. */
    public List<Token> symbolsAround(int caret) {
        int top = listAround(caret).map(this::indexOf).orElse(NONE);
        while (top != NONE && parents[top] != NONE) {
            top = parents[top];
        }
        return token(top).stream()
                .flatMap(open -> within(open).stream())
                .filter(Source::isSymbol)
                .toList();
    }

    /** The string that names a file, if the caret is in that of an include. */
    public Optional<Token> includeAt(int caret) {
        return proseAt(caret)
                .filter(token -> token.kind() == Kind.STRING)
                .filter(token -> listAround(caret).map(this::operator).equals(Optional.of("include")));
    }

    /** A string's text, without its quotes. */
    public String content(Token string) {
        return text(string).substring(1).replaceFirst("\"$", "");
    }

    private int indexOf(Token token) {
        return lastBefore(token.start() + 1);
    }

    /** The index of the last token that starts before an offset. */
    private int lastBefore(int offset) {
        int low = 0;
        int high = tokens.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (tokens.get(middle).start() < offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - 1;
    }

    private Optional<Token> token(int index) {
        return index < 0 || index >= tokens.size() ? Optional.empty() : Optional.of(tokens.get(index));
    }

    private static boolean isSymbol(Token token) {
        return token.kind() == Kind.SYMBOL;
    }

    private static boolean isBracket(Token token) {
        return token.kind() == Kind.OPEN || token.kind() == Kind.CLOSE;
    }
}
