package deckline.content.cart;

import deckline.content.asset.Problems;
import deckline.content.asset.Project;
import deckline.content.cart.Declarations.Capabilities;
import deckline.content.game.StockGame;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Keeps a project's carts apart in Mission Control, which knows each by its module and its bit. */
public final class MissionControl {
    private static final String MODULE = "/declarations/capabilities/module";
    private static final String BIT = "/declarations/capabilities/bit";

    /** The bit of the cart that comes with every deck. */
    private static final int PACK_IN_BIT = 1;

    /** The project's other carts. */
    private final Map<String, Cart> others;

    private final String id;

    public MissionControl(Project project, String cartId) {
        others = project.all(Cart.class);
        others.remove(cartId);
        id = cartId;
    }

    /**
     * A new cart with a module and a bit that no other has, here or among the makers' own carts, whose modules are named
     * for their games. It keeps a shared bit only if every bit is taken.
     */
    public Cart apart(Cart cart) {
        Capabilities wanted = cart.declarations().capabilities();
        if (wanted == null) {
            return cart;
        }
        String module = Stream.concat(
                        Stream.of(wanted.module(), id),
                        Stream.iterate(2, n -> n + 1).map(n -> "cart-" + n))
                .filter(name -> DeclarationRules.isName(name)
                        && StockGame.withId(name).isEmpty()
                        && withModule(name).isEmpty())
                .findFirst()
                .orElseThrow();
        int bit = IntStream.concat(
                        IntStream.of(wanted.bit()),
                        IntStream.iterate(1, next -> next <= Capabilities.HIGHEST_BIT, next -> 2 * next))
                .filter(candidate ->
                        (candidate & PACK_IN_BIT) == 0 && withBit(candidate).isEmpty())
                .findFirst()
                .orElse(wanted.bit());
        return Records.with(Records.with(cart, MODULE, module), BIT, bit);
    }

    void validate(Cart cart, Problems problems) {
        Capabilities own = cart.declarations().capabilities();
        if (own == null) {
            return;
        }
        withModule(own.module())
                .ifPresent(other -> problems.warning(
                        MODULE,
                        "the cart " + Spelling.quote(other)
                                + " has the same module, so Mission Control cannot tell the two apart; rename one"));
        withBit(own.bit())
                .ifPresent(
                        other -> problems.warning(
                                BIT,
                                "the cart " + Spelling.quote(other)
                                        + " has the same bit, so a deck that has seen one would count both as seen; give one another bit"));
    }

    private Optional<String> withModule(String module) {
        return first(other -> other.module().equals(module));
    }

    private Optional<String> withBit(int bit) {
        return first(other -> (other.bit() & bit) != 0);
    }

    private Optional<String> first(Predicate<Capabilities> test) {
        return others.entrySet().stream()
                .filter(other -> Optional.ofNullable(
                                other.getValue().declarations().capabilities())
                        .filter(test)
                        .isPresent())
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
