package deckline.exporters.replay;

import static java.util.Objects.requireNonNullElseGet;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.asset.Reference;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.content.replay.Replay;
import deckline.engine.container.Container;
import deckline.engine.deck.CartFault;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.probe.GameState;
import deckline.engine.symbols.SymbolTable;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import deckline.linker.LinkedCode;
import deckline.linker.Target;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Plays replays against one project, on the fast Lisp. It builds each cart once, unpaged, and any thread may call it. */
public final class Replayer {
    private static final String MISSIONS = "/missions";

    /** The cart in a deck, with the ids of its missions in order. */
    public record Image(Container container, SymbolTable symbols, List<String> missions) {}

    private final CartBuilder builder;
    private final Project project;
    private final Map<Cart, Image> built = new ConcurrentHashMap<>();

    /** By game. An engine that has played before has its hot code compiled. */
    private final Map<String, Deque<Engine>> idle = new ConcurrentHashMap<>();

    public Replayer(CartBuilder builder, Project project) {
        this.builder = builder;
        this.project = project;
    }

    /** An error that stops a saved replay from being run. One in text, sound, voice or another mission does not. */
    public static Optional<Problem> obstacle(Project project, String replayId) {
        return obstacle(project, replayId, ref -> Validation.of(project, ref));
    }

    static Optional<Problem> obstacle(Project project, String replayId, Function<AssetRef, List<Problem>> problemsIn) {
        AssetRef ref = AssetRef.of(Replay.class, replayId);
        Replay replay = project.get(Replay.class, replayId);
        AssetRef cart = AssetRef.of(Cart.class, replay.cart());
        // With no mission named, the run may enter any of them.
        Stream<Reference> uses = Stream.concat(
                project.references(ref).stream(),
                project.references(cart).stream()
                        .filter(used ->
                                replay.mission() == null && used.pointer().startsWith(MISSIONS)));
        return Stream.concat(Stream.of(ProjectSettings.REF, ref), uses.map(Reference::target))
                .flatMap(used -> problemsIn.apply(used).stream()
                        .filter(problem -> !used.equals(cart) || bearsOn(replay, problem)))
                .filter(problem -> Validation.stopsPlay(project, problem))
                .findFirst();
    }

    private static boolean bearsOn(Replay replay, Problem inCart) {
        return inCart.pointer().startsWith(MISSIONS)
                ? replay.mission() == null
                : Stream.of("/grammar", "/machine", "/declarations", "/capability")
                        .noneMatch(inCart.pointer()::startsWith);
    }

    /** All that a replay's run depends on. */
    List<?> inputs(Replay replay) {
        Cart cart = cartFor(replay);
        Class<? extends Asset> type = cart.rules(project).missionType();
        String mission = replay.mission();
        return List.of(
                replay,
                cart,
                mission == null ? cart.missions(project, type) : project.get(type, mission),
                AssetKind.of(Cart.class).references(cart, project).stream()
                        .filter(use -> use.target().kind().type() != type)
                        .map(use -> project.find(use.target()))
                        .toList(),
                project.profile(),
                cart.rules(project));
    }

    private LinkedCode code(Cart cart) {
        return builder.code(cart.rules(project), project.profile(), Target.UNPAGED);
    }

    public Rerun run(Replay replay) {
        return run(replay, deck -> {});
    }

    /** @param started is given the deck before it runs, so as to be able to cancel it, and with it this replayer */
    public Rerun run(Replay replay, Consumer<Deck> started) {
        return onDeck(replay, (deck, image) -> {
            started.accept(deck);
            return play(replay, deck, image.symbols());
        });
    }

    /** Lends a deck that is launched as a replay says, and has not been booted. The replay's keys play no part. */
    public <T> T onDeck(Replay replay, BiFunction<Deck, Image, T> playing) {
        Cart cart = cartFor(replay);
        Deque<Engine> engines = idle.computeIfAbsent(cart.game(), game -> new ConcurrentLinkedDeque<>());
        Engine engine = requireNonNullElseGet(engines.poll(), () -> code(cart).fastEngine(builder.compiled()));
        Image image = built.computeIfAbsent(cart, key -> {
            BuiltCart made = builder.build(project.with(replay.cart(), cart), replay.cart(), Target.UNPAGED);
            return new Image(made.container(), made.symbols(), cart.missions());
        });
        int number = replay.mission() == null ? 0 : cart.missions().indexOf(replay.mission()) + 1;
        Deck deck = new Deck(image.container(), project.profile(), replay.launch(number), engine, DeckListener.NONE);
        T result = playing.apply(deck, image);
        engines.push(engine);
        return result;
    }

    private Rerun play(Replay replay, Deck deck, SymbolTable symbols) {
        GameState state = new GameState(deck, symbols);
        StringBuilder trail = new StringBuilder();
        int rules = project.get(Cart.class, replay.cart()).rules(project).rulesVersion();
        int played = 0;
        int endedAt = 0;
        try {
            deck.boot();
            for (Input input : replay.inputs()) {
                played++;
                endedAt = deck.result().isEmpty() ? played : endedAt;
                byte[] before = state.bytes();
                deck.play(input);
                trail.append(fingerprint(before, state.bytes()));
            }
            return new Rerun(replay, rules, deck.result().orElse(null), endedAt, trail.toString(), null);
        } catch (CartFault fault) {
            return new Rerun(replay, rules, null, played, trail.toString(), fault.describe(symbols));
        }
    }

    /**
     * The cart without what cannot change a run: its sound, its voice and any mission that cannot be read. A mission that
     * has been taken off it is put back, so that its replay still guards it.
     */
    private Cart cartFor(Replay replay) {
        Cart whole = project.get(Cart.class, replay.cart());
        List<String> missions = new ArrayList<>(whole.missions());
        String mission = replay.mission();
        if (mission != null) {
            missions.removeIf(id -> project.find(whole.mission(id)).isEmpty());
            if (!missions.contains(mission)) {
                missions.add(mission);
            }
        }
        return Records.with(
                Records.with(Records.with(whole, "/grammar", null), "/machine", null), "/missions", missions);
    }

    /** Of the change alone, so that an edit shows at the first key that it affects and not at the start. */
    private static String fingerprint(byte[] before, byte[] after) {
        CRC32 crc = new CRC32();
        for (int at = 0; at < Math.min(before.length, after.length); at++) {
            if (before[at] != after[at]) {
                crc.update(at);
                crc.update(after[at] - before[at]);
            }
        }
        return HexFormat.of().toHexDigits(crc.getValue(), Rerun.DIGITS_A_KEY);
    }
}
