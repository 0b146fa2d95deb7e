package deckline.exporters.machine;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.game.GameFile;
import deckline.content.grammar.Grammar;
import deckline.content.json.Records;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.State;
import deckline.content.machine.Step;
import deckline.content.machine.Voice;
import deckline.content.machine.score.Cost;
import deckline.content.machine.score.Passage;
import deckline.content.machine.score.Score;
import deckline.content.project.NewGame;
import deckline.content.project.Starter;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.exporters.cart.CartBuilder;
import deckline.psg.track.SoundCall;
import deckline.psg.track.Track;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the sound and voice libraries take of the arena, and what they do without it. */
class TrackRoomTest {
    private static final CartBuilder BUILDER = new CartBuilder();
    private static final String MAIN = """
            (include "lib/firmware.lsp")
            (include "lib/sound.lsp")
            (include "lib/voice.lsp")
            (defvar *hoard* nil)
            (defn game-key (key gesture)
              (cond ((is key KEY-1) (sound-resume 0))
                    ((is key KEY-2)
                     (let cushion nil)
                     (dotimes (i 400) (set cushion (cons t cushion)))
                     (try (fn () (let held cushion) (set cushion nil) (while held (set *hoard* (cons t *hoard*))))))
                    ((is key KEY-3) (voice-start))
                    (else (set *hoard* nil)))
              (cell-set 0 1 (+ 48 key) 1 0))
            (defn cart-init () (keys-start))
            (export cart-init)
            """;

    @ParameterizedTest
    @ValueSource(ints = {3, 80, 700})
    void aTrackHasItsPassagesRowsAndTakesWhatItsCostSays(int notes) {
        Machine machine = tune(notes);
        Passage passage =
                Passage.of(Score.of(machine, machine.states().get(0), 2_000_000).orElseThrow());
        Listener heard = new Listener(project(machine));

        heard.deck.play(Input.parse("pad-1 pad-1"));

        assertThat(heard.track.rows())
                .isEqualTo(passage.rows().stream()
                        .map(row -> new Track.Row(Track.RAW, row.register(), row.value(), row.dwell()))
                        .toList());
        assertThat(heard.track.loopStart()).isEqualTo(passage.intro().size());
        int calls = heard.objects
                - heard.deck.lisp().meters().objects()
                - Cost.of(passage).objects();
        assertThat(calls).as("objects that are not the track's").isBetween(0, 200);
    }

    private static Machine tune(int notes) {
        Random random = new Random(notes);
        List<Step> steps = IntStream.range(0, notes)
                .mapToObj(note -> Step.of(
                        Pitch.ofPeriod(100 + random.nextInt(900)),
                        0.05 * (1 + random.nextInt(4)),
                        1 + random.nextInt(15),
                        0,
                        null))
                .toList();
        return Machine.of("Tune", 50, State.of("s", new Voice(false, notes / 3, steps).aloneOn(0)));
    }

    @Test
    void aFullArenaCostsTheTrackAndTheGrammarButNotTheGame() {
        // A track that keeps a voice is built each time, and not left in a handle.
        Listener heard = new Listener(project(Records.with(tune(700), "/states/0/b/keep", true)));
        // The libraries' code is loaded first, as in a game that has been running.
        heard.deck.play(Input.parse("pad-1 pad-3 pad-2"));
        heard.track = null;

        heard.deck.play(Input.parse("pad-1 pad-3"));
        assertThat(heard.track).isNull();

        heard.deck.play(Input.parse("pad-4 pad-1"));
        assertThat(heard.track).isNotNull();
    }

    private static Project project(Machine machine) {
        Project own = NewGame.add(Project.empty(), "probe", "Probe")
                .with(GameFile.ref("probe", GameFile.MAIN), new GameFile(MAIN))
                .with("tune", machine)
                .with("voice", Starter.project().get(Grammar.class, "ice-breaker"));
        return own.with(
                "probe",
                Records.with(Records.with(own.get(Cart.class, "probe"), "/machine", "tune"), "/grammar", "voice"));
    }

    private static final class Listener implements DeckListener {
        final Deck deck;
        Track track;
        int objects;

        Listener(Project project) {
            deck = new Deck(
                    BUILDER.build(project, "probe").container(),
                    project.profile(),
                    Launch.DEFAULT,
                    Engine.METERED,
                    this);
            deck.boot();
        }

        @Override
        public void sounded(SoundCall call) {
            if (call instanceof SoundCall.Define define) {
                track = define.track();
                objects = deck.lisp().meters().objects();
            }
        }
    }
}
