package deckline.editors.profile;

import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.asset.Validation;
import deckline.content.json.BadInputException;
import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.firmware.HardwareCheck;
import javafx.stage.FileChooser.ExtensionFilter;
import org.kordamp.ikonli.feather.Feather;

/** The two ways to learn about a real deck, which the Cart menu and the profile's editor both offer. */
record HardwareActions(Workbench bench) {
    Action learn() {
        ExtensionFilter carts = new ExtensionFilter("Deckline carts", "*.kn86", "*.KN86");
        return Action.of(
                        "Learn from a cart…",
                        () -> FileDialogs.open(bench.window(), "Learn from a cart", carts)
                                .ifPresent(file -> new CartLesson(bench).inspect(file, profile())))
                .icon(Feather.SEARCH);
    }

    Action exportCheck() {
        return Action.of("Export hardware check…", () -> {
                    DeviceProfile profile = profile();
                    FileDialogs.save(
                            bench, "hardware check", HardwareCheck.FILE_NAME, progress -> HardwareCheck.build(profile));
                })
                .icon(Feather.ACTIVITY);
    }

    /** Neither builds a cart of the project, so nothing else has checked the profile. */
    private DeviceProfile profile() {
        Project project = bench.project().getValue();
        Validation.blocking(project, ProjectSettings.REF).forEach(problem -> {
            throw new BadInputException(problem.toString());
        });
        return project.profile();
    }
}
