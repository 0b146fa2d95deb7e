package deckline.games.icebreaker.cart;

import static deckline.games.icebreaker.cart.Chains.BUILDER;
import static deckline.games.icebreaker.cart.Chains.STARTER;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.event.MissionTrigger;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.GrammarKind;
import deckline.content.json.Json;
import deckline.content.json.Records;
import deckline.content.machine.Machine;
import deckline.content.replay.Replay;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.exporters.check.Checker;
import deckline.exporters.grammar.VoiceLog;
import deckline.exporters.machine.Audition;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.IceBreaker;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A chain's triggers and the voice, on the exported cart. */
class ChainTriggersTest {
    private static final Launch FIRST = Launch.DEFAULT.withMission(1);
    private static final String JUNK = "J J J J";

    private static Project with(Chain chain, String triggers) {
        List<MissionTrigger> read = Json.readList(triggers.replace('\'', '"'), MissionTrigger.class);
        return Chains.startingWith(Records.with(chain, "/triggers", read));
    }

    private static Deck deck(String triggers) {
        return Chains.deck(with(Chains.of(JUNK, JUNK, JUNK), triggers), FIRST);
    }

    private static String hintAfter(Deck deck, String keys) {
        deck.play(Input.parse(keys));
        List<String> rows = deck.frame().text();
        return rows.get(65).contains("★") ? rows.get(67).substring(2, 68).strip() : "";
    }

    private static List<String> heard(Project project, String keys) {
        Replay replay = Records.with(STARTER.get(Replay.class, "first-lesson-win"), "/keys", keys);
        return VoiceLog.of(BUILDER, project, replay, deck -> {}).stream()
                .map(VoiceLog.Line::text)
                .toList();
    }

    @Test
    void aHintComesOnceWhenItsConditionsHoldAndThenFades() {
        Deck deck =
                deck("[{'on': 'move', 'when': [{'value': 'zone', 'min': 2}], 'hint': 'Zone {zone}, {ice}. {oops}'}]");

        assertThat(hintAfter(deck, "eval cdr")).isEmpty();
        assertThat(hintAfter(deck, "cdr")).isEqualTo("Zone 2, junk. {oops}");
        assertThat(hintAfter(deck, "cdr")).isEqualTo("Zone 2, junk. {oops}");
        assertThat(hintAfter(deck, "cdr cdr")).isEmpty();
    }

    @Test
    void aTriggerThatIsNotOnceFiresEachTimeAndTwoHintsWaitTheirTurn() {
        Deck deck = deck("[{'on': 'jack-in', 'hint': 'One'}, {'on': 'jack-in', 'hint': 'Two'},"
                + "{'on': 'move', 'once': false, 'hint': 'At {zone}'}]");

        assertThat(hintAfter(deck, "eval beat")).isEqualTo("One");
        assertThat(hintAfter(deck, "info")).isEqualTo("Two");
        assertThat(hintAfter(deck, "cdr")).isEqualTo("At 1");
        assertThat(hintAfter(deck, "cdr")).isEqualTo("At 2");
    }

    @Test
    void whatHasFiredStaysFiredAcrossAHotSwapButNotIntoTheNextRun() {
        Deck deck = Chains.deck(
                with(Chains.of(JUNK, JUNK, JUNK), "[{'on': 'cut', 'hint': 'Cut'}, {'on': 'move', 'hint': 'Moved'}]"),
                FIRST);

        assertThat(hintAfter(deck, "eval cons")).isEqualTo("Cut");
        assertThat(hintAfter(deck, "swap cons")).isEmpty();
        assertThat(hintAfter(deck, "cdr")).isEqualTo("Moved");
        deck.play(Input.parse("back eval"));
        deck.accept(FIRST.contract());
        assertThat(hintAfter(deck, "eval cons")).isEqualTo("Cut");
    }

    @Test
    void aTriggerSaysLinesAndChangesTheMusicEvenOnATurnWithAnotherCue() {
        Project project = with(
                Chains.of("B J J J", JUNK, JUNK),
                "[{'on': 'cut', 'say': ['so.', '{system-name}.'], 'music': 'flatline'}]");
        Project voiceless = project.with(IceBreaker.ID, Records.with(Chains.CART, "/grammar", null));
        Deck deck = Chains.deck(voiceless, FIRST);
        deck.play(Input.parse("eval cons"));
        String system =
                voiceless.get(Chain.class, "first-lesson").systems().get(0).name();

        assertThat(deck.voice().settled().rows().subList(1, 3))
                .containsExactly(system.toLowerCase(Locale.ROOT) + ".", "so.");
        assertThat(Audition.stateOf(
                        deck, BUILDER.build(voiceless, IceBreaker.ID).symbols()))
                .hasValue(STARTER.get(Machine.class, IceBreaker.ID).indexOf("flatline"));
    }

    @Test
    void mistakesAreReportedAtTheirFields() {
        Project project = with(
                Chains.of(JUNK, JUNK, JUNK),
                "[{'on': 'swep', 'hint': '{zoen}', 'music': 'loud', 'when': [{'value': 'ice', 'is': 'blak'}]},"
                        + "{'on': 'cut', 'hint': '" + "long ".repeat(30) + "'}, {'on': 'cut', 'say': ['"
                        + "x".repeat(30) + "{zone}']}]");

        assertThat(new Checker(BUILDER).verdict(project, IceBreaker.ID).problems())
                .filteredOn(problem -> problem.pointer().startsWith("/triggers"))
                .extracting(Problem::pointer)
                .containsExactlyInAnyOrder(
                        "/triggers/0/on",
                        "/triggers/0/when/0/is",
                        "/triggers/0/hint",
                        "/triggers/0/music",
                        "/triggers/1/hint",
                        "/triggers/2/say/0");
    }

    @Test
    void aNewGrammarAlreadyGivesAdviceAndMarksJackingInWasteAndContact() {
        Grammar fresh = new GrammarKind().blank("Fresh", STARTER, IceBreaker.ID);
        Project project = Chains.startingWith(Chains.of("B J J J", JUNK, JUNK)).with(IceBreaker.ID, fresh);

        assertThat(Validation.of(project, AssetRef.of(Grammar.class, IceBreaker.ID)))
                .isEmpty();
        assertThat(heard(project, "pad-1 eval info:double apply cons"))
                .anyMatch(line -> line.startsWith("in. "))
                .containsSubsequence("black ice. one touch wakes it.", "ghost. wasted.", "black ice. it saw.");
    }

    @Test
    void theStarterVoiceFollowsTheTraceAllTheWayUp() {
        List<String> said =
                heard(Chains.startingWith(Chains.of("B J J J", JUNK, JUNK)), "eval cons cdr" + " cdr car".repeat(45));

        assertThat(said)
                .anyMatch(line -> line.matches("trace 8\\d\\."))
                .anyMatch(line -> line.matches("9\\d\\. at the door\\."));
    }

    @Test
    void theStarterVoiceNamesOnlyWhatIsThereAndSeldomRepeatsItself() {
        for (String mission : Chains.CART.missions()) {
            Replay replay = STARTER.get(Replay.class, mission + "-win");
            Chain chain = Chains.starter(mission);
            List<VoiceLog.Line> lines = VoiceLog.of(BUILDER, STARTER, replay, deck -> {});
            for (VoiceLog.Line line : lines) {
                int system = (int) replay.inputs().subList(0, line.input()).stream()
                        .filter(input -> input.word().equals("link"))
                        .count();
                List<String> elsewhere = chain.systems().stream()
                        .filter(other -> !other.equals(chain.systems().get(system)))
                        .map(other -> other.name().toLowerCase(Locale.ROOT))
                        .collect(Collectors.toCollection(ArrayList::new));
                Stream.of("junk", "red", "hunter", "black")
                        .filter(ice -> chain.systems().stream()
                                .flatMap(each -> each.zones().stream())
                                .noneMatch(zone -> zone.ice().equals(ice)))
                        .forEach(elsewhere::add);
                assertThat(line.text()).doesNotContainPattern("\\b(" + String.join("|", elsewhere) + ")\\b");
                assertThat(line.source()).as(line.text()).isPresent();
            }
            assertThat(lines.stream().map(VoiceLog.Line::text).distinct().count() * 4)
                    .as(mission)
                    .isGreaterThanOrEqualTo(3L * lines.size());
        }
    }
}
