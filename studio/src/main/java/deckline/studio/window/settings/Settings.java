package deckline.studio.window.settings;

import deckline.content.files.AtomicFiles;
import deckline.content.files.UserFolder;
import deckline.editors.kit.field.TypedNumber;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;

/** What the studio remembers on this machine. None of it is work, so a damaged or unwritable file is only ignored. */
public final class Settings {
    private final Path folder;
    private final Properties values = new Properties();
    private final AtomicBoolean waiting = new AtomicBoolean();

    public Settings(Path folder) {
        this.folder = folder;
        try (Reader in = Files.newBufferedReader(file())) {
            values.load(in);
        } catch (IOException | IllegalArgumentException absentOrDamaged) {
            values.clear();
        }
    }

    /** In the system's usual place, or where DECKLINE_SETTINGS says. */
    public static Settings ofUser() {
        String chosen = System.getenv("DECKLINE_SETTINGS");
        return new Settings(chosen != null ? Path.of(chosen) : UserFolder.SETTINGS.path());
    }

    public Path folder() {
        return folder;
    }

    public String text(String key, String standard) {
        return values.getProperty(key, standard);
    }

    public double number(String key, double standard) {
        return TypedNumber.decimal(text(key, "")).orElse(standard);
    }

    public boolean flag(String key, boolean standard) {
        return Boolean.parseBoolean(text(key, String.valueOf(standard)));
    }

    public <E extends Enum<E>> E choice(String key, E standard) {
        return Arrays.stream(standard.getDeclaringClass().getEnumConstants())
                .filter(constant -> constant.name().equals(values.getProperty(key)))
                .findFirst()
                .orElse(standard);
    }

    public List<String> list(String key) {
        return text(key, "").lines().toList();
    }

    public void put(String key, Object value) {
        values.setProperty(
                key,
                value instanceof Collection<?> items
                        ? items.stream().map(String::valueOf).collect(Collectors.joining("\n"))
                        : value instanceof Enum<?> constant ? constant.name() : value.toString());
    }

    /** Starts a property from its remembered value, and remembers each change. */
    public <E extends Enum<E>> void keep(String key, ObjectProperty<E> property) {
        property.set(choice(key, property.get()));
        property.addListener((value, before, now) -> put(key, now));
    }

    public void keep(String key, BooleanProperty property) {
        property.set(flag(key, property.get()));
        property.addListener((value, before, now) -> put(key, now));
    }

    public void keep(String key, DoubleProperty property) {
        property.set(number(key, property.get()));
        property.addListener((value, before, now) -> put(key, now));
    }

    /** Saves on another thread, after a moment in which more changes can gather. */
    public void saveSoon() {
        if (!waiting.getAndSet(true)) {
            CompletableFuture.delayedExecutor(2, TimeUnit.SECONDS).execute(() -> {
                if (waiting.get()) {
                    save();
                }
            });
        }
    }

    public synchronized void save() {
        waiting.set(false);
        try {
            StringWriter text = new StringWriter();
            values.store(text, "Deckline Studio");
            AtomicFiles.write(file(), text.toString());
        } catch (IOException unwritable) {
            // The next session starts from the standard layout.
        }
    }

    private Path file() {
        return folder.resolve("settings.properties");
    }
}
