package deckline.content.asset;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.json.Records;
import deckline.engine.profile.Cipher;
import org.junit.jupiter.api.Test;

class ProjectSettingsTest {
    @Test
    void weightsForABeatThatTheDeckLacksAreWarnedOf() {
        ProjectSettings settings = Records.with(
                ProjectSettings.named("P"), "/device/cipher/beats/debreif", new Cipher.Modes(1, 0, 0, 0, 0));
        assertThat(Validation.of(Project.empty().with(ProjectSettings.REF, settings)))
                .singleElement()
                .asString()
                .contains("warning: the deck has no beat \"debreif\"", "did you mean \"debrief\"?");
    }
}
