package deckline.exporters.imports;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.json.BadInputException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How much of a piece of music to import. What is null or empty is chosen for the user.
 *
 * @param from seconds from its start
 * @param parts for each channel, the numbers of a MIDI file's parts, from 1
 * @param cart the cart that it must fit, in place of all of them
 */
public record Excerpt(
        @Nullable Double from,
        @Nullable Double seconds,
        List<List<Integer>> parts,
        @Nullable String cart) {
    public static final Excerpt ANY = new Excerpt(null, null, List.of(), null);

    /** Reads parts such as {@code 2,1+4,-}: part 2 on A, parts 1 and 4 on B, and nothing on C. */
    public static List<List<Integer>> parseParts(String text) {
        String part = "(-|\\d{1,4}(\\+\\d{1,4})*)";
        String bare = text.replaceAll("\\s", "");
        if (!bare.matches(part + "(," + part + "){0,2}")) {
            throw new BadInputException(
                    "write a part's number for each of A, B and C, such as 2,1,3; join parts with +, and write - for none");
        }
        return Stream.concat(Stream.of(bare.split(",")), Stream.generate(() -> "-"))
                .limit(CHANNELS)
                .map(channel -> channel.equals("-")
                        ? List.<Integer>of()
                        : Stream.of(channel.split("\\+")).map(Integer::valueOf).toList())
                .toList();
    }
}
