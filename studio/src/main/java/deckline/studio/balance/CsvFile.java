package deckline.studio.balance;

import deckline.content.files.AtomicFiles;
import deckline.content.json.BadInputException;
import deckline.exporters.balance.Table;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What {@code --csv} does. */
final class CsvFile {
    private CsvFile() {}

    static void write(@Nullable Path file, Table table) {
        if (file != null) {
            try {
                AtomicFiles.write(file, table.csv());
            } catch (IOException e) {
                throw BadInputException.of("cannot write", file, e);
            }
        }
    }
}
