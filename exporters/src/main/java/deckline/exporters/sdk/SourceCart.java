package deckline.exporters.sdk;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import deckline.content.json.BadInputException;
import deckline.engine.container.Container;
import deckline.engine.profile.DeviceProfile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** Makes a cart of source that has not been built: one Lisp file, or a project for the makers' SDK. */
public final class SourceCart {
    private static final int MOST_BYTES = 4 << 20;

    private SourceCart() {}

    /** Empty if the path is none of a {@code .lsp} file, a {@code cart.toml} and a folder. */
    public static Optional<Container> read(Path path, DeviceProfile profile) {
        String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
        if (Files.isDirectory(path)) {
            Path manifest = path.resolve(SdkProject.MANIFEST);
            if (!Files.exists(manifest)) {
                throw new BadInputException(path + " has no " + SdkProject.MANIFEST
                        + ", so it is not an SDK project. To play a cart of a studio project, export it first.");
            }
            return Optional.of(project(manifest, profile));
        }
        if (name.endsWith(".toml")) {
            return Optional.of(project(path, profile));
        }
        return name.endsWith(".lsp") ? Optional.of(cart(path, 0, "", profile)) : Optional.empty();
    }

    private static Container project(Path manifest, DeviceProfile profile) {
        DeviceProfile.Sdk keys = profile.sdk();
        JsonNode table = parse(manifest).path(keys.table());
        String capability = table.path(keys.capabilityKey()).asText("");
        if (capability.length() > Container.CAPABILITY_BYTES) {
            throw new BadInputException(manifest + ": " + keys.capabilityKey() + " is longer than "
                    + Container.CAPABILITY_BYTES + " characters");
        }
        String entry = table.path(keys.entryKey()).asText(SdkProject.MAIN);
        Path folder = manifest.toAbsolutePath().normalize().resolveSibling("");
        if (entry.indexOf(0) >= 0 || !folder.resolve(entry).normalize().startsWith(folder)) {
            throw new BadInputException(manifest + ": " + keys.entryKey() + " must name a file inside the project");
        }
        return cart(manifest.resolveSibling(entry), table.path(keys.idKey()).asLong(), capability, profile);
    }

    private static JsonNode parse(Path manifest) {
        String text = new String(bytes(manifest), StandardCharsets.UTF_8);
        try {
            return new TomlMapper().readTree(text.replaceFirst("^\uFEFF", ""));
        } catch (JsonProcessingException e) {
            JsonLocation place = e.getLocation();
            throw new BadInputException(
                    manifest + (place == null ? "" : ":" + place.getLineNr()) + ": this is not TOML: "
                            + e.getOriginalMessage(),
                    e);
        }
    }

    /** The deck gets the file's bytes as they are, and so does the emulated one. */
    private static Container cart(Path file, long id, String capability, DeviceProfile profile) {
        String source = new String(bytes(file), StandardCharsets.ISO_8859_1);
        if (source.isEmpty()) {
            throw new BadInputException(file + " is empty");
        }
        return Container.read(file.toString(), Container.write(id, capability, source, profile.cartridge()));
    }

    private static byte[] bytes(Path file) {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MOST_BYTES + 1);
        } catch (IOException e) {
            throw BadInputException.of("cannot read", file, e);
        }
        if (bytes.length > MOST_BYTES) {
            throw new BadInputException(file + " is larger than 4 MiB, the limit for a source file");
        }
        for (byte each : bytes) {
            if (each == 0) {
                throw new BadInputException(file + " has zero bytes in it, as UTF-16 does; save it as UTF-8");
            }
        }
        return bytes;
    }
}
