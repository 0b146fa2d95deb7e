package deckline.content.machine;

import deckline.content.json.AsText;
import deckline.content.json.Spelling;
import deckline.psg.chip.Registers;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A pitch, in the form in which it was written. Notes and hertz follow the chip's clock; a period does not.
 *
 * @param amount a MIDI note number, hertz, or a tone period
 */
@AsText
public record Pitch(Form form, double amount) {
    /** The three ways to write a pitch. */
    public enum Form {
        NOTE,
        HERTZ,
        PERIOD
    }

    private static final List<String> NAMES = List.of("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B");
    private static final Pattern NOTE = Pattern.compile("([A-G])([#♯B♭]?)-?(\\d{1,2})");
    private static final Pattern HERTZ = Pattern.compile("(\\d{1,7}(?:[.,]\\d{1,9})?) ?(K?)HZ");
    private static final Pattern PERIOD =
            Pattern.compile("(?:P(?:ERIOD)? ?)(\\d{1,7})|(?:P(?:ERIOD)? ?)?(?:0X|\\$)([0-9A-F]{1,6})");
    private static final int A4 = 69;

    public static Pitch note(int midi) {
        return new Pitch(Form.NOTE, Math.max(12, midi));
    }

    public static Pitch ofPeriod(long period) {
        return new Pitch(Form.PERIOD, (double) period);
    }

    public static Pitch parse(String text) {
        String upper = text.strip().toUpperCase(Locale.ROOT);
        Matcher note = NOTE.matcher(upper);
        if (note.matches()) {
            int accidental = note.group(2).isEmpty() ? 0 : "#♯".contains(note.group(2)) ? 1 : -1;
            return note(12 * (Integer.parseInt(note.group(3)) + 1) + NAMES.indexOf(note.group(1)) + accidental);
        }
        Matcher hertz = HERTZ.matcher(upper);
        Matcher period = PERIOD.matcher(upper);
        if (hertz.matches()) {
            BigDecimal number = new BigDecimal(hertz.group(1).replace(',', '.'))
                    .movePointRight(3 * hertz.group(2).length());
            return new Pitch(Form.HERTZ, Double.parseDouble(plain(number.doubleValue(), 3)));
        } else if (period.matches()) {
            return ofPeriod(
                    period.group(1) != null ? Long.parseLong(period.group(1)) : Long.parseLong(period.group(2), 16));
        }
        throw new IllegalArgumentException(
                Spelling.quote(text) + " is not a pitch; write a note (C#3), hertz (131 Hz) or a period (period 956)");
    }

    /** The pitch that was asked for. */
    public double hertz(int clock) {
        return switch (form) {
            case NOTE -> 440 * StrictMath.pow(2, (amount - A4) / 12);
            case HERTZ -> amount;
            case PERIOD -> Registers.hertz(clock, (int) amount);
        };
    }

    /** The nearest tone period, which may lie outside the registers' range. */
    public long period(int clock) {
        return form == Form.PERIOD ? (long) amount : Registers.periodOf(clock, hertz(clock));
    }

    /** The pitch that the chip gives. */
    public double soundedHertz(int clock) {
        return Registers.hertz(clock, (int) Math.min(Registers.MAX_TONE_PERIOD, period(clock)));
    }

    /** The MIDI number of the nearest note. */
    public int nearestNote(int clock) {
        return (int) Math.round(midi(Math.max(1, hertz(clock))));
    }

    /** How far the chip's pitch is from what was written; for a period, from the nearest note. */
    public double centsOff(int clock) {
        double wanted = form == Form.PERIOD ? nearestNote(clock) : midi(Math.max(1, hertz(clock)));
        return 100 * (midi(soundedHertz(clock)) - wanted);
    }

    /** The nearest pitch in another form. */
    public Pitch as(Form other, int clock) {
        return switch (other) {
            case NOTE -> note(nearestNote(clock));
            case HERTZ -> new Pitch(other, Math.rint(100 * hertz(clock)) / 100);
            case PERIOD -> ofPeriod(period(clock));
        };
    }

    /** Moved by semitones, and still in its own form. */
    public Pitch transposed(int semitones, int clock) {
        return semitones == 0
                ? this
                : new Pitch(Form.HERTZ, hertz(clock) * Math.pow(2, semitones / 12.0)).as(form, clock);
    }

    @Override
    public String toString() {
        int whole = (int) amount;
        return switch (form) {
            case NOTE -> NAMES.get(whole % 12) + (whole / 12 - 1);
            case HERTZ -> plain(amount, 3) + " Hz";
            case PERIOD -> "period " + whole;
        };
    }

    /** A number with no more decimals than it needs. */
    public static String plain(double number, int decimals) {
        return BigDecimal.valueOf(number)
                .setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** The MIDI note number of a frequency, with its fraction. */
    public static double midi(double hertz) {
        return A4 + 12 * Math.log(hertz / 440) / Math.log(2);
    }
}
