package deckline.exporters.firmware;

import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.asset.Validation;
import deckline.content.json.BadInputException;
import deckline.engine.profile.DeviceProfile;

/** A project's device profile, for work that builds none of its carts and so has not had it checked. */
public final class UsableProfile {
    private UsableProfile() {}

    /** @throws BadInputException if project.json is broken or has an error */
    public static DeviceProfile of(Project project) {
        for (Problem problem : Validation.of(project, ProjectSettings.REF)) {
            if (problem.isError()) {
                throw new BadInputException(problem.toString());
            }
        }
        return project.profile();
    }
}
