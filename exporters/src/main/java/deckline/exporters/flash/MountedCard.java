package deckline.exporters.flash;

import deckline.content.files.AtomicFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A card that the operating system has mounted. */
public class MountedCard implements CardFiles {
    @Override
    public long freeBytes(Path folder) throws IOException {
        return Files.getFileStore(folder).getUsableSpace();
    }

    @Override
    public void write(Path file, byte[] bytes) throws IOException {
        AtomicFiles.writeSynced(file, bytes);
    }

    @Override
    public byte[] readBack(Path file) throws IOException {
        try {
            return readUncached(file);
        } catch (IOException | UnsupportedOperationException | ReflectiveOperationException noDirectReads) {
            return Files.readAllBytes(file);
        }
    }

    private static byte[] readUncached(Path file) throws IOException, ReflectiveOperationException {
        // Named at run time, since the option is the JDK's own and not part of Java SE.
        OpenOption direct = (OpenOption) Class.forName("com.sun.nio.file.ExtendedOpenOption")
                .getField("DIRECT")
                .get(null);
        int block = (int) Files.getFileStore(file).getBlockSize();
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, direct)) {
            byte[] bytes = new byte[Math.toIntExact(channel.size())];
            ByteBuffer buffer = ByteBuffer.allocateDirect((bytes.length / block + 3) * block)
                    .alignedSlice(block);
            while (buffer.position() < bytes.length) {
                if (channel.read(buffer) < 0) {
                    throw new IOException("the file is shorter than its size");
                }
            }
            buffer.get(0, bytes);
            return bytes;
        }
    }

    @Override
    public void rename(Path from, Path to) throws IOException {
        AtomicFiles.replace(from, to);
    }

    @Override
    public void delete(Path file) throws IOException {
        Files.deleteIfExists(file);
    }
}
