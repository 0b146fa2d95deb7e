package deckline.editors.kit.editor;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cargo;
import deckline.content.cart.Cart;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/**
 * A bar that shows while no cart carries the open asset, and gives it to one.
 *
 * @param lack what the editor cannot do until then
 * @param suits the carts to offer
 */
public record CartOffer(EditorContext<?> context, String lack, Predicate<Cart> suits) {
    /** @param fit changes the asset to suit the cart that has just been given it */
    public Node view(BiFunction<Project, Cart, Project> fit) {
        MenuButton carts = Controls.styled(new MenuButton("Use it on a cart"), "small");
        carts.setId("cart-offer");
        carts.setMinWidth(Region.USE_PREF_SIZE);
        HBox bar = Controls.tools(Controls.label(lack, "muted"), Controls.spacer(), carts);
        bar.managedProperty().bind(bar.visibleProperty());
        context.project().subscribe(project -> {
            bar.setVisible(project.all(Cart.class).keySet().stream()
                    .flatMap(id -> project.references(AssetRef.of(Cart.class, id)).stream())
                    .noneMatch(use -> use.target().equals(context.ref())));
            if (bar.isVisible()) {
                carts.getItems()
                        .setAll(project.all(Cart.class).entrySet().stream()
                                .filter(cart -> suits.test(cart.getValue()))
                                .map(cart -> item(cart.getKey(), cart.getValue(), fit))
                                .toList());
                carts.setDisable(carts.getItems().isEmpty());
            }
        });
        return bar;
    }

    private MenuItem item(String id, Cart cart, BiFunction<Project, Cart, Project> fit) {
        AssetRef asset = context.ref();
        return Action.of(
                        cart.name() + (Cargo.hasRoom(cart, asset.kind()) ? "" : ", in place of its own"),
                        () -> context.bench()
                                .edit(
                                        "Use the " + asset.kind().noun() + " on a cart",
                                        null,
                                        project -> fit.apply(
                                                project.with(id, Cargo.with(project.get(Cart.class, id), asset)),
                                                cart)))
                .menuItem();
    }
}
