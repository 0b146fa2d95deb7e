package deckline.editors.picture;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetIds;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.history.Edit;
import deckline.content.json.Records;
import deckline.content.picture.Picture;
import deckline.content.picture.Sheet;
import deckline.editors.kit.editor.EditorContext;

/** The way from a field that names a picture to that picture's editor. */
public final class OwnPicture {
    private OwnPicture() {}

    /** Opens the picture that the asset names at a pointer, first making one from {@code start} if it names none. */
    public static void open(EditorContext<?> context, String pointer, String label, Sheet start) {
        AssetKind<Picture> kind = AssetKind.of(Picture.class);
        if (Records.get(context.get(), pointer) == null) {
            Project project = context.project().getValue();
            AssetRef made = new AssetRef(
                    kind, AssetIds.suggest(project, kind, context.ref().id() + " " + label));
            Edit edit = Edit.create(
                    project, made, start.picture(label + " (" + context.get().name() + ")"));
            Asset owner = Records.with(context.get(), pointer, made.id());
            context.bench()
                    .edit(edit.label(), null, now -> now.with(edit.assets()).with(context.ref(), owner));
        }
        context.bench().open(new AssetRef(kind, String.valueOf(Records.get(context.get(), pointer))), "");
    }
}
