package deckline.content.asset;

import java.util.Optional;

/**
 * Something wrong, and where.
 *
 * @param file relative to the project's folder
 * @param pointer the JSON pointer of the field, or empty for the whole file
 * @param line from 1, or 0 if it has not been worked out from the pointer
 */
public record Problem(Severity severity, String file, String pointer, int line, String message) {
    /** An error blocks the export of any cart that uses its asset. A warning is advice, and can be dismissed. */
    public enum Severity {
        ERROR,
        WARNING
    }

    public static Problem error(AssetRef asset, String pointer, String message) {
        return new Problem(Severity.ERROR, asset.path(), pointer, 0, message);
    }

    public static Problem warning(AssetRef asset, String pointer, String message) {
        return new Problem(Severity.WARNING, asset.path(), pointer, 0, message);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    public Optional<AssetRef> asset() {
        return AssetRef.ofPath(file);
    }

    public Problem atLine(int newLine) {
        return new Problem(severity, file, pointer, newLine, message);
    }

    @Override
    public String toString() {
        return file + (line > 0 ? ":" + line : "") + ": " + (isError() ? "" : "warning: ") + message;
    }
}
