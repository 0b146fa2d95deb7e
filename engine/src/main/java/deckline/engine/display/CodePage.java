package deckline.engine.display;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The deck's 256 character codes. Deck text is a Java string in which each char is one code. */
public final class CodePage {
    /** The blank glyph at which a cart starts a new line of wrapped text. */
    public static final char LINE_BREAK = 0x1F;

    private static final int UNSHOWABLE = -1;
    private static final int ASCII_END = 0x7F;

    /** Each code's character, with a space for a blank glyph. */
    private static final String CHARACTERS = characters();

    /** Typography that word processors introduce, and line breaks, above the plain character that stands for each. */
    private static final String TYPOGRAPHIC = "‘’‚‛′ʼ“”„‟″–—−‐‑‒―\u00A0\u2007\u2009\u200A\u202F\t\n\r";

    private static final String PLAIN = "''''''\"\"\"\"\"-------        ";

    /** Typography that stands for several plain characters, or for none. */
    private static final Map<Character, String> SPELT_OUT = Map.of(
            '…', "...", 'ﬀ', "ff", 'ﬁ', "fi", 'ﬂ', "fl", 'ﬃ', "ffi", 'ﬄ', "ffl", '\u00AD', "", '\u200B', "", '\u2060',
            "", '\uFEFF', "");

    private CodePage() {}

    private static String characters() {
        char[] page = new char[256];
        Arrays.fill(page, ' ');
        for (char code = '!'; code < ASCII_END; code++) {
            page[code] = code;
        }
        // The last four stand for the cartridge, battery, signal and padlock icons, which Unicode lacks.
        place(page, 0x01, "♠♣♥♦●○■□▲▼◀▶λ¤★▣▮▟⚿");
        place(page, 0x80, "─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬▁▂▃▄▅▆▇█");
        place(page, 0xA0, "▀▄█▌▐░▒▓▏▎▍▌▋▊▉");
        place(page, 0xB0, "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßàáâãäåæçèéêëìíîï");
        place(page, 0xE0, "←→↑↓≤≥≠≈∞±×÷¬∧∨⊕¥£€₿¢◐✕");
        return new String(page);
    }

    private static void place(char[] page, int firstCode, String run) {
        run.getChars(0, run.length(), page, firstCode);
    }

    /** The code that shows this character, or -1 if the deck has none. */
    public static int code(int codePoint) {
        if (codePoint >= ' ' && codePoint < ASCII_END) {
            return codePoint;
        }
        int typographic = TYPOGRAPHIC.indexOf(codePoint);
        if (typographic >= 0) {
            return PLAIN.charAt(typographic);
        }
        // Three blocks are also steps of the bar ramps; their own codes start at 0xA0.
        int block = CHARACTERS.indexOf(codePoint, 0xA0);
        return block >= 0 ? block : CHARACTERS.indexOf(codePoint);
    }

    /** The character that a code shows. */
    public static char character(int code) {
        return CHARACTERS.charAt(code & 0xFF);
    }

    /** Deck text for a designer's text. A line break becomes a space, and a character that cannot be shown a "?". */
    public static String encode(String text) {
        StringBuilder codes = new StringBuilder(text.length());
        plain(text)
                .codePoints()
                .map(CodePage::code)
                .forEach(code -> codes.append(code == UNSHOWABLE ? '?' : (char) code));
        return codes.toString();
    }

    /** Deck text that keeps its line breaks, and at most one empty line between paragraphs. */
    public static String encodeParagraphs(String text) {
        return text.strip()
                .replaceAll("(?>\\R)(\\h*+\\R)++", "\n\n")
                .lines()
                .map(line -> encode(line.stripTrailing()))
                .collect(Collectors.joining(String.valueOf(LINE_BREAK)));
    }

    /** Deck text in capitals or else in small letters, wherever the deck has the other letter. */
    public static String inCase(String codes, boolean capitals) {
        char[] text = codes.toCharArray();
        for (int at = 0; at < text.length; at++) {
            char shown = character(text[at]);
            char wanted = capitals ? Character.toUpperCase(shown) : Character.toLowerCase(shown);
            if (wanted != shown && code(wanted) != UNSHOWABLE) {
                text[at] = (char) code(wanted);
            }
        }
        return new String(text);
    }

    /** What deck text looks like, a character a cell. */
    public static String decode(CharSequence codes) {
        char[] text = new char[codes.length()];
        for (int at = 0; at < text.length; at++) {
            text[at] = character(codes.charAt(at));
        }
        return new String(text);
    }

    /** The distinct characters of a designer's text that the deck cannot show, in order. */
    public static List<String> unshowable(String text) {
        return plain(text)
                .codePoints()
                .filter(codePoint -> code(codePoint) == UNSHOWABLE)
                .distinct()
                .mapToObj(Character::toString)
                .toList();
    }

    /** A designer's text with its accents composed, and its typography in the plain characters that the deck shows. */
    public static String plain(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        String composed = composed(text.replace("\r\n", "\n"));
        for (int at = 0; at < composed.length(); at++) {
            char c = composed.charAt(at);
            int typographic = TYPOGRAPHIC.indexOf(c);
            if (SPELT_OUT.containsKey(c)) {
                plain.append(SPELT_OUT.get(c));
            } else {
                plain.append(typographic < 0 ? c : PLAIN.charAt(typographic));
            }
        }
        return plain.toString();
    }

    /** The web player puts the browser's own in the place of this method. */
    private static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }
}
