package deckline.studio.cli;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.playtest.RunLog;
import deckline.engine.probe.GameState;
import deckline.engine.symbols.SymbolTable;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Plays a project's real cart on the metered deck, as the web page would, and records the run. */
public final class Tester {
    private static final CartBuilder BUILDER = new CartBuilder();

    private final Deck deck;
    private final RunLog log;
    private final SymbolTable symbols;

    public Tester(String run, Project project, String cartId, Launch launch) {
        BuiltCart built = BUILDER.build(project, cartId);
        Container cart = built.container();
        symbols = built.symbols();
        deck = new Deck(cart, project.profile(), launch, Engine.METERED, DeckListener.NONE);
        log = new RunLog(run, cart, project.get(Cart.class, cartId).missions(), launch);
        log.boot(deck);
    }

    /** A second apart. */
    public Tester press(String keys) {
        for (Input input : Input.parse(keys)) {
            deck.pass(1000);
            log.send(deck, input);
        }
        return this;
    }

    public Tester pause(int seconds) {
        deck.pass(seconds * 1000L);
        return this;
    }

    public Tester note(String text) {
        log.note(deck, text);
        return this;
    }

    public Deck deck() {
        return deck;
    }

    public Path save(Path file, String name) throws IOException {
        return Files.writeString(file, RunLog.file(name, List.of(log.json())));
    }

    /** The first number of each of the game's state fields. */
    Map<String, Integer> state() {
        return new GameState(deck, symbols)
                .read().stream()
                        .collect(Collectors.toMap(
                                reading -> reading.field().name(),
                                reading -> reading.values().get(0),
                                (first, second) -> first));
    }

    boolean hasBegun() {
        return !log.attempts().isEmpty();
    }
}
