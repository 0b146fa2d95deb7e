package deckline.studio.window.settings;

import deckline.content.asset.ProjectSettings;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The projects opened lately, the latest first. */
public record RecentProjects(Settings settings) {
    private static final String KEY = "recent";
    private static final int KEPT = 8;

    /** Those that are still there. */
    public List<Path> list() {
        return settings.list(KEY).stream()
                .filter(folder -> new File(folder, ProjectSettings.REF.path()).isFile())
                .map(Path::of)
                .toList();
    }

    public void add(Path folder) {
        settings.put(
                KEY,
                Stream.concat(Stream.of(folder.toAbsolutePath().normalize().toString()), settings.list(KEY).stream())
                        .distinct()
                        .limit(KEPT)
                        .toList());
    }
}
