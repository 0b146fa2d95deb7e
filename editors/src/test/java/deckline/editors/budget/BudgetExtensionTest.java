package deckline.editors.budget;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.editors.kit.EditorHarness;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;

class BudgetExtensionTest {
    @Test
    void theGaugeFollowsAnEditAndAFailureReachesTheProblemList() {
        Project project = Starter.project().without(AssetRef.of(Cart.class, "takezo"));
        try (EditorHarness bench = EditorHarness.on(project)) {
            Pane strip = (Pane) EditorHarness.fx(
                    () -> new BudgetExtension().statusItems(bench).get(0));
            EditorHarness.await(() -> !readings(strip).isEmpty());
            assertThat(EditorHarness.fx(() -> readings(strip)))
                    .singleElement()
                    .asString()
                    .matches("ice-breaker \\d\\d%");

            bench.run(() -> bench.edit(
                    "Shrink the arena",
                    null,
                    now -> now.with(
                            ProjectSettings.REF, Records.with(now.settings(), "/device/memory/arenaObjects", 11_000))));

            EditorHarness.await(() -> readings(strip).equals(List.of("ice-breaker does not run")));
            assertThat(EditorHarness.fx(() -> bench.problems().getValue()))
                    .extracting(Problem::message)
                    .anyMatch(message -> message.contains("filled the arena"));
        }
    }

    private static List<String> readings(Pane strip) {
        return strip.getChildren().stream()
                .map(node -> ((Button) node).getText())
                .toList();
    }
}
