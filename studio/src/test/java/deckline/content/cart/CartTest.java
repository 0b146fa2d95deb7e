package deckline.content.cart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.asset.Validation;
import deckline.content.game.TuningField;
import deckline.content.game.TuningTable;
import deckline.content.history.Edit;
import deckline.content.json.Records;
import deckline.content.project.AssetText;
import deckline.content.project.Starter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CartTest {
    private static final Project STARTER = Starter.project();
    private static final AssetRef REF = AssetRef.of(Cart.class, "ice-breaker");
    private static final Cart CART = (Cart) STARTER.get(REF);

    @Test
    void aValueSetBackToTheStandardLeavesTheFile() {
        TuningField field = Game.stock(CART.game()).tuning().get(0);
        TuningTable grain = Game.stock(CART.game()).tables().get(0);
        Cart changed = CART.withTuning(field, 5).withCell(grain, "ghost", "junk", "wasted");
        assertThat(changed.tuned(field)).isEqualTo(5);
        assertThat(changed.tuned(grain, "ghost", "junk")).isEqualTo("wasted");
        assertThat(changed.withTuning(field, field.standard()).withCell(grain, "ghost", "junk", "clean"))
                .isEqualTo(CART);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "tuning": {"treshold": 3}                          | /tuning/treshold           | did you mean "threshold"?
            "tuning": {"THRESHOLD": 0}                         | /tuning/threshold          | it must be from 1 to 9
            "tables": {"grain": {"Ghost": {"red": "nosy"}}}    | /tables/grain/ghost/red    | did you mean "noisy"?
            "capability": "two words"                          | /capability                | does not fit the header
            "grammar": "none"                                  | /grammar                   | there is no grammar "none"
            "declarations": {"contributions": {"verbs": ["A) (B"]}} | /declarations/contributions/verbs/0 | is not a Lisp name
            """)
    void reportsAMistakeAtItsField(String fields, String pointer, String message) {
        Asset cart = AssetText.read(
                REF.kind(),
                "{\"name\": \"C\", \"game\": \"ICE-Breaker\", \"cartId\": 7, \"missions\": [\"kraken\"], " + fields
                        + "}");
        assertThat(Validation.of(STARTER.with(REF, cart), REF)).singleElement().satisfies(problem -> {
            assertThat(problem.pointer()).isEqualTo(pointer);
            assertThat(problem.message()).contains(message);
        });
    }

    @Test
    void aWarningCanBeDismissedAndStaysSoThroughARename() {
        Project project = STARTER.with(REF, Records.with(CART, "/missions/-", "kraken"));
        Problem twice = Validation.of(project, REF).get(0);
        assertThat(twice.toString()).endsWith("warning: the mission \"kraken\" is listed twice");
        project = project.with(ProjectSettings.REF, project.settings().dismiss(twice));
        assertThat(Validation.of(project.with(Edit.rename(project, REF, "other").assets()), REF.withId("other")))
                .isEmpty();
    }

    @Test
    void cartsThatShareAModuleOrABitAreWarnedUntilTheyAreSetApart() {
        Cart twin = Records.with(CART, "/cartId", new CartId(2));
        AssetRef ref = REF.withId("night-jobs");
        assertThat(Validation.of(STARTER.with(ref, twin), ref))
                .noneMatch(Problem::isError)
                .extracting(Problem::pointer)
                .containsExactly("/declarations/capabilities/module", "/declarations/capabilities/bit");

        Cart apart = new MissionControl(STARTER, ref.id()).apart(twin);
        assertThat(apart.declarations().capabilities())
                .extracting("module", "bit")
                .containsExactly("night-jobs", 2);
        assertThat(Validation.of(STARTER.with(ref, apart))).isEmpty();
        assertThat(new MissionControl(STARTER, ref.id()).apart(apart)).isEqualTo(apart);
    }

    @Test
    void aNewCartInAnEmptyProjectLeavesThePackInItsModuleAndBit() {
        assertThat(new MissionControl(Project.empty(), "mine")
                        .apart(CART)
                        .declarations()
                        .capabilities())
                .extracting("module", "bit")
                .containsExactly("mine", 2);
    }

    @Test
    void eachDuplicateOfACartGetsItsOwnCartIdModuleAndBit() {
        Project once = STARTER.with(Edit.duplicate(STARTER, REF, "first").assets());
        Project twice = once.with(Edit.duplicate(once, REF, "second").assets());

        assertThat(Validation.of(twice)).isEmpty();
        assertThat(twice.get(REF)).isEqualTo(CART);
        assertThat(twice.get(Cart.class, "second").missions()).isEqualTo(CART.missions());
    }

    @Test
    void aCartWhoseIdIsNoLispNameOrThatFindsNoFreeBitStillGetsAModule() {
        Project project = STARTER;
        for (int n = 1; n <= 25; n++) {
            project = project.with("" + n, new MissionControl(project, "" + n).apart(CART));
        }
        assertThat(project.get(Cart.class, "24").declarations().capabilities())
                .extracting("module", "bit")
                .containsExactly("cart-25", 1 << 24);
        assertThat(project.get(Cart.class, "25").declarations().capabilities())
                .extracting("module", "bit")
                .containsExactly("cart-26", 1);
    }

    @Test
    void aCartIdTakesAllThirtyTwoBits() {
        assertThat(CartId.parse("4294967295"))
                .isEqualTo(CartId.parse("0Xffffffff"))
                .hasToString("0xFFFFFFFF");
        assertThatThrownBy(() -> CartId.parse("0x100000000")).hasMessageContaining("is not a cart id");
    }
}
