package deckline.editors.cart;

import com.google.auto.service.AutoService;
import deckline.content.cart.Cart;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.EditorKind;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

@AutoService(EditorKind.class)
public final class CartEditorKind implements EditorKind<Cart> {
    @Override
    public Class<Cart> type() {
        return Cart.class;
    }

    @Override
    public Ikon icon() {
        return Feather.PACKAGE;
    }

    @Override
    public String helpPage() {
        return "cart-editor";
    }

    @Override
    public Editor open(EditorContext<Cart> context) {
        return new CartEditor(context);
    }
}
