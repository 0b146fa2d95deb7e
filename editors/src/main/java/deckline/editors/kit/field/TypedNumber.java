package deckline.editors.kit.field;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** Reads a number as people type it, whatever their locale: 1200, 1,200, 1.200, 1 200, 0,5, .5, −3, 0x1DE, ١٢. */
public final class TypedNumber {
    private static final Pattern GROUPED = Pattern.compile("[+-]?[1-9]\\d{0,2}([.,])\\d{3}(\\1\\d{3})*");
    private static final Pattern PLAIN = Pattern.compile("[+-]?(\\d{1,15}(\\.\\d{0,20})?|\\.\\d{1,20})");
    private static final Pattern HEX = Pattern.compile("0[xX]\\p{XDigit}{1,12}");

    private TypedNumber() {}

    /** For a field of whole numbers, where "1.200" and "1,200" can only mean twelve hundred. */
    public static OptionalLong whole(String typed) {
        String text = tidy(typed);
        OptionalDouble value = read(GROUPED.matcher(text).matches() ? text.replaceAll("[.,]", "") : text);
        return value.isPresent() && value.getAsDouble() == Math.rint(value.getAsDouble())
                ? OptionalLong.of((long) value.getAsDouble())
                : OptionalLong.empty();
    }

    /** For a field of fractions. A single point or comma is the decimal mark; of both, the later one is. */
    public static OptionalDouble decimal(String typed) {
        return read(tidy(typed));
    }

    /** The shortest plain form, which reads back as the same number. */
    public static String show(Number value) {
        return new BigDecimal(value.toString()).stripTrailingZeros().toPlainString();
    }

    private static OptionalDouble read(String text) {
        if (HEX.matcher(text).matches()) {
            return OptionalDouble.of((double) Long.parseLong(text.substring(2), 16));
        }
        boolean commaIsDecimal = text.lastIndexOf(',') > text.lastIndexOf('.');
        String grouping = commaIsDecimal ? "." : ",";
        String plain = text.replace(grouping, "").replace(',', '.');
        return PLAIN.matcher(plain).matches() ? OptionalDouble.of(Double.parseDouble(plain)) : OptionalDouble.empty();
    }

    private static String tidy(String typed) {
        StringBuilder text = new StringBuilder();
        for (char c : Normalizer.normalize(typed, Normalizer.Form.NFKC).toCharArray()) {
            if (Character.isDigit(c)) {
                text.append(Character.digit(c, 10));
            } else if (c == '−' || c == '–') {
                text.append('-');
            } else if (c == '\u066B') {
                text.append('.');
            } else if (!Character.isWhitespace(c) && "'’_\u066C".indexOf(c) < 0) {
                text.append(c);
            }
        }
        return text.toString();
    }
}
