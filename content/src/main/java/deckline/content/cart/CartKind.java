package deckline.content.cart;

import com.google.auto.service.AutoService;
import deckline.content.asset.Asset;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problems;
import deckline.content.asset.Project;
import deckline.content.asset.Reference;
import deckline.content.asset.Written;
import deckline.content.game.GameFolder;
import deckline.content.game.Level;
import deckline.content.game.StockGame;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.content.picture.Picture;
import deckline.content.picture.PictureSlot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

@AutoService(AssetKind.class)
public final class CartKind extends AssetKind<Cart> {
    private static final Pattern CAPABILITY = Pattern.compile("[A-Z0-9_]{0," + Cart.LONGEST_CAPABILITY + "}");

    public CartKind() {
        super(Cart.class, "carts", "cart", "Cart");
    }

    @Override
    public Cart blank(String name) {
        return Cart.of(
                name, StockGame.all().stream().map(StockGame::id).findFirst().orElse(""), List.of());
    }

    @Override
    public Cart copy(Asset original, Project project, String id) {
        return own(super.copy(original, project, id), project, id);
    }

    /** Makes it another cart to the deck, with a cart id, a capability, a module and a bit of its own. */
    public static Cart own(Cart copy, Project project, String id) {
        List<CartId> taken =
                project.all(Cart.class).values().stream().map(Cart::cartId).toList();
        CartId free = Stream.iterate(copy.name().hashCode(), n -> n + 1)
                .map(CartId::new)
                .filter(Predicate.not(taken::contains))
                .findFirst()
                .orElseThrow();
        return new MissionControl(project, id)
                .apart(Records.with(Records.with(copy, "/cartId", free), "/capability", ""));
    }

    @Override
    public List<Reference> references(Cart cart, Project project) {
        List<Reference> references = new ArrayList<>(super.references(cart, project));
        if (GameFolder.ids(project).contains(cart.game())) {
            for (int i = 0; i < cart.missions().size(); i++) {
                references.add(new Reference(
                        "/missions/" + i, cart.mission(cart.missions().get(i))));
            }
        }
        return references;
    }

    @Override
    public List<AssetRef> needs(Cart cart, Project project) {
        return GameFolder.refs(project, cart.game());
    }

    @Override
    public Cart upgraded(Cart read) {
        if (read.tuning().isEmpty()) {
            return read;
        }
        Map<String, Integer> tuning = new TreeMap<>(read.tuning());
        Game.stock(read.game()).definition().renamed().forEach((old, keys) -> {
            Integer value = tuning.remove(old);
            if (value != null) {
                keys.forEach(key -> tuning.putIfAbsent(key, value));
            }
        });
        return Records.with(read, "/tuning", tuning);
    }

    /** Its words belong to the game's texts, and its declarations to the firmware. */
    @Override
    public List<Written> texts(Cart cart, Project project) {
        return super.texts(cart, project).stream()
                .filter(text -> !text.field().matches("words|declarations\\..*"))
                .toList();
    }

    @Override
    public void validate(Cart cart, Project project, Problems problems) {
        Game.withId(project, cart.game())
                .ifPresentOrElse(
                        game -> CartTuning.validate(cart, game, problems),
                        () -> problems.error("/game", Game.whyMissing(project, cart.game())));
        if (!CAPABILITY.matcher(cart.capability()).matches()) {
            problems.error(
                    "/capability",
                    "the capability " + Spelling.quote(cart.capability())
                            + " does not fit the header; use up to 31 capitals, digits and _");
        }
        if (cart.missions().isEmpty()
                && Game.withId(project, cart.game())
                        .filter(game -> !game.hasMissions())
                        .isEmpty()) {
            problems.error("/missions", "the cart has no missions; add at least one");
        }
        Game.withId(project, cart.game()).ifPresent(game -> validatePictures(cart, game, project, problems));
        String campaignId = cart.campaign();
        if (campaignId != null) {
            AssetKind.withKey("campaign")
                    .flatMap(kind -> project.find(new AssetRef(kind, campaignId)))
                    .map(campaign -> String.valueOf(Records.get(campaign, "/game")))
                    .filter(game -> !game.equals(cart.game()))
                    .ifPresent(game -> problems.error(
                            "/campaign",
                            "the campaign " + Spelling.quote(campaignId) + " belongs to the game "
                                    + Spelling.quote(game)));
        }
        DeclarationRules.validate(cart.declarations(), problems);
        new MissionControl(project, problems.asset().id()).validate(cart, problems);
        Set<String> listed = new HashSet<>();
        for (int i = 0; i < cart.missions().size(); i++) {
            if (project.find(cart.mission(cart.missions().get(i))).orElse(null) instanceof Level level
                    && !level.game().equals(cart.game())) {
                problems.error(
                        "/missions/" + i,
                        "the level " + Spelling.quote(cart.missions().get(i)) + " belongs to the game "
                                + Spelling.quote(level.game()));
            }
            if (!listed.add(cart.missions().get(i))) {
                problems.warning(
                        "/missions/" + i,
                        "the mission " + Spelling.quote(cart.missions().get(i)) + " is listed twice");
            }
        }
        project.all(Cart.class).forEach((id, other) -> {
            if (other.cartId().equals(cart.cartId())
                    && !id.equals(problems.asset().id())) {
                problems.warning(
                        "/cartId",
                        "the cart " + Spelling.quote(id) + " has the same cart id, so the two would share their saves");
            }
        });
    }

    private static void validatePictures(Cart cart, Game game, Project project, Problems problems) {
        List<PictureSlot> slots = game.figures().pictures();
        List<String> keys = slots.stream().map(PictureSlot::key).toList();
        cart.pictures()
                .keySet()
                .forEach(key -> CartTuning.known("picture", key, keys, Pointers.of("pictures", key), problems));
        for (PictureSlot slot : slots) {
            Picture picture = cart.picture(project, slot);
            if (picture.width() > slot.width() || picture.height() > slot.height()) {
                problems.error(
                        Pointers.of("pictures", slot.key()),
                        "the picture " + Spelling.quote(picture.name()) + " is " + picture.width() + " by "
                                + picture.height() + " cells, and there is room for " + slot.width() + " by "
                                + slot.height() + "; make it smaller");
            }
        }
    }
}
