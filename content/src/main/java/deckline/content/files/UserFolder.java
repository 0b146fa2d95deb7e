package deckline.content.files;

import java.nio.file.Path;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Where each system keeps what is the user's and no project's. The usual library starts PowerShell to ask, which is slow and may be forbidden. */
public enum UserFolder {
    SETTINGS("XDG_CONFIG_HOME", ".config", "Library/Application Support", "APPDATA", "deckline/config"),
    CACHE("XDG_CACHE_HOME", ".cache", "Library/Caches", "LOCALAPPDATA", "deckline");

    private final String variable;
    private final String inHome;
    private final String onMac;
    private final String windowsVariable;
    private final String onWindows;

    UserFolder(String variable, String inHome, String onMac, String windowsVariable, String onWindows) {
        this.variable = variable;
        this.inHome = inHome;
        this.onMac = onMac;
        this.windowsVariable = windowsVariable;
        this.onWindows = onWindows;
    }

    public Path path() {
        return path(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System::getenv);
    }

    Path path(String osName, Path home, UnaryOperator<@Nullable String> environment) {
        String system = osName.toLowerCase(Locale.ROOT);
        if (system.startsWith("mac")) {
            return home.resolve(onMac).resolve("deckline");
        }
        boolean windows = system.startsWith("windows");
        String named = environment.apply(windows ? windowsVariable : variable);
        Path parent = named != null && Path.of(named).isAbsolute() ? Path.of(named) : home.resolve(inHome);
        return parent.resolve(windows ? onWindows : "deckline");
    }
}
