package deckline.content.cart;

import deckline.content.json.AsText;
import deckline.content.json.Spelling;
import java.util.HexFormat;
import java.util.Locale;

/** The unsigned 32-bit number by which the deck knows a cart and finds its saves. */
@AsText
public record CartId(int bits) {
    /** Reads {@code 0x1CEB0001}, or the same number in decimal. */
    public static CartId parse(String text) {
        String digits = text.strip().toLowerCase(Locale.ROOT);
        try {
            return new CartId(
                    digits.startsWith("0x")
                            ? Integer.parseUnsignedInt(digits.substring(2), 16)
                            : Integer.parseUnsignedInt(digits));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(
                    Spelling.quote(text) + " is not a cart id; write 0x and up to eight hex digits, such as 0x1CEB0001",
                    e);
        }
    }

    @Override
    public String toString() {
        return "0x" + HexFormat.of().withUpperCase().toHexDigits(bits);
    }
}
