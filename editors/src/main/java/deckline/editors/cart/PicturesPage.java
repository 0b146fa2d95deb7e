package deckline.editors.cart;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.picture.Picture;
import deckline.content.picture.PictureSlot;
import deckline.content.picture.Sheet;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Labels;
import deckline.editors.kit.look.Views;
import deckline.editors.picture.OwnPicture;
import deckline.editors.picture.SheetImage;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.feather.Feather;

/** Each picture of the cart's game, and what the cart shows in its place. */
final class PicturesPage extends FlowPane {
    private static final double CARD = 200;
    private static final double ART = 84;
    private static final String STOCK = "";

    private final EditorContext<Cart> context;

    PicturesPage(EditorContext<Cart> context, List<PictureSlot> slots) {
        super(12, 12);
        this.context = context;
        slots.forEach(slot -> getChildren().add(card(slot)));
    }

    private Fields card(PictureSlot slot) {
        String pointer = Pointers.of("pictures", slot.key());
        Drawing art = context.drawing(
                slot.label(),
                (g, width, height, palette) -> SheetImage.of(context.bench())
                        .drawIn(g, inRoom(slot, context.get().picture(project(), slot)), width, height));
        art.setFocusTraversable(false);
        art.setMinHeight(ART);
        art.setPrefHeight(ART);
        context.project().addListener((value, before, now) -> art.redraw());
        Fields fields = context.fields(slot.label()).with(art);
        Binding shown = Binding.of(
                context,
                "Change a picture",
                pointer,
                String.class,
                cart -> cart.pictures().getOrDefault(slot.key(), STOCK),
                (cart, id) -> Records.with(cart, pointer, id.equals(STOCK) ? null : id));
        Button draw = Controls.styled(
                Action.of(
                                "Draw the " + slot.label(),
                                () -> OwnPicture.open(context, pointer, slot.label(), inRoom(slot, slot.standard())))
                        .icon(Feather.EDIT_2)
                        .button("Draw…"),
                "small");
        draw.setId("draw-" + slot.key());
        fields.choice(
                        "Shows",
                        shown,
                        () -> fitting(slot),
                        id -> id.equals(STOCK)
                                ? slot.standard().width() > 1 ? "The game's own" : "None"
                                : Labels.of(project(), AssetRef.of(Picture.class, id)))
                .help(slot.help() + " It has room for " + slot.width() + " by " + slot.height() + " cells.")
                .withoutLabel()
                .beside(draw);
        return Views.fixWidth(fields, CARD);
    }

    /** In the middle of all the room that it has. */
    private static Sheet inRoom(PictureSlot slot, Picture picture) {
        Sheet sheet = new Sheet(slot.width(), slot.height());
        sheet.lay(Sheet.of(picture), (slot.width() - picture.width()) / 2, (slot.height() - picture.height()) / 2);
        return sheet;
    }

    private Project project() {
        return context.project().getValue();
    }

    private List<String> fitting(PictureSlot slot) {
        return Stream.concat(
                        Stream.of(STOCK),
                        project().all(Picture.class).entrySet().stream()
                                .filter(entry -> entry.getValue().width() <= slot.width()
                                        && entry.getValue().height() <= slot.height())
                                .map(Map.Entry::getKey))
                .toList();
    }
}
