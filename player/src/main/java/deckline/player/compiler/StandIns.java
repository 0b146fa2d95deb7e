package deckline.player.compiler;

import java.util.stream.Collector;
import java.util.stream.Collectors;
import org.teavm.interop.NoSideEffects;
import org.teavm.jso.JSBody;

/** What {@link JavaSemantics} makes the script call. */
public final class StandIns {
    private StandIns() {}

    public static float remainder(float value, float divisor) {
        return (float) remainder((double) value, divisor);
    }

    /** WebAssembly has none for these types, and TeaVM's is inexact. */
    @NoSideEffects
    @JSBody(
            params = {"value", "divisor"},
            script = "return value % divisor;")
    public static native double remainder(double value, double divisor);

    /** TeaVM rounds a negative half away from zero. */
    public static int round(float value) {
        return (int) nearest(value);
    }

    public static long round(double value) {
        return (long) nearest(value);
    }

    /** TeaVM reads no hexadecimal, and only 19 digits of a decimal. The text is known to be a number. */
    public static double parseDouble(String text) {
        int mark = text.indexOf('x');
        if (mark < 0) {
            return number(text);
        }
        int power = text.indexOf('p');
        String digits = text.substring(mark + 1, power);
        int places = digits.contains(".") ? digits.length() - digits.indexOf('.') - 1 : 0;
        double whole = number("0x" + digits.replace(".", ""));
        double size = whole == 0 ? 0 : whole * Math.pow(2, number(text.substring(power + 1)) - 4.0 * places);
        return text.startsWith("-") ? -size : size;
    }

    public static Collector<CharSequence, ?, String> joining() {
        return joining("");
    }

    public static Collector<CharSequence, ?, String> joining(CharSequence between) {
        return joining(between, "", "");
    }

    /** TeaVM puts nothing between empty texts at the start. */
    public static Collector<CharSequence, ?, String> joining(
            CharSequence between, CharSequence before, CharSequence after) {
        return Collectors.collectingAndThen(
                Collectors.<CharSequence>toList(), texts -> before + String.join(between, texts) + after);
    }

    public static String composed(String text) {
        return normalize(text);
    }

    public static boolean processorFuses() {
        return false;
    }

    public static double fma(double factor, double other, double addend) {
        return factor * other + addend;
    }

    @NoSideEffects
    @JSBody(params = "x", script = "return Math.round(x);")
    private static native double nearest(double x);

    @JSBody(params = "text", script = "return Number(text);")
    private static native double number(String text);

    @JSBody(params = "text", script = "return text.normalize('NFC');")
    private static native String normalize(String text);
}
