package deckline.studio.window.project;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetIds;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cargo;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.game.Level;
import deckline.content.game.LevelKind;
import deckline.content.history.Edit;
import deckline.content.project.NewCart;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Labels;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;

/** The dialog that makes an asset and puts it on a cart, as one undo step. */
public final class NewAsset {
    private static final String NO_CART = "";

    private final Workbench bench;
    private final Project project;
    private final AssetKind<?> kind;
    private final NameForm form;
    private final ComboBox<Game> game;
    private final ComboBox<String> cart;
    private final CheckBox furnish = new CheckBox("A first mission, a voice and music");

    public NewAsset(Workbench bench, AssetKind<?> kind) {
        this.bench = bench;
        this.kind = kind;
        project = bench.project().getValue();
        game = Labels.choice(Game.all(project), Game::title);
        String name = "New " + kind.noun();
        form = new NameForm(project, new AssetRef(kind, AssetIds.suggest(project, kind, name)), name);
        List<String> takers = project.all(Cart.class).keySet().stream()
                .filter(id -> Cargo.takes(cart(id), kind))
                .filter(id -> kind.type() != Level.class
                        || LevelKind.declared(project, cart(id).game()).isPresent())
                .toList();
        cart = Labels.choice(Stream.concat(takers.stream(), Stream.of(NO_CART)).toList(), this::describe);
        cart.setValue(nearestCarts()
                .filter(id -> takers.contains(id) && Cargo.hasRoom(cart(id), kind))
                .findFirst()
                .orElse(NO_CART));
        if (kind.type() == Cart.class) {
            game.setValue(nearestCarts()
                    .flatMap(id -> Game.withId(project, cart(id).game()).stream())
                    .findFirst()
                    .orElse(game.getItems().get(0)));
            form.add("Game", game);
            furnish.setSelected(true);
            form.add("Start with", furnish);
        } else if (!takers.isEmpty()) {
            form.add("Put it on", cart);
        }
    }

    public void ask() {
        form.ask(bench.window(), "New " + kind.noun(), Action.of("Create", this::create));
    }

    private Cart cart(String id) {
        return project.get(Cart.class, id);
    }

    /** The cart in the front tab, the one in the deck, and then all of them. */
    private Stream<String> nearestCarts() {
        Optional<String> inFront = bench.active().getValue().flatMap(bench.deck()::cartFor);
        Optional<String> inDeck = bench.deck().request().getValue().map(Playback.Request::cartId);
        return Stream.of(inFront.stream(), inDeck.stream(), project.all(Cart.class).keySet().stream())
                .flatMap(ids -> ids)
                .filter(id -> project.find(Cart.class, id).isPresent());
    }

    private String describe(String id) {
        if (id.equals(NO_CART)) {
            return "No cart";
        }
        String name = Labels.of(project, AssetRef.of(Cart.class, id));
        return Cargo.hasRoom(cart(id), kind) ? name : name + ", in place of its " + kind.noun();
    }

    private void create() {
        AssetRef ref = form.ref();
        Asset blank = kind.type() == Cart.class
                ? NewCart.bare(
                        project,
                        ref.id(),
                        form.name(),
                        game.getValue(),
                        nearestCarts().map(this::cart))
                : kind.blank(
                        form.name(),
                        project,
                        project.find(Cart.class, cart.getValue())
                                .map(Cart::game)
                                .orElse(""));
        Edit made = Edit.create(bench.project().getValue(), ref, blank);
        String carrier = cart.getValue();
        boolean furnished = kind.type() == Cart.class && furnish.isSelected();
        bench.edit(made.label(), null, now -> {
            Project added = now.find(Cart.class, carrier)
                    .map(before -> now.with(carrier, Cargo.with(before, ref)))
                    .orElse(now)
                    .with(made.assets());
            return furnished ? NewCart.furnish(added, ref.id()) : added;
        });
        bench.open(ref, "");
    }
}
