package deckline.studio.cli;

import deckline.content.asset.ProjectSettings;
import deckline.content.json.Records;
import deckline.content.project.AssetText;
import deckline.content.project.ProjectStore;
import deckline.engine.profile.DeviceProfile;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Lets a command that takes no project use a project's device profile. */
final class ProfileOption {
    @Option(names = "--project", paramLabel = "DIR", description = "Use this project's device profile.")
    private @Nullable Path folder;

    DeviceProfile profile() {
        return folder == null
                ? DeviceProfile.DEFAULT
                : ProjectStore.open(folder).profile();
    }

    boolean isGiven() {
        return folder != null;
    }

    /** Writes the profile into the given project, if it differs. */
    void save(DeviceProfile profile) {
        ProjectSettings settings =
                ProjectStore.load(Objects.requireNonNull(folder)).settings();
        if (!settings.device().equals(profile)) {
            String text = AssetText.write(Records.with(settings, "/device", profile));
            ProjectStore.open(folder).write(Map.of(ProjectSettings.REF, Optional.of(text)));
        }
    }
}
