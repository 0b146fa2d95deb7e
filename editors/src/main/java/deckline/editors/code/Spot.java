package deckline.editors.code;

import deckline.content.asset.AssetRef;
import deckline.content.game.GameFile;
import deckline.content.json.Pointers;
import deckline.editors.code.text.Source;
import deckline.editors.kit.bench.Workbench;

/**
 * A place in a game's file.
 *
 * @param line from 1, or 0 for none in particular
 * @param column from 1, or 0 for the line as a whole
 */
record Spot(AssetRef file, int line, int column) {
    /** A line's pointer, perhaps with a column as one more step. */
    static Spot at(AssetRef file, String pointer) {
        return pointer.matches("/\\w+/\\d+/\\d{1,9}")
                ? new Spot(
                        file,
                        GameFile.line(Pointers.parent(pointer)),
                        Integer.parseInt(Pointers.steps(pointer).get(2)))
                : new Spot(file, GameFile.line(pointer), 0);
    }

    static Spot of(AssetRef file, Source source, int offset) {
        int line = source.lineOf(offset);
        return new Spot(file, line + 1, offset - source.lineStart(line) + 1);
    }

    void open(Workbench bench) {
        bench.open(file, line == 0 ? "" : GameFile.pointer(line) + "/" + column);
    }

    @Override
    public String toString() {
        return GameFile.fileOf(file) + ":" + line;
    }
}
