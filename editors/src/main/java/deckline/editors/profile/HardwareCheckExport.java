package deckline.editors.profile;

import deckline.content.asset.Project;
import deckline.editors.kit.Workbench;
import deckline.editors.replay.SaveAs;
import deckline.exporters.firmware.HardwareCheck;
import deckline.exporters.firmware.UsableProfile;

/** Exports the hardware-check cart, for the project's device profile. */
final class HardwareCheckExport {
    private final Workbench bench;

    HardwareCheckExport(Workbench bench) {
        this.bench = bench;
    }

    void choose() {
        Project project = bench.project().getValue();
        new SaveAs(bench, "hardware check", HardwareCheck.FILE_NAME)
                .choose(progress -> HardwareCheck.build(UsableProfile.of(project)));
    }
}
