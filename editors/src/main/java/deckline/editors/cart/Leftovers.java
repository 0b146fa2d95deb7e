package deckline.editors.cart;

import deckline.content.asset.AssetIds;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.CartKind;
import deckline.content.cart.Game;
import deckline.content.game.StockGame;
import deckline.content.history.Edit;
import deckline.content.json.Records;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/** Offers to give a starter cart that has been renamed the rest of an identity of its own. */
record Leftovers(EditorContext<Cart> context) {
    Node view() {
        return Views.shownWhile(
                Controls.tools(
                        Controls.label("The deck would still take this for the cart that it was made from.", "muted"),
                        Controls.spacer(),
                        Controls.styled(action().button(), "small")),
                remain());
    }

    Action action() {
        return Action.of("Give it its own file name, cart id and module", this::shed)
                .when(remain());
    }

    private ObservableValue<Boolean> remain() {
        return context.asset()
                .map(cart -> StockGame.withId(cart.game()).isPresent()
                        && !cart.name().equalsIgnoreCase(Game.stock(cart.game()).title())
                        && (context.ref().id().equals(cart.game())
                                || cart.game().equals(Records.get(cart, "/declarations/capabilities/module"))));
    }

    private void shed() {
        Project project = context.project().getValue();
        AssetRef ref = context.ref();
        Cart cart = context.get();
        String id = ref.id().equals(cart.game()) ? AssetIds.suggest(project, ref.kind(), cart.name()) : ref.id();
        Project renamed = id.equals(ref.id())
                ? project
                : project.with(Edit.rename(project, ref, id).assets());
        context.bench()
                .edit("Give the cart its own identity", null, now -> renamed.with(id, CartKind.own(cart, renamed, id)));
        context.bench().open(ref.withId(id), "");
    }
}
