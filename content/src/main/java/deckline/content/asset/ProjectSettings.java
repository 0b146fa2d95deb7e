package deckline.content.asset;

import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Records;
import java.util.List;

/** The file project.json. It is edited, undone and saved like any asset, but there is always exactly one. */
public record ProjectSettings(
        @Default("Untitled project") @Help("The project's name, for display.")
        String name,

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
        return new ProjectSettings(name, List.of());
    }

    public boolean hides(Problem problem) {
        return !problem.isError() && dismissed.contains(Dismissed.of(problem));
    }

    public ProjectSettings dismiss(Problem warning) {
        return hides(warning) ? this : Records.with(this, "/dismissed/-", Dismissed.of(warning));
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
            if (settings.name().isBlank()) {
                problems.warning("/name", "the project has no name");
            }
        }
    }
}
