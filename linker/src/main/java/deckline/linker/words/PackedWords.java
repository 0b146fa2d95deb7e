package deckline.linker.words;

import deckline.linker.problem.LinkException;
import deckline.linker.problem.LinkProblem;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The blob that lib/words.lsp reads. It starts with where each text starts, in two bytes. A text is a run of pieces, and
 * each piece is its length, its characters filled up with zeros to a multiple of four, and a byte for what follows.
 */
public final class PackedWords {
    public static final String DATA = "*words*";

    /** As far as two bytes can point. */
    private static final int MOST_BYTES = 1 << 16;

    private static final int END = 0;
    private static final int MORE = 1;
    private static final int FIRST_VALUE = 2;
    private static final int GROUP = 4;
    private static final int LONGEST_PIECE = 252;

    private PackedWords() {}

    /**
     * @param words a cart's wording of the texts that it changes, by key
     * @throws LinkException at the first text for which the blob has no room
     */
    public static byte[] of(List<TextUse> uses, Map<String, String> words) {
        ByteBuffer starts = ByteBuffer.allocate(2 * uses.size()).order(ByteOrder.LITTLE_ENDIAN);
        ByteArrayOutputStream texts = new ByteArrayOutputStream();
        Map<ByteBuffer, Integer> written = new HashMap<>();
        for (TextUse use : uses) {
            byte[] text = bytes(Phrase.of(use.placeholders(), use.space(), use.wording(words))
                    .fitted());
            int start = written.computeIfAbsent(ByteBuffer.wrap(text), first -> {
                texts.writeBytes(text);
                return starts.capacity() + texts.size() - text.length;
            });
            if (start >= MOST_BYTES) {
                throw new LinkException(List.of(new LinkProblem(
                        use.place().file(),
                        use.place().line(),
                        1,
                        "the texts up to " + use.key() + " take more than 64 KiB, which is all that a cart can hold")));
            }
            starts.putShort((short) start);
        }
        return ByteBuffer.allocate(starts.capacity() + texts.size())
                .put(starts.array())
                .put(texts.toByteArray())
                .array();
    }

    private static byte[] bytes(Phrase phrase) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (int i = 0; i < phrase.pieces().size(); i++) {
            String piece = phrase.pieces().get(i);
            for (; piece.length() > LONGEST_PIECE; piece = piece.substring(LONGEST_PIECE)) {
                write(piece.substring(0, LONGEST_PIECE), MORE, out);
            }
            write(
                    piece,
                    i < phrase.values().size()
                            ? FIRST_VALUE + phrase.values().get(i).value()
                            : END,
                    out);
        }
        return out.toByteArray();
    }

    private static void write(String piece, int next, ByteArrayOutputStream out) {
        int length = (piece.length() + GROUP - 1) / GROUP * GROUP;
        out.write(length);
        out.writeBytes(Arrays.copyOf(piece.getBytes(StandardCharsets.ISO_8859_1), length));
        out.write(next);
    }
}
