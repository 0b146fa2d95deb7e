package deckline.content.project;

import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.files.Folders;
import deckline.content.json.Records;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Objects;

/** The project that a new one starts as a copy of. Its files are resources, laid out as in a project's folder. */
public final class Starter {
    private static final String SETTINGS = "/deckline/content/starter/project.json";

    private Starter() {}

    public static Project project() {
        URL settings = Objects.requireNonNull(Starter.class.getResource(SETTINGS));
        try {
            if (settings.openConnection() instanceof JarURLConnection entry) {
                try (FileSystem jar =
                        FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
                    return ProjectStore.load(jar.getPath(SETTINGS));
                }
            }
            return ProjectStore.load(Path.of(settings.toURI()));
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("cannot read the starter project", e);
        }
    }

    /** Makes a project in a new or empty folder, named after that folder. */
    public static void copyTo(Path folder) {
        Project starter = project();
        starter.broken().values().forEach(problem -> {
            throw new IllegalStateException("the starter project is broken: " + problem);
        });
        create(folder, starter);
    }

    /** The same, with no assets. */
    public static void emptyIn(Path folder) {
        create(folder, Project.empty());
    }

    private static void create(Path folder, Project project) {
        String name = Folders.name(folder.toAbsolutePath().normalize());
        ProjectStore.create(folder, project.with(ProjectSettings.REF, Records.with(project.settings(), "/name", name)));
    }
}
