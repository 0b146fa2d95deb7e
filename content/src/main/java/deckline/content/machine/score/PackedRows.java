package deckline.content.machine.score;

import deckline.content.machine.score.Passage.Row;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A passage as lib/sound.lsp reads it, which is where the layout is described, and the objects that building it takes.
 *
 * @param built how many rows are built anew. One is built again if more than 255 others are wanted before it returns
 */
public record PackedRows(byte[] intro, byte[] loop, int built, int objects) {
    private static final int NEW_ROW = 0;
    private static final int SLOTS = 256;

    /** The pairs that hold a row's channel and register. The rest may be shared. */
    private static final int PAIRS_A_NEW_ROW = 2;

    public static PackedRows of(Passage passage) {
        List<Row> rows = new ArrayList<>(passage.rows());
        Collections.reverse(rows);
        int[] comesAgain = comesAgain(rows);
        ByteArrayOutputStream loop = counted(passage.loopRows());
        ByteArrayOutputStream intro = counted(rows.size() - passage.loopRows());
        // For each slot, the place at which its row is next wanted.
        int[] wanted = new int[SLOTS];
        Arrays.fill(wanted, rows.size());
        int[] slotAt = new int[rows.size() + 1];
        Row[] made = new Row[SLOTS];
        int built = 0;
        int tails = 0;
        for (int at = 0; at < rows.size(); at++) {
            ByteArrayOutputStream out = at < passage.loopRows() ? loop : intro;
            int slot = slotAt[at];
            out.write(slot);
            if (slot == NEW_ROW) {
                slot = leastWanted(wanted, rows.size());
                slotAt[wanted[slot]] = NEW_ROW;
                Row row = rows.get(at);
                int donor = donor(made, row);
                IntStream.of(slot, row.register(), donor).forEach(out::write);
                if (donor == NEW_ROW) {
                    IntStream.of(row.value(), row.kept(), row.dwell()).forEach(out::write);
                    tails++;
                }
                made[slot] = row;
                built++;
            }
            wanted[slot] = comesAgain[at];
            slotAt[comesAgain[at]] = slot;
        }
        return new PackedRows(
                intro.toByteArray(),
                loop.toByteArray(),
                built,
                rows.size() + PAIRS_A_NEW_ROW * built + tails + shared(rows));
    }

    /** The slot of a row that has the same value and wait. */
    private static int donor(Row[] made, Row row) {
        for (int slot = 1; slot < SLOTS; slot++) {
            if (made[slot] != null
                    && made[slot].value() == row.value()
                    && made[slot].dwell() == row.dwell()
                    && made[slot].kept() == row.kept()) {
                return slot;
            }
        }
        return NEW_ROW;
    }

    /** For each row, the place of the next that equals it, or the number of rows if there is none. */
    private static int[] comesAgain(List<Row> rows) {
        int[] places = new int[rows.size()];
        Map<Row, Integer> next = new HashMap<>();
        for (int at = rows.size() - 1; at >= 0; at--) {
            places[at] = next.getOrDefault(rows.get(at), rows.size());
            next.put(rows.get(at), at);
        }
        return places;
    }

    private static int leastWanted(int[] wanted, int never) {
        int best = 1;
        for (int slot = 2; slot < SLOTS && wanted[best] < never; slot++) {
            best = wanted[slot] > wanted[best] ? slot : best;
        }
        return best;
    }

    /** A number for each value, and a pair for each wait. A row that keeps bits of the mixer may have any value. */
    private static int shared(List<Row> rows) {
        BitSet numbers = new BitSet();
        BitSet waits = new BitSet();
        Set<Row> unforeseen = new HashSet<>();
        for (Row row : rows) {
            numbers.set(row.register());
            numbers.set(row.value());
            numbers.set(row.dwell());
            waits.set(row.dwell());
            if (row.kept() != 0) {
                unforeseen.add(row);
            }
        }
        return numbers.cardinality() + waits.cardinality() + unforeseen.size();
    }

    private static ByteArrayOutputStream counted(int rows) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(rows);
        out.write(rows >> Byte.SIZE);
        return out;
    }
}
