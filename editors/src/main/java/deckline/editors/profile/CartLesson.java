package deckline.editors.profile;

import deckline.content.asset.ProjectSettings;
import deckline.content.json.BadInputException;
import deckline.content.json.Records;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Controls;
import deckline.engine.container.BadCartException;
import deckline.engine.container.Container;
import deckline.engine.probe.Survey;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.firmware.CartFile;
import deckline.exporters.firmware.SurveyReport;
import java.nio.file.Path;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;

/** Inspects someone else's cart, and offers to adopt what it shows about the firmware. */
final class CartLesson {
    private static final ButtonType ADOPT = new ButtonType("Adopt", ButtonData.OK_DONE);

    private final Workbench bench;

    CartLesson(Workbench bench) {
        this.bench = bench;
    }

    void inspect(Path file, DeviceProfile profile) {
        bench.background().job("Reading the cart").start(progress -> survey(file, profile), this::show);
    }

    private static Survey survey(Path file, DeviceProfile profile) {
        try {
            Container cart = CartFile.read(file);
            cart.verify(profile.cartridge().checksum(), false);
            return CartFile.survey(cart, profile);
        } catch (BadCartException refusal) {
            throw new BadInputException(String.valueOf(refusal.getMessage()), refusal);
        }
    }

    private void show(Survey survey) {
        TextArea report = Controls.styled(new TextArea(SurveyReport.text(survey)), "mono");
        report.setEditable(false);
        report.setWrapText(true);
        report.setPrefSize(680, 250);
        report.setAccessibleText("What is in the cart");
        String advice = survey.changes().isEmpty()
                ? "The project's device profile already agrees with this cart."
                : "Adopting changes the device profile so that:\n• " + String.join("\n• ", survey.changes());
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(bench.window());
        dialog.setTitle("Learn from a cart");
        dialog.getDialogPane().setId("cart-lesson");
        dialog.getDialogPane().setPrefWidth(720);
        dialog.getDialogPane().setContent(new VBox(10, report, Controls.paragraph(advice)));
        dialog.getDialogPane().getButtonTypes().addAll(ADOPT, ButtonType.CLOSE);
        dialog.getDialogPane().lookupButton(ADOPT).setDisable(survey.changes().isEmpty());
        dialog.getDialogPane().lookupButton(ADOPT).setId("adopt");
        dialog.resultProperty().addListener((value, before, choice) -> {
            if (ADOPT.equals(choice)) {
                bench.edit(
                        "Adopt a cart's rules",
                        null,
                        project -> project.with(
                                ProjectSettings.REF, Records.with(project.settings(), "/device", survey.adopted())));
            }
        });
        dialog.show();
    }
}
