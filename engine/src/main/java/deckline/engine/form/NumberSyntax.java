package deckline.engine.form;

import java.util.Locale;

/** Numbers as C's {@code strtod} reads them, which is what the deck uses: hex, {@code inf} and {@code nan} too. */
public final class NumberSyntax {
    private static final int MOST_EXACT_DIGITS = 7;

    private NumberSyntax() {}

    /** The length of the longest prefix that is a number, or 0. */
    public static int prefixLength(String text) {
        if (text.isEmpty() || cannotStartNumber(text.charAt(0))) {
            return 0;
        }
        if (afterDigits(text, 0, 10) == text.length()) {
            return text.length();
        }
        int at = 0;
        while (at < text.length() && " \t\n\r\f\013".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        at = afterSign(text, at);
        if (startsWith(text, at, "infinity")) {
            return at + "infinity".length();
        }
        if (startsWith(text, at, "inf") || startsWith(text, at, "nan")) {
            return at + 3;
        }
        int hexEnd = startsWith(text, at, "0x") ? afterNumeral(text, at + 2, 16, "p") : 0;
        return hexEnd > 0 ? hexEnd : afterNumeral(text, at, 10, "e");
    }

    /** The value of text that is wholly a number. */
    public static float parse(String number) {
        if (number.length() <= MOST_EXACT_DIGITS && afterDigits(number, 0, 10) == number.length()) {
            return Integer.parseInt(number);
        }
        String text = number.strip().toLowerCase(Locale.ROOT);
        if (text.contains("inf")) {
            return text.startsWith("-") ? Float.NEGATIVE_INFINITY : Float.POSITIVE_INFINITY;
        }
        if (text.contains("nan")) {
            return Float.NaN;
        }
        // The deck rounds to a double first, and then to a float.
        return (float) Double.parseDouble(text.contains("x") && !text.contains("p") ? text + "p0" : text);
    }

    /** Settles most symbols at once. */
    private static boolean cannotStartNumber(char first) {
        return first > '9' && first != 'i' && first != 'I' && first != 'n' && first != 'N';
    }

    private static int afterNumeral(String text, int start, int radix, String exponentMark) {
        int end = afterDigits(text, start, radix);
        int digits = end - start;
        if (startsWith(text, end, ".")) {
            int fraction = end + 1;
            end = afterDigits(text, fraction, radix);
            digits += end - fraction;
        }
        if (digits == 0) {
            return 0;
        }
        if (!startsWith(text, end, exponentMark)) {
            return end;
        }
        int exponent = afterSign(text, end + 1);
        int exponentEnd = afterDigits(text, exponent, 10);
        return exponentEnd > exponent ? exponentEnd : end;
    }

    private static int afterDigits(String text, int start, int radix) {
        int at = start;
        while (at < text.length() && text.charAt(at) < 128 && Character.digit(text.charAt(at), radix) >= 0) {
            at++;
        }
        return at;
    }

    private static int afterSign(String text, int at) {
        return text.startsWith("+", at) || text.startsWith("-", at) ? at + 1 : at;
    }

    private static boolean startsWith(String text, int at, String word) {
        return at < text.length() && text.charAt(at) < 128 && text.regionMatches(true, at, word, 0, word.length());
    }
}
