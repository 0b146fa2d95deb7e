package deckline.editors.code.text;

import deckline.editors.code.text.Token.Kind;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The keys that do more than a plain text box would. Each acts on the selection from start to end. */
public record Keystrokes(Source source, int start, int end) {
    private static final Pattern COMMENTED = Pattern.compile("^(\\s*);+ ?");

    /** A bracket or a quote brings its partner, or wraps the selection, and typing that partner steps over it. */
    public Optional<Change> typed(char key) {
        Optional<Token> prose = source.proseAt(start);
        if (start == end && next() == key && stepsOver(key, prose)) {
            return Optional.of(new Change(start, start, "", start + 1));
        }
        boolean room = start < end
                || Character.isWhitespace(next())
                || next() == ','
                || source.language().closes(next());
        // Where a closing bracket is spare, the new one is its missing partner.
        boolean spare = key != '"'
                && source.unpaired().stream().anyMatch(token -> token.kind() == Kind.CLOSE && token.start() >= end);
        return source.language()
                .closerOf(key)
                .filter(closer -> prose.isEmpty() && room && !spare)
                .map(closer -> new Change(start, end, key + source.text().substring(start, end) + closer, start + 1));
    }

    private boolean stepsOver(char key, Optional<Token> prose) {
        if (key == '"') {
            return prose.filter(token -> token.kind() == Kind.STRING && token.end() == start + 1)
                    .isPresent();
        }
        return prose.isEmpty()
                && source.language().closes(key)
                && source.unpaired().stream().noneMatch(token -> token.kind() == Kind.OPEN && token.start() < start);
    }

    /** Between a bracket or a quote and its partner, both go. */
    public Optional<Change> backspace() {
        boolean pair = start == end
                && source.tokenAt(start - 1)
                        .filter(token -> token.start() == start - 1)
                        .isPresent()
                && source.language().closerOf(source.text().charAt(start - 1)).equals(Optional.of(next()));
        return pair ? Optional.of(Change.of(start - 1, start + 1, "")) : Optional.empty();
    }

    /** Turns the selected lines into comments, or back if they all are. */
    public Change comment() {
        String lines = source.text().substring(linesStart(), linesEnd());
        boolean all = lines.lines()
                .allMatch(line -> line.isBlank() || COMMENTED.matcher(line).find());
        int indent = lines.lines()
                .filter(line -> !line.isBlank())
                .mapToInt(line -> line.length() - line.stripLeading().length())
                .min()
                .orElse(0);
        String changed = Arrays.stream(lines.split("\n", -1))
                .map(line -> all || line.isBlank()
                        ? COMMENTED.matcher(line).replaceFirst("$1")
                        : line.substring(0, indent) + ";; " + line.substring(indent))
                .collect(Collectors.joining("\n"));
        return Change.of(linesStart(), linesEnd(), changed);
    }

    /** Repeats the selected lines below them. */
    public Change duplicate() {
        String copy = "\n" + source.text().substring(linesStart(), linesEnd());
        return new Change(linesEnd(), linesEnd(), copy, Math.min(end, linesEnd()) + copy.length());
    }

    private int linesStart() {
        return source.lineStart(source.lineOf(start));
    }

    private int linesEnd() {
        return source.lineEnd(source.lineOf(Math.max(start, end - 1)));
    }

    private char next() {
        return end < source.text().length() ? source.text().charAt(end) : '\n';
    }
}
