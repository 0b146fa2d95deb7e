package deckline.exporters.budget;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.game.GameFile;
import deckline.content.json.Json;
import deckline.content.json.JsonText;
import deckline.content.json.Records;
import deckline.content.machine.Machine;
import deckline.content.machine.State;
import deckline.content.machine.Voice;
import deckline.content.project.NewGame;
import deckline.content.project.Starter;
import deckline.content.replay.Replay;
import deckline.engine.deck.Cost;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.machine.TrackRoom;
import deckline.exporters.replay.Replayer;
import deckline.psg.track.SoundCall;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class SurveyTest {
    private static final CartBuilder BUILDER = new CartBuilder();

    private static final String ICE = "ice-breaker";
    private static final String TAKEZO = "takezo";
    /** With one mission to a cart, which is quicker to tour. */
    private static final Project STARTER = firstMissions(Starter.project());

    private static final Map<String, Budget> STOCK = new ConcurrentHashMap<>();

    private static Project firstMissions(Project starter) {
        Project project = starter;
        for (String id : List.of(ICE, TAKEZO)) {
            Cart cart = project.get(Cart.class, id);
            project = project.with(
                    id, Records.with(cart, "/missions", cart.missions().subList(0, 1)));
        }
        return project;
    }

    private static Budget survey(Project project, String cart) {
        return Survey.of(BUILDER, project, BUILDER.build(project, cart), false);
    }

    private static Budget stock(String cart) {
        return STOCK.computeIfAbsent(cart, id -> survey(STARTER, id));
    }

    /** On a deck that leaves a cart this many objects. */
    private static Project withRoomFor(Project project, long objects) {
        DeviceProfile.Memory memory = project.profile().memory();
        return withMemory(project, "arenaObjects", memory.arenaObjects() - memory.cartObjects() + (int) objects);
    }

    private static Project withMemory(Project project, String field, int value) {
        return project.with(ProjectSettings.REF, Records.with(project.settings(), "/device/memory/" + field, value));
    }

    private static Project withEightBars() throws IOException {
        try (InputStream in = SurveyTest.class.getResourceAsStream("eight-bars.psg.json")) {
            ObjectNode json = (ObjectNode) JsonText.parse(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            return STARTER.with(TAKEZO, Json.read(json.<JsonNode>without(List.of("$schema", "format")), Machine.class));
        }
    }

    @Test
    void aStarterCartFitsWithItsMargins() {
        Budget budget = survey(Starter.project(), ICE);

        assertThat(budget.problems()).isEmpty();
        assertThat(budget.doubt()).isNull();
        assertThat(budget.trackRoom()).isGreaterThan(TrackRoom.USUAL.objects());
        assertThat(budget.missions())
                .extracting(Budget.Share::name)
                .isEqualTo(Starter.project().get(Cart.class, ICE).missions());
        assertThat(budget.parts()).extracting(Budget.Share::name).contains("missions", "sound", "grammar");
    }

    @Test
    void aThinMarginIsAWarningThatSaysWhatToCut() {
        Budget budget = survey(withRoomFor(STARTER, stock(ICE).arena().used() + Budget.SPARE_OBJECTS - 5), ICE);

        assertThat(budget.fits()).isTrue();
        assertThat(budget.problems().get(0).message()).contains("thin margin", "To save", "shorten the state");
    }

    @Test
    void aCartThatCannotEvenLoadIsToldHowMuchItLacks() {
        Budget cramped = survey(withRoomFor(STARTER, 1000), ICE);
        Budget stuffed =
                survey(withMemory(STARTER, "blobBytes", (int) stock(ICE).blobs().used() - 20_000), ICE);

        assertThat(cramped.fits()).isFalse();
        assertThat(cramped.problems().get(0).message()).contains("of 1,000 objects", "To save", "held by code");
        assertThat(stuffed.fits()).isFalse();
        assertThat(stuffed.problems().get(0).message()).contains("bytes of blobs", "To save");
    }

    @Test
    void eightBarsOfMusicAreAcceptedAndHeard() throws IOException {
        Project project = withEightBars();
        Budget budget = survey(project, TAKEZO);
        Heard heard = new Heard(project, "cdr cdr cdr pad-2 eval");

        assertThat(budget.fits()).isTrue();
        assertThat(heard.longestTrack).isGreaterThan(300);
        assertThat((long) heard.peak.objects())
                .isLessThanOrEqualTo(budget.arena().used());
    }

    @Test
    void aRefusalNamesTheStateToShortenAndByHowMuch() {
        Voice trill = Json.read(
                "{\"steps\": [{\"note\": \"C4\", \"seconds\": 80, \"arpeggio\": [0, 1], \"arpeggioSeconds\": 0.02}]}",
                Voice.class);
        Project project = STARTER.with(ICE, Machine.of("Trill", 20, State.of("trill", trill.aloneOn(0))));
        long needed = survey(project, ICE).arena().used();

        Budget budget = survey(withRoomFor(project, needed - 200), ICE);

        assertThat(budget.fits()).isFalse();
        assertThat(budget.problems().get(0).message())
                .containsPattern(
                        "To save \\d+ objects, shorten the state \".*\" of the machine ice-breaker by \\d+ objects \\(about");
        assertThat(budget.arena().left()).isBetween(-230L, -170L);
    }

    @Test
    void aPathThatTheTourDoesNotTakeStaysWithinTheBudget() {
        String win = Input.print(STARTER.get(Replay.class, "three-stones-win").inputs());

        assertThat((long) new Heard(STARTER, win + " link car eval").peak.objects())
                .isLessThanOrEqualTo(stock(TAKEZO).arena().used());
    }

    @Test
    void aGameWithNoTourIsMeasuredByItsReplaysAndSaysWhatTheyMissed() {
        Project own = NewGame.add(Project.empty(), "probe", "Probe");
        Replay run = Replay.of("Run", "probe", null, Launch.DEFAULT, Input.parse("pad-2 pad-6"));

        Budget.Doubt unplayed = survey(own, "probe").doubt();
        Budget played = survey(own.with("run", run), "probe");

        assertThat(unplayed.toString()).contains("measured, and not a bound", "only by its replays", "did not reach");
        assertThat(unplayed.unreached())
                .containsAll(played.doubt().unreached())
                .hasSizeGreaterThan(played.doubt().unreached().size());
        assertThat(played.handlers()).extracting(Budget.Handler::name).contains("The slowest key");
    }

    @Test
    void whatAGamesOwnLispKeepsOrBuildsCountsAsWorkingRoom() {
        String main = """
                (include "lib/firmware.lsp")
                (defvar *kept* nil)
                (defn grown (items count) (dotimes (i count) (set items (cons t items))) items)
                (defn game-key (key gesture)
                  (if (is key KEY-1) (set *kept* (grown *kept* 500)))
                  (if (is key KEY-2) (grown nil 1500))
                  (if (is key KEY-3) (while t nil)))
                (defn cart-init () (keys-start))
                (export cart-init)
                """;
        Project own = NewGame.add(Project.empty(), "probe", "Probe")
                .with(GameFile.ref("probe", GameFile.MAIN), new GameFile(main));
        Function<String, Project> playing =
                keys -> own.with("run", Replay.of("Run", "probe", null, Launch.DEFAULT, Input.parse(keys)));
        long idle = survey(playing.apply("pad-0"), "probe").arena().used();

        assertThat(survey(playing.apply("pad-1 pad-1 pad-2"), "probe").arena().used() - idle)
                .isBetween(2200L, 2600L);
        Project endless = playing.apply("pad-3");
        assertThat(new Replayer(BUILDER, endless)
                        .run(endless.get(Replay.class, "run"))
                        .fault())
                .contains("never to end");
    }

    /** The first mission of a Takezo cart, played on the metered deck. */
    private static final class Heard implements DeckListener {
        Cost peak = Cost.NONE;
        int longestTrack;

        Heard(Project project, String keys) {
            Deck deck = new Deck(
                    BUILDER.build(project, TAKEZO).container(),
                    project.profile(),
                    Launch.DEFAULT.withMission(1),
                    Engine.METERED,
                    this);
            deck.boot();
            deck.play(Input.parse(keys));
        }

        @Override
        public void handled(String handler, Cost cost) {
            peak = peak.max(cost);
        }

        @Override
        public void sounded(SoundCall call) {
            if (call instanceof SoundCall.Define define) {
                longestTrack = Math.max(longestTrack, define.track().rows().size());
            }
        }
    }
}
