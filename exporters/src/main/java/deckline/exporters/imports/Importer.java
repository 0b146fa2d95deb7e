package deckline.exporters.imports;

import deckline.content.asset.Asset;
import deckline.content.asset.Project;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** Turns a file of some other format into an asset. Register one with {@code @AutoService(Importer.class)}. */
public interface Importer {
    /** What it reads, as it fits in a sentence: "a word list". */
    String description();

    /** The file name endings that it takes, in lower case and without the dot. No two importers share one. */
    List<String> extensions();

    /**
     * @param notes is told what was left out or changed on the way
     * @throws BadInputException naming the file, the place and the cause
     */
    Asset read(ImportFile file, Project project, Consumer<String> notes) throws IOException;
}
