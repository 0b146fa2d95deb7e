package deckline.editors.profile;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.json.Records;
import deckline.editors.kit.EditorHarness;
import deckline.engine.container.Container;
import deckline.engine.profile.Checksum;
import deckline.engine.profile.DeviceProfile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileEditorTest {
    private static final Project PROJECT = Project.empty().with(ProjectSettings.REF, ProjectSettings.named("Test"));

    @Test
    void everyPageOpensAndItsFieldsChangeTheProfile() {
        try (EditorHarness harness = EditorHarness.open(PROJECT, ProjectSettings.REF)) {
            Records.fields(DeviceProfile.class).forEach(group -> show(harness, group.key()));
            show(harness, "sound");
            harness.type("#field-clock-hz", "1773400");
            show(harness, "keys");
            harness.type("#field-cons", "77");
            show(harness, "calls");
            harness.type("#field-psg-tone", "beep");
            CheckBox noVoice = harness.find("#missing-cipher-say");
            harness.run(noVoice::fire);

            assertThat(profile(harness).sound().clockHz()).isEqualTo(1_773_400);
            assertThat(profile(harness).keys().codeOf("cons")).isEqualTo(77);
            assertThat(profile(harness).calls().nameOf("psg-tone")).isEqualTo("beep");
            assertThat(profile(harness).calls().missing()).containsExactly("cipher-say");

            harness.act("Reset this page");
            assertThat(profile(harness).calls()).isEqualTo(DeviceProfile.Calls.DEFAULT);
            assertThat(noVoice.isSelected()).isFalse();
        }
    }

    @Test
    void theCallsFieldsAreNotRewrittenWhileTheyAreTypedIn() {
        try (EditorHarness harness = EditorHarness.open(PROJECT, ProjectSettings.REF)) {
            show(harness, "calls");
            harness.type("#field-psg-tone", "beep");
            harness.type("#field-psg-tone", "");
            assertThat(harness.<TextField>find("#field-psg-tone").getText()).isEmpty();
            assertThat(profile(harness).calls().nameOf("psg-tone")).isEqualTo("psg-tone");

            String others = "#field-other-calls-which-the-emulated-deck-accepts-and-ignores";
            harness.type(others, "blit ");
            assertThat(harness.<TextField>find(others).getText()).isEqualTo("blit ");
            assertThat(profile(harness).calls().ignored()).containsExactly("blit");
        }
    }

    @Test
    void oneActionAdoptsACartsRulesAndOneUndoesIt(@TempDir Path folder) throws IOException {
        DeviceProfile.Cartridge theirs = new DeviceProfile.Cartridge(Checksum.HEADER, false, "{name}.kn86", "");
        Path file = Files.write(folder.resolve("theirs.kn86"), Container.write(1, "X", "(sprite-draw 1)", theirs));
        try (EditorHarness harness = EditorHarness.open(PROJECT, ProjectSettings.REF)) {
            harness.run(() -> new CartLesson(harness).inspect(file, DeviceProfile.DEFAULT));
            EditorHarness.await(
                    () -> harness.robot().lookup("#adopt").tryQuery().isPresent());
            harness.run(harness.robot().lookup("#adopt").queryAs(Button.class)::fire);
            assertThat(profile(harness).cartridge()).isEqualTo(theirs);
            assertThat(profile(harness).calls().ignored()).containsExactly("sprite-draw");
            harness.undo();
            assertThat(profile(harness)).isEqualTo(DeviceProfile.DEFAULT);
        }
    }

    private static void show(EditorHarness harness, String group) {
        ListView<String> groups = harness.find("#profile-groups");
        harness.run(() -> groups.getSelectionModel().select(group));
    }

    private static DeviceProfile profile(EditorHarness harness) {
        return harness.asset(ProjectSettings.class).device();
    }
}
