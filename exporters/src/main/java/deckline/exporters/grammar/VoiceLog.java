package deckline.exporters.grammar;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.grammar.Alternative;
import deckline.content.grammar.Grammar;
import deckline.content.json.BadInputException;
import deckline.content.json.Pointers;
import deckline.content.replay.Replay;
import deckline.engine.cipher.Block;
import deckline.engine.cipher.Derivation;
import deckline.engine.cipher.Item;
import deckline.engine.cipher.Transcript;
import deckline.engine.deck.CartFault;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.display.CodePage;
import deckline.engine.probe.Speeches;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.event.PackedTriggers;
import deckline.exporters.event.Phrases;
import deckline.linker.Target;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What the voice said in a run, with the field in which each line was written. */
public final class VoiceLog {
    /**
     * @param input how many keys had been pressed, of which {@code key} is the last
     * @param source empty for a line that the game's Lisp or the firmware made
     */
    public record Line(int input, String key, String text, Optional<Phrases.Source> source) {
        /** The source in a few words, such as "moment lockout". */
        public String origin() {
            return source.map(found -> {
                        List<String> steps = Pointers.steps(found.pointer());
                        return switch (steps.get(0)) {
                            case "moments" ->
                                "moment " + steps.get(1)
                                        + (steps.size() > 3 ? ", variant " + (Integer.parseInt(steps.get(3)) + 1) : "");
                            case "triggers" ->
                                "trigger " + (Integer.parseInt(steps.get(1)) + 1) + " of "
                                        + found.asset().id();
                            default -> steps.get(1);
                        };
                    })
                    .orElse("the game or the firmware");
        }
    }

    private VoiceLog() {}

    /**
     * Plays a replay on its cart.
     *
     * @param started is given the deck before it runs, so as to be able to cancel it
     * @throws BadInputException if the cart cannot be built, or fails
     */
    public static List<Line> of(CartBuilder builder, Project project, Replay replay, Consumer<Deck> started) {
        Cart cart = project.get(Cart.class, replay.cart()).carrying(replay.mission());
        BuiltCart built = builder.build(project.with(replay.cart(), cart), replay.cart(), Target.UNPAGED);
        Engine engine = builder.code(cart.rules(project), project.profile(), Target.UNPAGED)
                .fastEngine(builder.compiled());
        int number = replay.mission() == null ? 0 : cart.missions().indexOf(replay.mission()) + 1;
        Deck deck = new Deck(built.container(), project.profile(), replay.launch(number), engine, DeckListener.NONE);
        AtomicInteger played = new AtomicInteger();
        Speeches.transcribe(deck, built.symbols(), played::get);
        started.accept(deck);
        try {
            deck.boot();
            for (Input input : replay.inputs()) {
                played.incrementAndGet();
                deck.play(input);
            }
        } catch (CartFault fault) {
            throw new BadInputException(fault.describe(built.symbols()), fault);
        }
        return of(project, cart, deck.voice().transcript().lines(), replay.inputs());
    }

    /** Finds the sources of what a deck said while it ran this cart. */
    public static List<Line> of(Project project, Cart cart, List<Transcript.Line> said, List<Input> inputs) {
        Map<String, Map<Integer, Phrases.Source>> speeches = Map.of(
                PackedMoments.DATA, new PackedMoments(project, cart).sources(),
                PackedTriggers.DATA, PackedTriggers.of(project, cart).sources());
        return said.stream()
                .map(line -> {
                    Transcript.Cause cause = line.cause();
                    int input = cause.input();
                    return new Line(
                            input,
                            input < 1 || input > inputs.size()
                                    ? ""
                                    : inputs.get(input - 1).word(),
                            CodePage.decode(line.text()),
                            line.derivation().isPresent()
                                    ? alternative(
                                            project, cart, line.derivation().get())
                                    : Optional.ofNullable(speeches.getOrDefault(cause.script(), Map.of())
                                            .get(cause.speech())));
                })
                .toList();
    }

    private static Optional<Phrases.Source> alternative(Project project, Cart cart, Derivation derivation) {
        String id = cart.grammar();
        if (id == null || !(derivation instanceof Derivation.Step step)) {
            return Optional.empty();
        }
        List<Alternative> all = project.get(Grammar.class, id).productions().getOrDefault(step.symbol(), List.of());
        return IntStream.range(0, all.size())
                .filter(index -> made(all.get(index), step))
                .mapToObj(index -> new Phrases.Source(
                        AssetRef.of(Grammar.class, id), Pointers.of("productions", step.symbol(), index, "text")))
                .findFirst();
    }

    private static boolean made(Alternative alternative, Derivation.Step step) {
        List<Item> items = alternative.items();
        return items.size() == step.parts().size()
                && IntStream.range(0, items.size())
                        .allMatch(at -> made(items.get(at), step.parts().get(at)));
    }

    private static boolean made(Item item, Derivation part) {
        if (item instanceof Item.Text text) {
            return part instanceof Derivation.Words && part.text().equals(CodePage.encode(text.text()));
        }
        String name = ((Item.Ref) item).name();
        return Block.BUILT_INS.contains(name)
                || (part instanceof Derivation.Step step && step.symbol().equals(name));
    }
}
