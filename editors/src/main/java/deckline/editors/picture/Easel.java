package deckline.editors.picture;

import deckline.content.picture.Picture;
import deckline.content.picture.Sheet;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Fields;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** The state of the picture editor, and what each gesture does to the picture. It knows nothing of the window. */
final class Easel {
    record Box(int x, int y, int width, int height) {
        static Box between(Brush.Spot one, Brush.Spot other) {
            return new Box(
                    Math.min(one.x(), other.x()),
                    Math.min(one.y(), other.y()),
                    Math.abs(one.x() - other.x()) + 1,
                    Math.abs(one.y() - other.y()) + 1);
        }

        boolean holds(Brush.Spot spot) {
            return spot.x() >= x && spot.x() < x + width && spot.y() >= y && spot.y() < y + height;
        }
    }

    /** A selection that has been lifted off the picture, so that moving it again uncovers what it passed over. */
    private record Lifted(Picture under, Sheet piece, Picture result) {}

    final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.PENCIL);
    final IntegerProperty cell = new SimpleIntegerProperty(Brush.HALF_BLOCK);
    final StringProperty text = new SimpleStringProperty("");
    final IntegerProperty scale = new SimpleIntegerProperty(1);
    final ObjectProperty<Optional<Box>> selection = new SimpleObjectProperty<>(Optional.empty());

    private final EditorContext<Picture> context;
    private Picture before;
    private Brush.Spot anchor = new Brush.Spot(0, 0);
    private Brush.Spot last = anchor;
    private Object gesture = new Object();
    private boolean moving;
    private @Nullable Lifted lifted;

    Easel(EditorContext<Picture> context) {
        this.context = context;
        before = context.get();
    }

    void press(Brush.Spot at, boolean erases, boolean shift) {
        before = context.get();
        anchor = at;
        last = at;
        gesture = new Object();
        moving = tool.get() == Tool.SELECT
                && selection.get().filter(box -> box.holds(at)).isPresent();
        if (tool.get() == Tool.SELECT && !moving) {
            select(null);
        } else {
            drag(at, erases, shift);
        }
    }

    void drag(Brush.Spot at, boolean erases, boolean shift) {
        Brush brush = new Brush(cell.get(), erases);
        Brush.Spot from = last;
        last = at;
        switch (tool.get()) {
            case PENCIL -> draw(context.get(), sheet -> brush.line(sheet, from, at));
            case LINE -> draw(before, sheet -> brush.line(sheet, anchor, at));
            case BOX -> draw(before, sheet -> brush.box(sheet, anchor, at, shift));
            case FILL -> draw(before, sheet -> brush.fill(sheet, anchor));
            case TEXT -> draw(before, sheet -> brush.text(sheet, at, text.get(), scale.get()));
            case SELECT -> {
                if (moving) {
                    move(at.x() - from.x(), at.y() - from.y(), gesture);
                } else {
                    select(Box.between(anchor, at));
                }
            }
        }
    }

    private void draw(Picture on, Consumer<Sheet> drawing) {
        context.edit(Fields.words(tool.get()), gesture, now -> drawn(on, drawing));
    }

    static Picture drawn(Picture on, Consumer<Sheet> drawing) {
        Sheet sheet = Sheet.of(on);
        drawing.accept(sheet);
        return sheet.picture(on.name());
    }

    void select(@Nullable Box box) {
        lifted = null;
        selection.set(Optional.ofNullable(box));
    }

    void selectAll() {
        tool.set(Tool.SELECT);
        select(whole());
    }

    private Box whole() {
        return new Box(0, 0, context.get().width(), context.get().height());
    }

    /** The selection, or with none the whole picture. */
    Sheet chosen() {
        return lift(selection.get().orElseGet(this::whole)).piece();
    }

    private Lifted lift(Box box) {
        Picture now = context.get();
        return lifted != null && lifted.result().equals(now)
                ? lifted
                : new Lifted(
                        drawn(now, sheet -> sheet.clear(box.x(), box.y(), box.width(), box.height())),
                        Sheet.of(now).part(box.x(), box.y(), box.width(), box.height()),
                        now);
    }

    private void lay(String label, @Nullable Object step, Picture under, Sheet piece, int x, int y) {
        Picture result = drawn(under, sheet -> sheet.lay(piece, x, y));
        context.edit(label, step, now -> result);
        selection.set(Optional.of(new Box(x, y, piece.width(), piece.height())));
        lifted = new Lifted(under, piece, result);
    }

    void move(int across, int down, @Nullable Object step) {
        selection.get().ifPresent(box -> {
            Lifted held = lift(box);
            lay("Move", step, held.under(), held.piece(), box.x() + across, box.y() + down);
        });
    }

    void mirror(boolean across) {
        boolean whole = selection.get().isEmpty();
        Box box = selection.get().orElseGet(this::whole);
        Lifted held = lift(box);
        lay("Mirror", null, held.under(), held.piece().mirrored(across), box.x(), box.y());
        if (whole) {
            select(null);
        }
    }

    void paste(Sheet piece, int x, int y) {
        tool.set(Tool.SELECT);
        lay("Paste", null, context.get(), piece, x, y);
    }

    void delete() {
        selection.get().ifPresent(box -> context.edit("Delete", now -> lift(box).under()));
        select(null);
    }
}
