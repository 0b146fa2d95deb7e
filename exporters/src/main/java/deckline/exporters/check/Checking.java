package deckline.exporters.check;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.game.GameFolder;
import deckline.content.game.StockGame;
import deckline.content.json.BadInputException;
import deckline.content.json.Json;
import deckline.engine.search.Interrupts;
import deckline.exporters.cart.CartBuilder;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One look at a project, or at one of its carts: what a check is given. Any thread may use it. */
public final class Checking {
    private final CartBuilder builder;
    private final Memo memo;
    private final Project project;
    private final @Nullable String onlyCart;
    private final boolean full;
    private final boolean parallel;
    private final Map<AssetRef, List<Problem>> validated = new ConcurrentHashMap<>();
    private final Queue<Runnable> stoppers = new ConcurrentLinkedQueue<>();
    private @Nullable List<Problem> twins;
    private volatile boolean cancelled;

    Checking(
            CartBuilder builder,
            Memo memo,
            Project project,
            @Nullable String onlyCart,
            boolean full,
            boolean parallel) {
        this.builder = builder;
        this.memo = memo;
        this.project = project;
        this.onlyCart = onlyCart;
        this.full = full;
        this.parallel = parallel;
    }

    public CartBuilder builder() {
        return builder;
    }

    public Project project() {
        return project;
    }

    /** Whether to take as long as a thorough answer needs. */
    public boolean full() {
        return full;
    }

    public boolean coversProject() {
        return onlyCart == null;
    }

    /** The carts that are being looked at, by id, whatever their errors. */
    public Map<String, Cart> carts() {
        Map<String, Cart> carts = project.all(Cart.class);
        carts.keySet().removeIf(id -> onlyCart != null && !id.equals(onlyCart));
        return carts;
    }

    /** The ids of those whose game can be linked. */
    public List<String> linkingCarts() {
        return carts().entrySet().stream()
                .filter(cart -> links(cart.getValue().game()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Whether an asset, all that it uses and the settings are free of errors that would stop its play. */
    public boolean playable(AssetRef ref) {
        return usedBy(ref)
                        .flatMap(used -> problemsIn(used).stream())
                        .noneMatch(problem -> Validation.stopsPlay(project, problem))
                && usedBy(ref).flatMap(used -> gameOf(used).stream()).distinct().allMatch(this::links);
    }

    /** The game that plays a cart or a stock game's mission. */
    private Optional<String> gameOf(AssetRef ref) {
        return project.find(ref).orElse(null) instanceof Cart cart
                ? Optional.of(cart.game())
                : StockGame.all().stream()
                        .filter(game -> game.missionType() == ref.kind().type())
                        .map(StockGame::id)
                        .findFirst();
    }

    /** Whether a game's files can all be read, and have no mistakes. */
    public boolean links(String game) {
        return isReadable(game)
                && builder.game(Game.of(project, game)).problems().isEmpty();
    }

    /** Whether a game is there, and its files are in a state to be linked. */
    public boolean isReadable(String game) {
        return GameFolder.ids(project).contains(game)
                && GameFolder.refs(project, game).stream()
                        .flatMap(ref -> problemsIn(ref).stream())
                        .noneMatch(Problem::isError);
    }

    Stream<AssetRef> usedBy(AssetRef ref) {
        return Stream.concat(Stream.of(ProjectSettings.REF), project.reachableFrom(ref).stream());
    }

    /** The problems of one asset that can be seen without building anything. */
    public List<Problem> problemsIn(AssetRef ref) {
        return validated.computeIfAbsent(
                ref,
                key -> Stream.concat(
                                Validation.of(project, ref).stream(),
                                twins().stream().filter(twin -> twin.file().equals(ref.path())))
                        .toList());
    }

    private synchronized List<Problem> twins() {
        if (twins == null) {
            twins = Validation.twins(project);
        }
        return twins;
    }

    /**
     * The answer about a subject that was found for equal inputs, in this run of the studio or an earlier one, and
     * otherwise a new one.
     *
     * @param subject names the check and what it is about
     * @param inputs all that the answer depends on
     * @param type a record that has a JSON form
     */
    public <V> List<V> remember(List<?> subject, List<?> inputs, Class<V> type, Supplier<List<V>> work) {
        Memo.Entry known = memo.entries.get(subject);
        if (known == null || !known.inputs().equals(inputs) || (full && !known.full())) {
            List<V> answer = builder.cache()
                    .get(
                            List.of(subject, inputs, full),
                            bytes -> Json.readList(new String(bytes, StandardCharsets.UTF_8), type),
                            () -> {
                                List<V> found = work.get();
                                // Work that was cut short may still have returned something.
                                checkpoint();
                                return found;
                            },
                            found -> exactly(found, type));
            known = new Memo.Entry(inputs, full, answer);
            memo.entries.put(subject, known);
        }
        return known.answer().stream().map(type::cast).toList();
    }

    /** An answer as JSON, unless that would read back as anything else. */
    private static <V> Optional<byte[]> exactly(List<V> answer, Class<V> type) {
        byte[] bytes = Json.write(answer).getBytes(StandardCharsets.UTF_8);
        try {
            return Optional.of(bytes)
                    .filter(json -> Json.readList(new String(json, StandardCharsets.UTF_8), type)
                            .equals(answer));
        } catch (BadInputException unreadable) {
            return Optional.empty();
        }
    }

    /** Every asset that one is made from, by name, with the settings' device profile. */
    public List<?> contentOf(AssetRef ref) {
        return List.of(
                project.profile(),
                project.reachableFrom(ref).stream()
                        .map(used -> List.of(used, project.find(used)))
                        .toList());
    }

    /** The checker's one solver, say, which gets faster as it is used. */
    public <T> T tool(Class<T> type, Function<CartBuilder, T> make) {
        return type.cast(memo.tools.computeIfAbsent(type, key -> make.apply(builder)));
    }

    /** The answers for some items, in their order. */
    public <T, R> List<R> each(Collection<T> items, Function<T, R> work) {
        return (parallel ? List.copyOf(items).parallelStream() : items.stream())
                .map(item -> {
                    checkpoint();
                    return work.apply(item);
                })
                .toList();
    }

    /** Takes a way to stop work that an interrupt does not reach, such as a deck's. */
    public void onCancel(Runnable stopper) {
        stoppers.add(stopper);
        if (cancelled) {
            cancel();
        }
    }

    /** Ends the checks that are running with a {@link CancellationException}. */
    public void cancel() {
        cancelled = true;
        for (Runnable stopper = stoppers.poll(); stopper != null; stopper = stoppers.poll()) {
            stopper.run();
        }
    }

    private void checkpoint() {
        Interrupts.checkpoint();
        if (cancelled) {
            throw new CancellationException("the check was cancelled");
        }
    }
}
