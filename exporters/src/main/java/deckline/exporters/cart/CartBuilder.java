package deckline.exporters.cart;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.json.BadInputException;
import deckline.engine.container.Container;
import deckline.engine.container.MissionCount;
import deckline.engine.form.Form;
import deckline.engine.lisp.fast.CodeCache;
import deckline.engine.profile.DeviceProfile;
import deckline.linker.Data;
import deckline.linker.LinkedCode;
import deckline.linker.Linker;
import deckline.linker.Sources;
import deckline.linker.Target;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Builds carts from a project. It keeps each game's linked code, so make one and share it; any thread may call it. */
public final class CartBuilder {
    /** What has been linked of a game, for one set of firmware names. Its source is read only if that is needed. */
    private final class Reading {
        private final Game game;
        private final Map<String, String> renames;
        private final Map<Target, LinkedCode> linked = new ConcurrentHashMap<>();
        private @Nullable Linker linker;

        Reading(Game game, Map<String, String> renames) {
            this.game = game;
            this.renames = renames;
        }

        LinkedCode link(Target target) {
            return linked.computeIfAbsent(
                    target,
                    wanted -> (renames.isEmpty() ? Prelinked.find(game, wanted) : Optional.<LinkedCode>empty())
                            .orElseGet(() -> linker().link(wanted)));
        }

        synchronized Linker linker() {
            if (linker == null) {
                linker = CartBuilder.this.linker(game, renames);
            }
            return linker;
        }
    }

    private final List<CartPart> parts = ServiceLoader.load(CartPart.class).stream()
            .map(ServiceLoader.Provider::get)
            .sorted(Comparator.comparing(part -> part.getClass().getName()))
            .toList();
    private final Map<String, Reading> readings = new ConcurrentHashMap<>();
    private final CodeCache compiled = new CodeCache();

    /** @throws BadInputException if the cart, or an asset that it names, is missing or cannot be read */
    public BuiltCart build(Project project, String cartId) {
        return build(project, cartId, Target.CART);
    }

    /** The same cart, with its code linked for another target. */
    public BuiltCart build(Project project, String cartId, Target target) {
        Cart cart = project.get(Cart.class, cartId);
        DeviceProfile profile = project.profile();
        LinkedCode code = code(cart.rules(), profile, target);
        Map<String, Data> all = new HashMap<>();
        Map<String, Data> bySubject = new TreeMap<>();
        for (CartPart part : partsOf(cart.rules())) {
            Map<String, Data> data = new TreeMap<>(part.data(project, cart));
            data.keySet().retainAll(code.needs());
            all.putAll(data);
            bySubject.put(part.subject(), Data.of(List.copyOf(data.values())));
        }
        String source = code.source(all, declarations(project, cart))
                + MissionCount.comment(cart.missions().size());
        long id = Integer.toUnsignedLong(cart.cartId().bits());
        byte[] bytes = Container.write(id, cart.capability(), source, profile.cartridge());
        return new BuiltCart(cartId, bytes, code.symbols(), bySubject);
    }

    /** The game's exposed functions, for a Lisp with no deck. Its text does not depend on any project. */
    public LinkedCode rules(Game game) {
        return anyReading(game).link(Target.RULES);
    }

    /** For the fast Lisps that run this builder's code, so that each finds it already compiled and warm. */
    public CodeCache compiled() {
        return compiled;
    }

    /** The names that the game's carts keep for the firmware and for nEmacs to call. */
    public Set<String> exported(Game game) {
        return anyReading(game).link(Target.CART).exported();
    }

    /** The game's Lisp as it was written, by file name. */
    public Map<String, String> sources(Game game) {
        return anyReading(game).linker().files();
    }

    /** What every part packs for this cart, by {@code defdata} name. */
    public Map<String, Data> data(Project project, Cart cart) {
        Map<String, Data> data = new HashMap<>();
        partsOf(cart.rules()).forEach(part -> data.putAll(part.data(project, cart)));
        return data;
    }

    /** What every part defines for this game's source. */
    public Map<String, Form> constants(Game game) {
        Map<String, Form> constants = new HashMap<>();
        partsOf(game).forEach(part -> constants.putAll(part.constants(game)));
        return constants;
    }

    public LinkedCode code(Game game, DeviceProfile profile, Target target) {
        Map<String, String> renames = profile.calls().names();
        return readings.compute(
                        game.id(),
                        (id, known) ->
                                known != null && known.renames.equals(renames) ? known : new Reading(game, renames))
                .link(target);
    }

    private Reading anyReading(Game game) {
        return readings.computeIfAbsent(game.id(), id -> new Reading(game, Map.of()));
    }

    Linker linker(Game game, Map<String, String> renames) {
        List<String> files = new ArrayList<>(List.of("main.lsp"));
        partsOf(game).forEach(part -> files.addAll(part.sources(game)));
        Sources stock = Sources.resources("deckline/stock/" + game.id() + "/");
        return new Linker(stock.over(Sources.BUNDLED), files, constants(game), renames);
    }

    private List<Form> declarations(Project project, Cart cart) {
        List<Form> forms = new ArrayList<>();
        partsOf(cart.rules()).forEach(part -> forms.addAll(part.declarations(project, cart)));
        return forms;
    }

    private List<CartPart> partsOf(Game game) {
        return parts.stream().filter(part -> part.serves(game)).toList();
    }
}
