package deckline.content.asset;

import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.engine.cipher.Baseline;
import deckline.engine.profile.Cipher;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.profile.ProfileCheck;
import java.util.List;
import java.util.Set;

/** The file project.json. It is edited, undone and saved like any asset, but there is always exactly one. */
public record ProjectSettings(
        @Default("Untitled project") @Help("The project's name, for display.")
        String name,

        @Help("Where this project's deck differs from the standard device profile.") @Default("{}")
        DeviceProfile device,

        @Help("Warnings that have been dismissed.") List<Dismissed> dismissed)
        implements Asset {
    public static final AssetRef REF = new AssetRef(new Kind(), "project");

    public ProjectSettings {
        dismissed = List.copyOf(dismissed);
    }

    /** A warning is known by its words, so that it comes back if the facts change. */
    public record Dismissed(String file, String message) {
        static Dismissed of(Problem warning) {
            return new Dismissed(warning.file(), warning.message());
        }
    }

    public static ProjectSettings named(String name) {
        return new ProjectSettings(name, DeviceProfile.DEFAULT, List.of());
    }

    public boolean hides(Problem problem) {
        return !problem.isError() && dismissed.contains(Dismissed.of(problem));
    }

    public ProjectSettings dismiss(Problem warning) {
        return hides(warning) ? this : Records.with(this, "/dismissed/-", Dismissed.of(warning));
    }

    /** Warnings dismissed for an asset stay dismissed under its new id. */
    public ProjectSettings afterRename(AssetRef from, AssetRef to) {
        return new ProjectSettings(
                name,
                device,
                dismissed.stream()
                        .map(old -> old.file.equals(from.path()) ? new Dismissed(to.path(), old.message) : old)
                        .toList());
    }

    public ProjectSettings withNoneDismissed() {
        return Records.with(this, "/dismissed", List.of());
    }

    private static final class Kind extends AssetKind<ProjectSettings> {
        Kind() {
            super(ProjectSettings.class, "", "project", "Project settings");
        }

        @Override
        public String path(String id) {
            return "project.json";
        }

        @Override
        public ProjectSettings blank(String name) {
            return named(name);
        }

        @Override
        public void validate(ProjectSettings settings, Project project, Problems problems) {
            ProfileCheck.faults(settings.device())
                    .forEach(fault -> problems.error("/device" + fault.pointer(), fault.message()));
            Baseline.read(settings.device().cipher().baseline(), why -> problems.error("/device/cipher/baseline", why));
            Set<String> beats = Cipher.DEFAULT.beats().keySet();
            for (String beat : settings.device().cipher().beats().keySet()) {
                if (!beats.contains(beat)) {
                    problems.warning(
                            Pointers.of("device", "cipher", "beats", beat),
                            "the deck has no beat " + Spelling.quote(beat) + ", so these weights are not used"
                                    + Spelling.advice(beat, beats));
                }
            }
            if (settings.name().isBlank()) {
                problems.warning("/name", "the project has no name");
            }
        }
    }
}
