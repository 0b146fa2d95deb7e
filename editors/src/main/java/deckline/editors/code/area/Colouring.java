package deckline.editors.code.area;

import deckline.editors.code.text.Change;
import deckline.editors.code.text.Flaw;
import deckline.editors.code.text.Source;
import deckline.editors.code.text.Token;
import deckline.editors.code.text.Token.Kind;
import deckline.editors.code.text.Vocabulary;
import deckline.editors.code.text.Vocabulary.Name;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** Styles an area's text. It keeps a byte for each character, and touches only those that change: that is the dear part. */
final class Colouring {
    /** Each is a style class. */
    private enum Hue {
        PLAIN,
        BRACKET,
        SYNTAX,
        DEFINED,
        CONSTANT,
        STRING,
        COMMENT
    }

    private static final int HUE_BITS = 7;
    private static final int MATCHED = 8;
    private static final int WRONG = 16;
    private static final int DOUBTFUL = 32;
    private static final byte UNKNOWN = -1;

    /** Changes nearer than this to each other are made in one call. */
    private static final int NEAR = 400;

    private final CodeArea area;
    private byte[] base = new byte[0];
    private byte[] shown = new byte[0];

    Colouring(CodeArea area) {
        this.area = area;
    }

    void follow(Change change) {
        int inserted = change.start() + change.text().length();
        byte[] next = Arrays.copyOf(shown, change.shifted(shown.length));
        System.arraycopy(shown, change.end(), next, inserted, shown.length - change.end());
        Arrays.fill(next, change.start(), inserted, UNKNOWN);
        shown = next;
    }

    /** Works the styles out. {@link #show} applies them. */
    void study(Source source, Vocabulary vocabulary, List<Flaw> flaws) {
        base = new byte[source.text().length()];
        List<Token> tokens = source.tokens();
        for (int index = 0; index < tokens.size(); index++) {
            Token token = tokens.get(index);
            Arrays.fill(base, token.start(), token.end(), (byte)
                    hue(source, vocabulary, index).ordinal());
        }
        source.unpaired().forEach(bracket -> mark(base, bracket.start(), bracket.end(), WRONG));
        flaws.forEach(flaw -> mark(base, flaw.start(), flaw.end(), flaw.error() ? WRONG : DOUBTFUL));
    }

    /** The bracket beside the caret and its partner stand out. */
    void show(Source source, int caret) {
        byte[] wanted = base.clone();
        source.bracketAt(caret)
                .ifPresent(bracket -> source.partner(bracket).ifPresent(partner -> {
                    mark(wanted, bracket.start(), bracket.end(), MATCHED);
                    mark(wanted, partner.start(), partner.end(), MATCHED);
                }));
        byte[] before = shown;
        shown = wanted;
        for (int start = 0; start < wanted.length; start++) {
            if (wanted[start] != before[start]) {
                int end = start + 1;
                for (int at = end; at < wanted.length && at < end + NEAR; at++) {
                    end = wanted[at] == before[at] ? end : at + 1;
                }
                apply(start, end);
                start = end;
            }
        }
    }

    private void apply(int start, int end) {
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        for (int from = start, at = start + 1; at <= end; at++) {
            if (at == end || shown[at] != shown[from]) {
                spans.add(classes(shown[from]), at - from);
                from = at;
            }
        }
        area.setStyleSpans(start, spans.create());
    }

    private static void mark(byte[] styles, int start, int end, int flag) {
        for (int at = start; at < Math.min(end, styles.length); at++) {
            styles[at] = (byte) (styles[at] | flag);
        }
    }

    private static List<String> classes(int style) {
        List<String> classes =
                new ArrayList<>(List.of(Hue.values()[style & HUE_BITS].name().toLowerCase(Locale.ROOT)));
        if ((style & MATCHED) != 0) {
            classes.add("matched");
        }
        if ((style & (WRONG | DOUBTFUL)) != 0) {
            classes.add((style & WRONG) != 0 ? "wrong" : "doubtful");
        }
        return classes;
    }

    private static Hue hue(Source source, Vocabulary vocabulary, int index) {
        Token token = source.tokens().get(index);
        return switch (token.kind()) {
            case OPEN, CLOSE, MARK -> Hue.BRACKET;
            case NUMBER -> Hue.CONSTANT;
            case COMMENT -> Hue.COMMENT;
            case STRING ->
                source.language() == Source.Language.JSON && source.text().startsWith(":", token.end())
                        ? Hue.PLAIN
                        : Hue.STRING;
            case SYMBOL -> source.language() == Source.Language.JSON ? Hue.CONSTANT : symbol(source, vocabulary, index);
        };
    }

    private static Hue symbol(Source source, Vocabulary vocabulary, int index) {
        List<Token> tokens = source.tokens();
        String name = source.text(tokens.get(index));
        if (index > 0
                && tokens.get(index - 1).kind() == Kind.OPEN
                && vocabulary.find(name).filter(Name::isSyntax).isPresent()) {
            return Hue.SYNTAX;
        } else if (index > 1
                && tokens.get(index - 2).kind() == Kind.OPEN
                && source.text(tokens.get(index - 1)).matches("def(n|inline|macro|var)")) {
            return Hue.DEFINED;
        }
        boolean constant = name.startsWith(":")
                || name.equals("nil")
                || name.equals("t")
                || vocabulary.find(name).filter(Name::isConstant).isPresent();
        return constant ? Hue.CONSTANT : Hue.PLAIN;
    }
}
