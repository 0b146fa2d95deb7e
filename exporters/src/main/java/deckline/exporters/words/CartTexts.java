package deckline.exporters.words;

import static java.util.Objects.requireNonNull;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.exporters.cart.CartBuilder;
import deckline.linker.Target;
import deckline.linker.words.FieldUse;
import deckline.linker.words.Shown;
import deckline.linker.words.TextUse;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists what a cart can show. The linker knows the game's texts, and each kind of asset knows its own. */
public final class CartTexts {
    private static final String ANY_MISSION = "mission";

    private final Project project;
    private final AssetRef cart;
    private final Set<AssetRef> missions;
    private final Shown shown;

    /** @throws deckline.content.json.BadInputException if there is no such cart, or its game's Lisp has a mistake */
    public CartTexts(CartBuilder builder, Project project, String cartId) {
        this.project = project;
        cart = AssetRef.of(Cart.class, cartId);
        Cart own = project.get(Cart.class, cartId);
        missions = own.missions().stream().map(own::mission).collect(Collectors.toSet());
        shown = builder.code(own.rules(project), project.profile(), Target.CART).shown();
    }

    /** The game's in the order of its source, then the library's, and then the assets'. */
    public List<CartText> all() {
        return Stream.<CartText>concat(
                        ofGame().stream(), project.reachableFrom(cart).stream().flatMap(this::of))
                .toList();
    }

    public List<CartText.OfGame> ofGame() {
        return shown.texts().stream()
                .filter(use -> !use.key().isEmpty())
                .sorted(Comparator.comparing(use -> use.place().file().startsWith("lib/")))
                .collect(Collectors.groupingBy(TextUse::key, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(uses -> new CartText.OfGame(cart, uses))
                .toList();
    }

    /** The cart's wordings that nothing shows. */
    public List<CartText.Stray> strays() {
        Set<String> keys = shown.texts().stream().map(TextUse::key).collect(Collectors.toSet());
        return project.get(Cart.class, cart.id()).words().keySet().stream()
                .filter(key -> key.isEmpty() || !keys.contains(key))
                .map(key -> new CartText.Stray(cart, key))
                .toList();
    }

    /** The assets' texts whose room the game states. */
    List<CartText.OfAsset> measured() {
        return project.reachableFrom(cart).stream()
                .filter(ref -> shown.fields().stream()
                        .anyMatch(
                                field -> spelt(field, ref).startsWith(ref.kind().key() + ".")))
                .flatMap(this::of)
                .filter(text -> !text.rooms().isEmpty())
                .toList();
    }

    private Stream<CartText.OfAsset> of(AssetRef ref) {
        return project.texts(ref).stream().map(written -> {
            String key = ref.kind().key() + "." + written.field();
            return new CartText.OfAsset(
                    ref,
                    written,
                    shown.fields().stream()
                            .filter(field -> spelt(field, ref).equals(key))
                            .map(FieldUse::space)
                            .toList());
        });
    }

    /** The library serves every game, so it says {@code mission} for the kind of the cart's missions. */
    private String spelt(FieldUse field, AssetRef ref) {
        return missions.contains(ref) && field.key().startsWith(ANY_MISSION + ".")
                ? ref.kind().key() + field.key().substring(ANY_MISSION.length())
                : field.key();
    }

    /** The project with new wordings. Leaders go first, since whether a follower differs from its standard depends on them. */
    public static Project reworded(Project project, Map<CartText, String> wordings) {
        Project changed = project;
        List<CartText> texts = new ArrayList<>(wordings.keySet());
        texts.sort(Comparator.comparing(
                text -> text instanceof CartText.OfGame own && !own.leaders().isEmpty()));
        for (CartText text : texts) {
            changed = changed.with(text.asset(), text.reworded(changed, requireNonNull(wordings.get(text))));
        }
        return changed;
    }
}
