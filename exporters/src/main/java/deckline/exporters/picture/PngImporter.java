package deckline.exporters.picture;

import com.google.auto.service.AutoService;
import deckline.content.asset.Asset;
import deckline.content.asset.Project;
import deckline.content.files.Folders;
import deckline.content.picture.Picture;
import deckline.engine.form.Keywords;
import deckline.exporters.imports.ImportFile;
import deckline.exporters.imports.Importer;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

@AutoService(Importer.class)
public final class PngImporter implements Importer {
    @Override
    public String description() {
        return "an image";
    }

    @Override
    public List<String> extensions() {
        return List.of("png");
    }

    @Override
    public Asset read(ImportFile file, Project project, Consumer<String> notes) throws IOException {
        Photo photo = Photo.read(file.path());
        Photo.Settings settings = photo.suggested();
        Picture picture = photo.picture(Folders.stem(file.path()), settings);
        notes.accept(file.path() + ": it is now " + picture.width() + " by " + picture.height() + " cells, by "
                + Keywords.of(settings.method()).replace('-', ' ') + (settings.inverted() ? ", inverted" : "")
                + "; the picture editor's Import has other settings");
        return picture;
    }
}
