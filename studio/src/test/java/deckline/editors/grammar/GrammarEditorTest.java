package deckline.editors.grammar;

import static deckline.editors.kit.EditorHarness.rows;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.event.MissionTrigger;
import deckline.content.event.Triggered;
import deckline.content.grammar.Alternative;
import deckline.content.grammar.Deltas;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.Symbols;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.editors.kit.EditorHarness;
import deckline.editors.kit.bench.Playback;
import deckline.engine.cipher.Affect;
import deckline.engine.cipher.Beat;
import deckline.engine.cipher.Derivation;
import deckline.engine.cipher.Mode;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.exporters.grammar.VoiceLog;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class GrammarEditorTest {
    private static final AssetRef ICE = AssetRef.of(Grammar.class, "ice-breaker");
    private static final Project PROJECT = Starter.project();
    private static final Grammar START = PROJECT.get(Grammar.class, "ice-breaker");

    private static EditorHarness openAt(String pointer) {
        EditorHarness studio = EditorHarness.open(PROJECT, ICE);
        studio.run(() -> studio.open(ICE, pointer));
        return studio;
    }

    private static @Nullable Object at(EditorHarness studio, String pointer) {
        return Records.get(studio.asset(Grammar.class), pointer);
    }

    @Test
    void aBraceOffersNamesAndTheSampleFollowsTheEdit() {
        try (EditorHarness studio = openAt("/productions/mode-drift/0/text")) {
            TextField text = studio.find("#field-alternative-1");
            studio.run(() -> text.replaceText(0, text.getLength(), "zz {verb"));
            studio.press(KeyCode.DOWN, KeyCode.ENTER);
            assertThat(at(studio, "/productions/mode-drift/0/text")).isEqualTo("zz {verb-past-participle}");

            ListView<Preview.Tick> sample = studio.find("#sample");
            EditorHarness.await(() -> sample.getItems().stream()
                    .anyMatch(tick -> tick.utterance().text().matches("zz \\w+ed")));
            studio.run(() -> sample.getSelectionModel().select(0));
            TreeView<Derivation> tree = studio.find("#derivation");
            assertThat(EditorHarness.fx(() -> tree.getRoot().getValue().text()))
                    .isEqualTo(rows(sample::getItems).get(0).utterance().fragment());
        }
    }

    @Test
    void aPoolTakesARowOrAPastedColumnAndDeletesItsSelection() {
        try (EditorHarness studio = openAt("/pools/object")) {
            List<String> before = START.pools().get("object");
            studio.type("#add-words", "vault, cold store");
            studio.run(() -> studio.editor().editor().paste("mesh\r\nspool\r\n"));
            assertThat(studio.asset(Grammar.class).pools().get("object"))
                    .startsWith(before.toArray(String[]::new))
                    .hasSize(before.size() + 4)
                    .endsWith("vault", "cold store", "mesh", "spool");
            studio.run(() -> studio.open(ICE, "/pools/object/0"));
            studio.press(KeyCode.DELETE);
            assertThat(at(studio, "/pools/object/0")).isEqualTo(before.get(1));
        }
    }

    @Test
    void renamingUpdatesUsesRefusesATakenNameAndUndoes() {
        try (EditorHarness studio = openAt("/pools/affect-word")) {
            studio.act("Find uses of symbol");
            assertThat(studio.said()).containsExactly("affect-word is used in 2 places");
            studio.type("#entry-name", "subject");
            assertThat(studio.undoSteps()).isZero();
            studio.type("#entry-name", "ice/mood");
            assertThat(Symbols.uses(studio.asset(Grammar.class), "ice/mood")).hasSize(2);
            studio.undo();
            assertThat(studio.asset(Grammar.class)).isEqualTo(START);
            assertThat(studio.<TextField>find("#entry-name").getText()).isEqualTo("affect-word");
        }
    }

    @Test
    void aProductionIsCopiedPastedUnderAFreeNameAndDeleted() {
        try (EditorHarness studio = openAt("/productions/ice-breaker~1ice-class")) {
            studio.run(() -> studio.editor().editor().duplicate());
            assertThat(at(studio, "/productions/ice-breaker~1ice-class-2"))
                    .isEqualTo(START.productions().get("ice-breaker/ice-class"));
            studio.run(studio.<ListView<Entry>>find("#contents")::requestFocus);
            studio.press(KeyCode.DELETE);
            assertThat(studio.asset(Grammar.class)).isEqualTo(START);
        }
    }

    @Test
    void aPastedLispBlockJoinsTheGrammar() {
        try (EditorHarness studio = openAt("/name")) {
            studio.run(() -> studio.editor().editor().paste("(:mode-drift -> (4 “rain.”))"));
            assertThat(at(studio, "/productions/mode-drift/4")).isEqualTo(new Alternative(4, "rain."));
        }
    }

    @Test
    void biasesStylesEventTypesAndMomentsAreEditedInPlace() {
        try (EditorHarness studio = openAt("/biases")) {
            studio.type("#field-idle-drift", "−0,15");
            studio.type("#field-phase-transition-reflect", "");
            studio.run(() -> studio.open(ICE, "/styles"));
            studio.type("#field-idle-certainty", "-64");
            studio.run(() -> studio.open(ICE, "/eventTypes"));
            studio.run(studio.<CheckBox>find("#egress-tense")::fire);
            studio.run(() -> studio.open(ICE, "/moments/hunter-spawn"));
            studio.type("#field-lines", "perimeter. awake.\nrun.");

            Grammar grammar = studio.asset(Grammar.class);
            assertThat(grammar.biases())
                    .containsEntry(Beat.IDLE, Map.of(Mode.DRIFT, -0.15))
                    .doesNotContainKey(Beat.PHASE_TRANSITION);
            assertThat(grammar.styles()).containsEntry(Beat.IDLE, new Deltas(0, -64, 0));
            assertThat(grammar.eventTypes()).containsEntry("egress", List.of(Affect.TENSE, Affect.SIGNIFICANT));
            assertThat(at(studio, "/moments/hunter-spawn/lines")).isEqualTo(List.of("perimeter. awake.", "run."));
        }
    }

    @Test
    void aRefusedWordStaysInItsFieldToBeMended() {
        try (EditorHarness studio = openAt("/pools/object")) {
            studio.type("#add-words", "\"vault, cold");
            assertThat(studio.said()).singleElement().asString().startsWith("Add words was not changed");
            assertThat(studio.<TextField>find("#add-words").getText()).isEqualTo("\"vault, cold");
            assertThat(studio.undoSteps()).isZero();
        }
    }

    @Test
    void theKeyboardGoesOnFromANewNameAndStaysWhereItWasPutWhenThePageIsReplaced() {
        try (EditorHarness studio = openAt("/pools/object")) {
            studio.act("Add pool");
            studio.type("#entry-name", "ice/tools");
            assertThat(focused(studio)).isEqualTo("add-words");

            TextField name = studio.find("#entry-name");
            studio.run(() -> {
                name.requestFocus();
                name.setText("ice/kit");
                studio.editor().view().lookup("#words").requestFocus();
            });
            assertThat(at(studio, "/pools/ice~1kit")).isEqualTo(List.of());
            assertThat(focused(studio)).isEqualTo("words");
        }
    }

    private static String focused(EditorHarness studio) {
        studio.run(() -> {});
        return EditorHarness.fx(() -> studio.window().getScene().getFocusOwner().getId());
    }

    @Test
    void aRefusedEventTypeStaysInItsFieldToBeMended() {
        try (EditorHarness studio = openAt("/eventTypes")) {
            studio.type("#add-event", "ice crack");
            assertThat(studio.said()).singleElement().asString().startsWith("New event type was not changed");
            assertThat(studio.<TextField>find("#add-event").getText()).isEqualTo("ice crack");
        }
    }

    @Test
    void aNewMomentIsChosenFromTheGamesOwn() {
        try (EditorHarness studio = openAt("/moments/lockout")) {
            studio.run(() -> studio.edit(
                    "Remove",
                    null,
                    project -> project.with(ICE, Records.with(project.get(ICE), "/moments", Map.of()))));

            studio.act("Add moment…");
            studio.run(() -> studio.robot().lookup(".button").queryAllAs(Button.class).stream()
                    .filter(button -> button.getText().equals("lockout"))
                    .findFirst()
                    .orElseThrow()
                    .fire());

            assertThat(studio.asset(Grammar.class).moments()).containsOnlyKeys("lockout");
            assertThat(focused(studio)).isEqualTo("field-lines");
        }
    }

    @Test
    void theTranscriptFollowsTheRunOnTheDeck() {
        try (EditorHarness studio = openAt("/productions/mode-drift")) {
            studio.run(() -> studio.showPanel("Transcript"));
            TableView<VoiceLog.Line> table = studio.find("#transcript");
            studio.run(() -> studio.deck()
                    .play(new Playback.Request("ice-breaker", null, Launch.DEFAULT.withMission(1), List.of())));
            EditorHarness.await(() -> !table.getItems().isEmpty());
            studio.run(() -> studio.deck().session().send(Input.parse("eval").get(0)));

            EditorHarness.await(
                    () -> table.getItems().stream().anyMatch(line -> line.key().equals("eval")));
            assertThat(rows(table::getItems))
                    .last()
                    .extracting(VoiceLog.Line::origin)
                    .isEqualTo("moment jack-in");
        }
    }

    @Test
    void aLineOfAReplaysTranscriptLeadsToItsVariant() {
        try (EditorHarness studio = openAt("/productions/mode-drift")) {
            studio.run(() -> studio.showPanel("Transcript"));
            ComboBox<String> runs = studio.find("#transcript-run");
            TableView<VoiceLog.Line> table = studio.find("#transcript");
            EditorHarness.await(() -> runs.getItems().contains("first-lesson-win"));
            studio.run(() -> runs.setValue("first-lesson-win"));
            EditorHarness.await(() -> !table.getItems().isEmpty());
            studio.run(() -> {
                table.getSelectionModel().select(0);
                table.requestFocus();
            });
            studio.press(KeyCode.ENTER);

            EditorHarness.await(() -> table.getScene().getFocusOwner() instanceof TextArea);
            assertThat(((TextArea) table.getScene().getFocusOwner()).getText())
                    .startsWith(rows(table::getItems).get(0).text());
        }
    }

    @Test
    void thePanelsListEveryLineAndStepThroughAScript() {
        try (EditorHarness studio = openAt("/productions/mode-drift")) {
            studio.run(() -> studio.showPanel("Voice analysis"));
            ListView<Integer> lines = studio.find("#lines");
            EditorHarness.await(() -> lines.getItems().size() == 4);

            studio.run(() -> studio.showPanel("Rehearsal"));
            TextArea script = studio.find("#script");
            studio.run(() -> script.setText("moment hot-swap\ndance"));
            assertThat(studio.<Label>find("#rehearsal-status").getText()).startsWith("line 2: there is no step");
            studio.run(() -> script.setText("moment hot-swap"));
            studio.run(studio.<Button>find("#rehearsal-step")::fire);
            assertThat(rows(studio.<ListView<String>>find("#stack")::getItems)).startsWith("hold.", "swap.");
        }
    }

    @Test
    void theSampleSpeaksWhenTheGrammarIsTooLargeAndSomeLinesExplode() {
        Grammar grammar = Grammar.of(
                "Large",
                Map.of(
                        "subject",
                        IntStream.range(0, 5000).mapToObj(n -> "word" + n).toList()),
                Map.of(
                        "mode-observe",
                        List.of(new Alternative(1, "{subject}"), new Alternative(1, "{subject}".repeat(200)))));
        try (EditorHarness studio = EditorHarness.open(PROJECT.with(ICE, grammar), ICE)) {
            ListView<Preview.Tick> sample = studio.find("#sample");
            EditorHarness.await(() -> !sample.getItems().isEmpty());
            assertThat(rows(sample::getItems))
                    .anyMatch(tick -> tick.utterance().text().startsWith("word"));
        }
    }

    @Test
    void aRenamedPoolIsFollowedByTriggersUnlessAnotherCartStillNeedsTheOldName() {
        Cart cart = PROJECT.get(Cart.class, "ice-breaker");
        AssetRef own = cart.mission("kraken");
        AssetRef shared = cart.mission("undertow");
        List<MissionTrigger> triggers = List.of(new MissionTrigger(
                "", List.of(), true, "A {object}.", List.of("{object} {{object}}"), null, List.of()));
        Project project = PROJECT.with(own, Records.with(PROJECT.get(own), "/triggers", triggers))
                .with(shared, Records.with(PROJECT.get(shared), "/triggers", triggers))
                .with("other", Records.with(Cart.of("Other", cart.game(), List.of(shared.id())), "/grammar", "takezo"));
        try (EditorHarness studio = EditorHarness.open(project, ICE)) {
            studio.run(() -> studio.open(ICE, "/pools/object"));
            studio.type("#entry-name", "ice/thing");

            Project renamed = studio.project().getValue();
            assertThat(((Triggered) renamed.get(own)).triggers().get(0).texts().values())
                    .containsExactly("A {ice/thing}.", "{ice/thing} {{object}}");
            assertThat(renamed.get(shared)).isEqualTo(project.get(shared));
            assertThat(studio.undoSteps()).isOne();
        }
    }
}
