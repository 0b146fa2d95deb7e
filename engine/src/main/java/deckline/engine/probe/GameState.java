package deckline.engine.probe;

import deckline.engine.deck.Deck;
import deckline.engine.symbols.StateField;
import deckline.engine.symbols.SymbolTable;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads a running game's state blobs by field name. */
public final class GameState {
    public record Reading(StateField field, List<Integer> values) {}

    private final Deck deck;
    private final SymbolTable symbols;

    public GameState(Deck deck, SymbolTable symbols) {
        this.deck = deck;
        this.symbols = symbols;
    }

    /** Every field, in the order of the source. */
    public List<Reading> read() {
        List<Reading> readings = new ArrayList<>();
        for (StateField field : symbols.fields()) {
            blob(field)
                    .ifPresent(blob -> readings.add(new Reading(
                            field,
                            IntStream.range(0, field.count())
                                    .mapToObj(index -> field.read(blob, index))
                                    .toList())));
        }
        return readings;
    }

    /** The bytes of every field, end to end. */
    public byte[] bytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (StateField field : symbols.fields()) {
            blob(field).ifPresent(blob -> bytes.write(blob, field.offset(), field.count() * field.width()));
        }
        return bytes.toByteArray();
    }

    private Optional<byte[]> blob(StateField field) {
        String global = symbols.globals().get(field.blob());
        return global != null
                        && deck.lisp().global(global) instanceof byte[] blob
                        && blob.length >= field.offset() + field.count() * field.width()
                ? Optional.of(blob)
                : Optional.empty();
    }
}
