package deckline.editors.profile;

import deckline.content.asset.ProjectSettings;
import deckline.content.json.BadInputException;
import deckline.content.json.Records;
import deckline.editors.kit.Controls;
import deckline.editors.kit.Workbench;
import deckline.engine.container.BadCartException;
import deckline.engine.container.Container;
import deckline.engine.probe.Survey;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.symbols.SymbolTable;
import deckline.exporters.firmware.CartFile;
import deckline.exporters.firmware.SurveyReport;
import deckline.exporters.firmware.UsableProfile;
import deckline.preview.session.CartImage;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;

/** Plays and inspects carts that were not built from this project, and adopts what they show about the firmware. */
public final class ForeignCarts {
    private static final ButtonType ADOPT = new ButtonType("Adopt and play", ButtonData.OK_DONE);
    private static final ButtonType PLAY = new ButtonType("Play", ButtonData.OTHER);
    private static final ButtonType INSIST = new ButtonType("Play anyway", ButtonData.OTHER);

    private final Workbench bench;

    public ForeignCarts(Workbench bench) {
        this.bench = bench;
    }

    /** Plays a cart file. If it disagrees with the profile, or looks corrupt, the user is shown how and asked first. */
    public void open(Path file) {
        survey(file, survey -> {
            if (survey.changes().isEmpty() && !survey.cart().checksumRules().isEmpty()) {
                play(survey.cart(), survey.profile());
            } else {
                show(survey);
            }
        });
    }

    void chooseToOpen() {
        choose("Play a cart").ifPresent(this::open);
    }

    void chooseToInspect() {
        choose("Learn from a cart").ifPresent(file -> survey(file, this::show));
    }

    private Optional<Path> choose(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("Deckline carts", "*.kn86", "*.KN86"));
        return Optional.ofNullable(chooser.showOpenDialog(bench.window())).map(File::toPath);
    }

    private void survey(Path file, Consumer<Survey> then) {
        DeviceProfile profile = UsableProfile.of(bench.project().getValue());
        bench.background().job("Reading the cart").start(
                progress -> {
                    try {
                        Container cart = CartFile.read(file);
                        cart.verify(profile.cartridge().checksum(), true);
                        return cart.checksumRules().isEmpty() ? Survey.ofHeader(cart, profile) : CartFile.survey(cart, profile);
                    } catch (BadCartException refusal) {
                        throw new BadInputException(String.valueOf(refusal.getMessage()), refusal);
                    }
                },
                then);
    }

    private void show(Survey survey) {
        boolean corrupt = survey.cart().checksumRules().isEmpty();
        TextArea report = Controls.styled(new TextArea(SurveyReport.text(survey)), "mono");
        report.setEditable(false);
        report.setWrapText(true);
        report.setPrefSize(680, 250);
        report.setAccessibleText("What is in the cart");
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(bench.window());
        dialog.setTitle("Someone else's cart");
        dialog.getDialogPane().setId("foreign-cart");
        dialog.getDialogPane().setPrefWidth(720);
        dialog.getDialogPane().setContent(new VBox(10, report, Controls.paragraph(advice(survey))));
        dialog.getDialogPane().getButtonTypes().addAll(corrupt ? INSIST : PLAY, ButtonType.CANCEL);
        if (!corrupt && !survey.changes().isEmpty()) {
            dialog.getDialogPane().getButtonTypes().add(ADOPT);
        }
        dialog.resultProperty().addListener((value, before, choice) -> {
            if (ADOPT.equals(choice)) {
                adopt(survey);
            } else if (PLAY.equals(choice) || INSIST.equals(choice)) {
                play(survey.cart(), survey.profile());
            }
        });
        dialog.show();
    }

    private static String advice(Survey survey) {
        if (survey.cart().checksumRules().isEmpty()) {
            return "Its checksum follows no known rule, so the cart is probably corrupt.";
        }
        return survey.changes().isEmpty()
                ? "The project's device profile already agrees with this cart."
                : "Adopting changes the project's device profile so that " + String.join("; and ", survey.changes()) + ".";
    }

    private void adopt(Survey survey) {
        bench.edit(
                "Adopt a cart's rules",
                null,
                project -> project.with(ProjectSettings.REF, Records.with(project.settings(), "/device", survey.adopted())));
        play(survey.cart(), survey.adopted());
    }

    private void play(Container cart, DeviceProfile profile) {
        cart.verify(profile.cartridge().checksum(), true).ifPresent(warning -> bench.say("Warning: " + warning));
        String title = String.valueOf(Path.of(cart.name()).getFileName());
        bench.deck().insert(new CartImage(title, cart, SymbolTable.EMPTY, profile));
    }
}
