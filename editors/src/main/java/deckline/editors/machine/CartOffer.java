package deckline.editors.machine;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.content.machine.Machine;
import deckline.content.machine.rules.MachineKind;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Shows while no cart uses the machine, and gives it to one. Until then it cannot know which game's events to offer. */
record CartOffer(EditorContext<Machine> context) {
    Node view() {
        MenuButton carts = Controls.styled(new MenuButton("Use it on a cart"), "small");
        carts.setId("machine-carts");
        carts.setMinWidth(Region.USE_PREF_SIZE);
        HBox bar = Controls.tools(
                Controls.label("No cart plays this machine, so it lists the events of every game.", "muted"),
                Controls.spacer(),
                carts);
        bar.managedProperty().bind(bar.visibleProperty());
        context.project().subscribe(project -> {
            bar.setVisible(project.all(Cart.class).values().stream()
                    .noneMatch(cart -> context.ref().id().equals(cart.machine())));
            if (bar.isVisible()) {
                carts.getItems()
                        .setAll(project.all(Cart.class).entrySet().stream()
                                .map(cart -> item(cart.getKey(), cart.getValue()))
                                .toList());
                carts.setDisable(carts.getItems().isEmpty());
            }
        });
        return bar;
    }

    private MenuItem item(String id, Cart cart) {
        return Action.of(
                        cart.name() + (cart.machine() == null ? "" : ", in place of its own"),
                        () -> context.bench().edit("Use the machine on a cart", null, project -> given(project, id)))
                .menuItem();
    }

    /** A machine with no cues of the designer's own gets those that it would have had if it were made for the cart. */
    private Project given(Project project, String cartId) {
        Cart cart = project.get(Cart.class, cartId);
        Machine machine = context.get();
        MachineKind kind = new MachineKind();
        Project given = project.with(
                cartId, Records.with(cart, "/machine", context.ref().id()));
        return kind.blank("").cues().containsAll(machine.cues())
                ? given.with(
                        context.ref(),
                        Records.with(
                                machine,
                                "/cues",
                                kind.blank("", project, cart.game()).cues()))
                : given;
    }
}
