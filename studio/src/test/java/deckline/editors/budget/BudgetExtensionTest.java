package deckline.editors.budget;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.cart.CartId;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.editors.kit.EditorHarness;
import deckline.games.icebreaker.chain.ChainKind;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;

class BudgetExtensionTest {
    @Test
    void theGaugeFollowsAnEditAndAFailureReachesTheProblemList() {
        Project project = Starter.project()
                .without(AssetRef.of(Cart.class, "takezo"))
                .without(AssetRef.of(Cart.class, "tail-call"));
        try (EditorHarness bench = EditorHarness.on(project)) {
            Pane strip = (Pane) EditorHarness.fx(
                    () -> new BudgetExtension().statusItems(bench).get(0));
            EditorHarness.await(() -> !readings(strip).isEmpty());
            assertThat(EditorHarness.fx(() -> readings(strip)))
                    .singleElement()
                    .asString()
                    .matches("ICE Breaker \\d\\d%");

            bench.run(() -> bench.edit(
                    "Shrink the arena",
                    null,
                    now -> now.with(
                            ProjectSettings.REF, Records.with(now.settings(), "/device/memory/arenaObjects", 11_000))));

            EditorHarness.await(() -> readings(strip).get(0).matches("ICE Breaker · [\\d,]+ objects over"));
            assertThat(EditorHarness.fx(() -> bench.problems().getValue()))
                    .extracting(Problem::message)
                    .anyMatch(message -> message.contains("of 4,338 objects of arena. To save"));
        }
    }

    @Test
    void thePanelCallsCartsAndMissionsByTheirNamesAndKeepsItsCart() {
        Cart small = Cart.of("Small", "ice-breaker", List.of("lesson"));
        Project project = Project.empty()
                .with("lesson", new ChainKind().blank("A Lesson"))
                .with("a", small)
                .with("b", Records.with(Records.with(small, "/name", "Other"), "/cartId", new CartId(7)));
        try (EditorHarness bench = EditorHarness.on(project)) {
            bench.show(
                    EditorHarness.fx(() -> new BudgetExtension().panels(bench).get(0)));
            Node panel = bench.find("#budget-panel");
            ComboBox<CartBudget> carts = bench.find("#budget-cart");
            EditorHarness.await(() -> texts(panel).containsAll(List.of("Small", "A Lesson")));

            bench.run(() -> carts.getSelectionModel().selectLast());
            bench.run(() -> bench.edit(
                    "Rename",
                    null,
                    now -> now.with("b", Records.with(now.get(Cart.class, "b"), "/name", "Night Jobs"))));
            EditorHarness.await(() -> texts(panel).contains("Night Jobs"));
            assertThat(carts.getValue().id()).isEqualTo("b");
        }
    }

    private static List<String> texts(Node panel) {
        return panel.lookupAll("*").stream()
                .filter(Labeled.class::isInstance)
                .map(node -> ((Labeled) node).getText())
                .toList();
    }

    private static List<String> readings(Pane strip) {
        return strip.getChildren().stream()
                .map(node -> ((Button) node).getText())
                .toList();
    }
}
