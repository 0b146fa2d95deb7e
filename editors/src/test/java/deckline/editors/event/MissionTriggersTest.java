package deckline.editors.event;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.event.Condition;
import deckline.content.event.MissionTrigger;
import deckline.content.game.Level;
import deckline.content.project.Starter;
import deckline.editors.kit.EditorHarness;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import org.junit.jupiter.api.Test;

class MissionTriggersTest {
    private static final AssetRef LEVEL = AssetRef.of(Level.class, "detour");

    @Test
    void aTriggerIsWrittenInThePanelWithEachChoiceExplainedAndUndone() {
        try (EditorHarness studio = EditorHarness.open(Starter.project(), LEVEL)) {
            studio.act("Add trigger");
            studio.choose("#field-on-event", "reverse");
            studio.run(studio.<Button>find("#add-condition")::fire);
            studio.choose("#field-value", "moves");
            studio.type("#field-at-least", "3");
            studio.run(() -> studio.<TextArea>find("#field-show-a-hint").setText("Turned at {moves}."));
            studio.run(() -> studio.<TextArea>find("#field-say-lines").setText("one.\n\ntwo.\n"));

            assertThat(studio.asset(Level.class).triggers())
                    .containsExactly(new MissionTrigger(
                            "reverse",
                            List.of(new Condition("moves", 3, Condition.MOST)),
                            true,
                            "Turned at {moves}.",
                            List.of("one.", "two."),
                            null,
                            List.of()));
            assertThat(studio.<Label>find(".meaning").getText()).isEqualTo("The list is turned round.");

            studio.act("Duplicate trigger");
            studio.act("Delete trigger");
            assertThat(studio.asset(Level.class).triggers()).hasSize(1);
            while (studio.undoSteps() > 0) {
                studio.undo();
            }
            assertThat(studio.asset(Level.class).triggers()).isEmpty();
        }
    }
}
