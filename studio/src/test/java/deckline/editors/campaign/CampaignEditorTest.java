package deckline.editors.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.campaign.Campaign;
import deckline.content.campaign.Campaign.Link;
import deckline.content.campaign.Campaign.Node;
import deckline.content.campaign.Outcome;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.editors.kit.EditorHarness;
import deckline.editors.kit.look.Drawing;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CampaignEditorTest {
    private static final AssetRef REF = AssetRef.of(Campaign.class, "own");
    private static final Campaign BLANK = new Campaign("Own", "ice-breaker", List.of());
    private static final Project PROJECT = Starter.project()
            .with(REF, BLANK)
            .with(
                    "own",
                    Records.with(
                            Cart.of("Own", "ice-breaker", List.of("first-lesson", "night-shift")), "/campaign", "own"));

    private final EditorHarness harness = EditorHarness.open(PROJECT, REF);

    @AfterEach
    void close() {
        harness.close();
    }

    private List<Node> nodes() {
        return harness.asset(Campaign.class).nodes();
    }

    private void awaitOnDeck(String text) {
        EditorHarness.await(() -> String.join(
                        "\n", harness.deck().session().frameProperty().get().text())
                .contains(text));
    }

    @Test
    void aDragLinksTwoMissionsAsOneStepAndTheLinkCanWaitForAnotherOutcome() {
        Drawing graph = harness.find("#campaign-graph");
        EditorHarness.await(() -> graph.getWidth() > 0 && !graph.isNeedsLayout());
        double middle = graph.getWidth() / 2;

        harness.drag(
                graph,
                graph.localToScene(middle - 80, 25),
                graph.localToScene(middle, 30),
                graph.localToScene(middle + 80, 25));
        assertThat(harness.undoSteps()).isEqualTo(1);
        harness.choose("#field-after", "A loss");

        assertThat(nodes().get(1).needs()).containsExactly(new Link("first-lesson", Outcome.LOSS));
        harness.run(harness.editor().editor()::delete);
        assertThat(nodes().get(1).needs()).isEmpty();
    }

    @Test
    void aPageOfALockedMissionShowsOnTheDeckAsItIsTyped() {
        harness.run(() -> harness.deck().following().set(true));
        harness.act("Link in the board's order");
        assertThat(nodes()).extracting(Node::id).containsExactly("first-lesson", "night-shift", "Ending");
        harness.run(harness.<Drawing>find("#campaign-graph")::requestFocus);
        harness.press(KeyCode.DOWN);
        harness.press(KeyCode.DOWN);

        harness.act("Add a page after");
        harness.type("#field-text", "The lights go out.");

        assertThat(nodes().get(1).pages()).extracting("after").containsExactly(Outcome.WIN);
        awaitOnDeck("The lights go out.");
        harness.run(() -> harness.open(REF, "/nodes/1"));
        harness.act("Play from here");
        awaitOnDeck("PAYROLL");
    }
}
