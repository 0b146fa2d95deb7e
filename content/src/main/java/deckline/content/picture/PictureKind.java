package deckline.content.picture;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetKind;
import deckline.content.asset.Problems;
import deckline.content.asset.Project;
import deckline.content.asset.Written;
import deckline.content.json.Pointers;
import deckline.content.json.Spelling;
import deckline.engine.display.CodePage;
import java.util.List;

@AutoService(AssetKind.class)
public final class PictureKind extends AssetKind<Picture> {
    private static final int FIRST_WIDTH = 64;
    private static final int FIRST_HEIGHT = 32;

    public PictureKind() {
        super(Picture.class, "pictures", "picture", "Picture");
    }

    @Override
    public Picture blank(String name) {
        return new Sheet(FIRST_WIDTH, FIRST_HEIGHT).picture(name);
    }

    /** Its rows are art, and not words. */
    @Override
    public List<Written> texts(Picture picture, Project project) {
        return List.of();
    }

    @Override
    public void validate(Picture picture, Project project, Problems problems) {
        if (picture.height() < 1 || picture.height() > Picture.TALLEST) {
            problems.error(
                    "/rows",
                    "it has " + Spelling.count(picture.height(), "row") + "; a picture has from 1 to "
                            + Picture.TALLEST);
        }
        for (int y = 0; y < picture.height(); y++) {
            int length = CodePage.encode(picture.rows().get(y)).stripTrailing().length();
            if (length > picture.width()) {
                problems.error(
                        Pointers.of("rows", y),
                        "this row has " + length + " cells, and the picture's width is " + picture.width());
            }
        }
    }
}
