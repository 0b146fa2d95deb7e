package deckline.content.project;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Game;
import deckline.content.files.Folders;
import deckline.content.json.Records;
import deckline.engine.profile.DeviceProfile;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** The project that a new one starts as a copy of. Its files are resources, laid out as in a project's folder. */
public final class Starter {
    private Starter() {}

    /** Each stock game brings its own carts and assets. */
    public static Project project() {
        SortedMap<AssetRef, Asset> assets = new TreeMap<>();
        SortedMap<AssetRef, Problem> broken = new TreeMap<>();
        List<ProjectSettings.Dismissed> dismissed = new ArrayList<>();
        for (Game game : Game.all()) {
            Project part = read("/deckline/starter/" + game.id() + "/project.json");
            assets.putAll(part.assets());
            broken.putAll(part.broken());
            dismissed.addAll(part.settings().dismissed());
        }
        assets.put(ProjectSettings.REF, new ProjectSettings("Starter project", DeviceProfile.DEFAULT, dismissed));
        return new Project(assets, broken);
    }

    private static Project read(String resource) {
        URL settings = Objects.requireNonNull(Starter.class.getResource(resource));
        try {
            if (settings.openConnection() instanceof JarURLConnection entry) {
                try (FileSystem jar =
                        FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
                    return ProjectStore.load(jar.getPath(resource));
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
