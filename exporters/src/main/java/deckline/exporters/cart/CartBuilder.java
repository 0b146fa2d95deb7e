package deckline.exporters.cart;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.game.GameFile;
import deckline.content.game.GameFolder;
import deckline.content.game.StockGame;
import deckline.content.json.BadInputException;
import deckline.engine.container.Container;
import deckline.engine.container.MissionCount;
import deckline.engine.form.Form;
import deckline.engine.lisp.fast.CodeCache;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.symbols.SymbolTable;
import deckline.exporters.cache.DiskCache;
import deckline.exporters.map.Mapper;
import deckline.linker.Data;
import deckline.linker.LinkedCode;
import deckline.linker.Target;
import deckline.linker.problem.LinkException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Builds carts from a project. It keeps each game's linked code, so make one and share it; any thread may call it. */
public final class CartBuilder {
    /** Enough for each game of a project, its stock version, and an undo or two. */
    private static final int MOST_KEPT = 24;

    /** All that linked code depends on, besides the studio itself. */
    private record Inputs(Game game, Map<String, String> renames) {}

    private final List<CartPart> parts = ServiceLoader.load(CartPart.class).stream()
            .map(ServiceLoader.Provider::get)
            .sorted(Comparator.comparing(part -> part.getClass().getName()))
            .toList();
    /** The least recently used comes first. */
    private final Map<Inputs, GameCode> kept = new LinkedHashMap<>(MOST_KEPT, 1, true);

    private final CodeCache compiled = CodeCache.bounded();
    private final LastPacking lastWords = new LastPacking();
    private final DiskCache cache;

    public CartBuilder() {
        this(DiskCache.ofUser());
    }

    public CartBuilder(DiskCache cache) {
        this.cache = cache;
    }

    /** Where it keeps linked code between runs. Whatever else is worked out with this builder goes there too. */
    public DiskCache cache() {
        return cache;
    }

    /** @throws BadInputException if the cart, or an asset that it names, is missing or cannot be read, or its Lisp has a mistake */
    public BuiltCart build(Project project, String cartId) {
        return build(project, cartId, Target.CART);
    }

    /** The same cart, with its code linked for another target. */
    public BuiltCart build(Project project, String cartId, Target target) {
        Cart cart = project.get(Cart.class, cartId);
        return build(project, cartId, cart, code(cart.rules(project), project.profile(), target));
    }

    /** A cart, which need not be one of the project's, around some code of its game. */
    public BuiltCart build(Project project, String cartId, Cart cart, LinkedCode code) {
        DeviceProfile profile = project.profile();
        Map<String, Data> all = new HashMap<>();
        Map<String, Data> bySubject = new TreeMap<>();
        for (CartPart part : partsOf(cart.rules(project))) {
            Map<String, Data> data = new TreeMap<>(part.data(project, cart, code.symbols()));
            data.keySet().retainAll(code.needs());
            all.putAll(data);
            bySubject.put(part.subject(), Data.of(List.copyOf(data.values())));
        }
        if (!code.shown().texts().isEmpty()) {
            Map<String, Data> words = words(cart.rules(project), cart, code);
            all.putAll(words);
            bySubject.put("words", Data.of(List.copyOf(words.values())));
        }
        String source = code.source(all, declarations(project, cart))
                + Mapper.of(cart.game())
                        .map(mapper -> mapper.tracking(cart.rules(project), code.symbols())
                                .comment())
                        .orElse("")
                + MissionCount.comment(cart.missions().size());
        long id = Integer.toUnsignedLong(cart.cartId().bits());
        byte[] bytes = Container.write(id, cart.header(), source, profile.cartridge());
        return new BuiltCart(cartId, bytes, code.symbols(), bySubject);
    }

    private Map<String, Data> words(Game game, Cart cart, LinkedCode code) {
        try {
            return lastWords.orPack(game, List.of(code.shown(), cart.words()), () -> code.words(cart.words()));
        } catch (LinkException tooMany) {
            throw new BadInputException(tooMany.problems().get(0).message(), tooMany);
        }
    }

    /** The game's exposed functions, for a Lisp with no deck. */
    public LinkedCode rules(Game game) {
        return game(game).link(Target.RULES);
    }

    /** For the fast Lisps that run this builder's code, so that each finds it already compiled and warm. */
    public CodeCache compiled() {
        return compiled;
    }

    /** The names that the game's carts keep for the firmware and for nEmacs to call. */
    public Set<String> exported(Game game) {
        return game(game).link(Target.CART).exported();
    }

    /** The game's Lisp as it was written, by file name. */
    public Map<String, String> sources(Game game) {
        return game(game).linker().files();
    }

    /** What every part packs for this cart, by {@code defdata} name. */
    public Map<String, Data> data(Project project, Cart cart) {
        Map<String, Data> data = new HashMap<>();
        Game game = cart.rules(project);
        SymbolTable symbols = rules(game).symbols();
        partsOf(game).forEach(part -> data.putAll(part.data(project, cart, symbols)));
        return data;
    }

    /** What every part defines for this game's source. */
    public Map<String, Form> constants(Game game) {
        Map<String, Form> constants = new HashMap<>();
        partsOf(game).forEach(part -> constants.putAll(part.constants(game)));
        return constants;
    }

    public LinkedCode code(Game game, DeviceProfile profile, Target target) {
        return game(game, profile.calls().names()).link(target);
    }

    /** The game's Lisp, under the firmware's standard names. */
    public GameCode game(Game game) {
        return game(game, Map.of());
    }

    private synchronized GameCode game(Game game, Map<String, String> renames) {
        GameCode code = kept.computeIfAbsent(
                new Inputs(game, renames),
                inputs -> new GameCode(cache, game, renames, partsOf(game), List.of(GameFile.MAIN)));
        if (kept.size() > MOST_KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
        return code;
    }

    /** The game's Lisp with more files after it, such as tests. It is not kept. */
    public GameCode gameWith(Game game, DeviceProfile profile, List<String> more) {
        List<String> files =
                Stream.concat(Stream.of(GameFile.MAIN), more.stream()).toList();
        return new GameCode(cache, game, profile.calls().names(), partsOf(game), files);
    }

    /**
     * Whether the functions that the studio calls are still the stock ones. A project that changes only screens, words or
     * game.json keeps them. Any argument that rests on how the stock rules work needs this to hold.
     */
    public boolean hasStockRules(Game game) {
        SortedMap<String, String> tables = new TreeMap<>(game.folder().changes());
        tables.keySet().retainAll(Set.of(GameFile.DEFINITION));
        Game plain = new Game(new GameFolder(game.id(), tables));
        return StockGame.withId(game.id()).isPresent()
                && (game.equals(plain)
                        || (game(plain).problems().isEmpty()
                                && rules(game).code().equals(rules(plain).code())));
    }

    /** By subject, for the parts whose data the built cart holds. */
    public Map<String, List<Need>> needs(Project project, BuiltCart built) {
        Cart cart = project.get(Cart.class, built.id());
        Map<String, List<Need>> needs = new TreeMap<>();
        for (CartPart part : partsOf(cart.rules(project))) {
            if (built.data().getOrDefault(part.subject(), Data.of(List.of())).size() > 0) {
                needs.computeIfAbsent(part.subject(), subject -> new ArrayList<>())
                        .addAll(part.needs(project, cart));
            }
        }
        return needs;
    }

    private List<Form> declarations(Project project, Cart cart) {
        List<Form> forms = new ArrayList<>();
        partsOf(cart.rules(project)).forEach(part -> forms.addAll(part.declarations(project, cart)));
        return forms;
    }

    private List<CartPart> partsOf(Game game) {
        return parts.stream().filter(part -> part.serves(game)).toList();
    }
}
