package deckline.exporters.replay;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.content.json.Json;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.content.replay.Replay;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.deck.MissionResult.Outcome;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.check.Checker;
import deckline.games.icebreaker.chain.Chain;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReplayCheckTest {
    private static final CartBuilder BUILDER = new CartBuilder();
    private static final String ZONE = "{\"ice\": \"junk\", \"threshold\": 3, \"cadence\": 60}";
    private static final String SYSTEM = "{\"name\": \"S\", \"zones\": [%1$s, %1$s, %1$s, %1$s]}".formatted(ZONE);
    private static final Chain CHAIN = Json.read(
            "{\"name\": \"Easy\", \"kind\": \"penetrate\", \"threat\": 1, \"payout\": 1000, \"systems\": [%1$s, %1$s, %1$s]}"
                    .formatted(SYSTEM),
            Chain.class);
    private static final String CLEAR = " cons cons cons cdr".repeat(3) + " cons cons cons ";
    private static final String WIN = "eval" + CLEAR + "link" + CLEAR + "link" + CLEAR + "eval";

    private final Project bare =
            Project.empty().with("easy", CHAIN).with("cart", Cart.of("Cart", "ice-breaker", List.of("easy")));
    private final Project project = recorded(WIN);

    @Test
    void aRecordedRunPassesUntilAnEditChangesItsEnding() {
        assertThat(project.get(Replay.class, "run").outcome()).isEqualTo(Outcome.COMPLETE);
        assertThat(problems(project)).isEmpty();
        assertThat(problems(edited(project, "/name", "Renamed"))).isEmpty();
        assertThat(problems(edited(project, "/payout", 2000)))
                .singleElement()
                .asString()
                .contains("replays/run.replay.json", "should end complete for");
    }

    @Test
    void theFirstKeyThatAnEditAffectsIsNamed() {
        Project harder = edited(project, "/systems/1/zones/2/threshold", 1);
        assertThat(problems(harder)).singleElement().asString().contains("diverges at key 17 (link)");
    }

    @Test
    void aRunSavedPartWayIsJudgedByItsCourse() {
        Project partial = recorded("eval cons cons");
        assertThat(problems(partial)).isEmpty();
        assertThat(problems(edited(partial, "/systems/0/zones/0/threshold", 2)))
                .singleElement()
                .asString()
                .contains("key 3 (cons)");
    }

    @Test
    void aMissionThatLeftItsCartIsStillGuarded() {
        Project moved = project.with("other", CHAIN).with("cart", Cart.of("Cart", "ice-breaker", List.of("other")));
        assertThat(problems(moved)).isEmpty();
        assertThat(problems(edited(moved, "/payout", 2000))).hasSize(1);
    }

    @Test
    void aMissingMissionOrAnUnknownKeyIsAProblemAtItsField() {
        Replay broken =
                Records.with(Records.with(project.get(Replay.class, "run"), "/keys", "eval jump"), "/mission", "eazy");
        Project changed = project.with("run", broken);
        assertThat(Validation.of(changed, AssetRef.of(Replay.class, "run")))
                .extracting(Problem::pointer)
                .containsExactlyInAnyOrder("/mission", "/keys");
        assertThat(new ReplayCheck()
                        .run(new Checker(BUILDER).begin(changed, false))
                        .summary())
                .singleElement()
                .asString()
                .contains("1 not run");
    }

    @Test
    void aRunFromOtherRulesThatEndsDifferentlyIsOnlyAWarningAndIsRenewedInOneStep() {
        Replay saved = project.get(Replay.class, "run");
        Replay old = Records.with(Records.with(saved, "/rules", saved.rules() + 1), "/keys", "eval cons");
        Project outdated = project.with("run", old);

        assertThat(problems(outdated))
                .singleElement()
                .asString()
                .contains("warning: the replay was saved under later rules", "deckline renew");
        assertThat(Renewer.outdated(outdated)).containsExactly("run");

        Replay renewed = new Renewer(BUILDER, outdated).renew("run").replay().orElseThrow();
        assertThat(renewed.outcome()).isEqualTo(Outcome.COMPLETE);
        assertThat(renewed.rules()).isEqualTo(saved.rules());
        assertThat(problems(outdated.with("run", renewed))).isEmpty();
    }

    @Test
    void renewingKeepsTheKeysOfARunThatStillHoldsAndNeverTurnsALossIntoAWin() {
        Replay saved = project.get(Replay.class, "run");
        Replay old = Records.with(saved, "/rules", saved.rules() + 1);
        Replay lost = Records.with(Records.with(old, "/payout", null), "/outcome", Outcome.FAILED);

        assertThat(problems(project.with("run", old))).isEmpty();
        assertThat(new Renewer(BUILDER, project.with("run", old)).renew("run").replay())
                .contains(saved);
        assertThat(new Renewer(BUILDER, project.with("run", lost)).renew("run").replay())
                .isEmpty();
    }

    @Test
    void theStarterReplaysWereSavedUnderThePresentRules() {
        assertThat(Renewer.outdated(Starter.project())).isEmpty();
    }

    private Project recorded(String keys) {
        Replay run = Replay.of("Run", "cart", "easy", Launch.DEFAULT, Input.parse(keys));
        return bare.with("run", new Replayer(BUILDER, bare).run(run).accepted());
    }

    private static Project edited(Project project, String pointer, Object value) {
        return project.with("easy", Records.with(CHAIN, pointer, value));
    }

    private static List<Problem> problems(Project project) {
        return new ReplayCheck().run(new Checker(BUILDER).begin(project, false)).problems();
    }
}
