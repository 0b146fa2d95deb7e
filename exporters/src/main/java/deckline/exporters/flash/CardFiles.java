package deckline.exporters.flash;

import java.io.IOException;
import java.nio.file.Path;

/** The operations by which a card is changed. Tests put a fault into each in turn. */
public interface CardFiles {
    long freeBytes(Path folder) throws IOException;

    /** Writes a new file, and returns once it is on the device. */
    void write(Path file, byte[] bytes) throws IOException;

    /** Reads from the device itself, where the system allows that, and not from its cache. */
    byte[] readBack(Path file) throws IOException;

    /** Renames in one step, over any file of the new name. */
    void rename(Path from, Path to) throws IOException;

    void delete(Path file) throws IOException;
}
