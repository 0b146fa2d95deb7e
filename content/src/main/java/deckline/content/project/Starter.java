package deckline.content.project;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.files.Bundled;
import deckline.content.files.Folders;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.engine.profile.DeviceProfile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The project that a new one starts as a copy of. Its files are resources, laid out as in a project's folder. */
public final class Starter {
    private static final String STARTER = "deckline/starter/";

    private Starter() {}

    /** Each game brings a folder of its own carts and assets. */
    public static Project project() {
        Map<AssetRef, AssetFile> files = new TreeMap<>();
        List<ProjectSettings.Dismissed> dismissed = new ArrayList<>();
        for (String name : Bundled.names(STARTER)) {
            AssetRef ref =
                    AssetRef.ofPath(name.substring(name.indexOf('/') + 1)).orElseThrow();
            AssetFile file = AssetFile.of(ref, Bundled.read(STARTER + name).orElseThrow());
            files.put(ref, file);
            if (file.asset() instanceof ProjectSettings settings) {
                dismissed.addAll(settings.dismissed());
            }
        }
        return AssetFile.project(files)
                .with(ProjectSettings.REF, new ProjectSettings("Starter project", DeviceProfile.DEFAULT, dismissed));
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

    /** The same, with only a small game of the project's own. */
    public static void ownGameIn(Path folder, String id) {
        create(folder, NewGame.add(Project.empty(), id, Spelling.label(id)));
    }

    private static void create(Path folder, Project project) {
        String name = Folders.name(folder.toAbsolutePath().normalize());
        ProjectStore.create(folder, project.with(ProjectSettings.REF, Records.with(project.settings(), "/name", name)));
    }
}
