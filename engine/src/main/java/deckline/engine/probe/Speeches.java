package deckline.engine.probe;

import deckline.engine.cipher.Transcript;
import deckline.engine.deck.Deck;
import deckline.engine.lisp.value.Num;
import deckline.engine.symbols.SymbolTable;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** Finds where each authored line comes from. A cart's voice library keeps that in {@code *speech*} while it speaks. */
public final class Speeches {
    private Speeches() {}

    /**
     * Starts a deck's transcript.
     *
     * @param input gives the number of inputs so far, the one being played included
     */
    public static void transcribe(Deck deck, SymbolTable symbols, IntSupplier input) {
        Function<String, Optional<Object>> global =
                name -> Optional.ofNullable(symbols.globals().get(name)).map(deck.lisp()::global);
        deck.voice().transcript().start(() -> {
            if (!(global.apply("*speech*").orElse(null) instanceof Num speech)) {
                return new Transcript.Cause(input.getAsInt(), "", 0);
            }
            String script = Stream.of("*voice-script*", "*triggers*")
                    .filter(name -> global.apply(name).equals(global.apply("*speech-script*")))
                    .findFirst()
                    .orElse("");
            return new Transcript.Cause(input.getAsInt(), script, (int) speech.value);
        });
    }
}
