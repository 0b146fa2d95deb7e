package deckline.exporters.machine;

import deckline.content.asset.Project;
import deckline.content.json.BadInputException;
import deckline.content.machine.Machine;
import deckline.content.machine.State;
import deckline.content.machine.score.Score;
import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.profile.DeviceProfile;
import deckline.psg.chip.Ym2149;
import deckline.psg.dump.Dump;
import deckline.psg.stream.RegisterStream;
import deckline.psg.track.TrackPlayer;
import java.util.List;
import java.util.OptionalLong;

/** Records what a state, a walk or a played game writes to the chip. Each takes a length, or else finds its own. */
public final class Recordings {
    /** A recording runs on for this long after the last thing that happens in it. */
    private static final long TAIL_MILLIS = 2000;

    private static final long MAX_MILLIS = RegisterStream.MAX_SAMPLES * 1000 / Ym2149.SAMPLE_RATE;

    private Recordings() {}

    /** The intro and one pass of the loop, which the file is marked to repeat. */
    public static Dump state(Project project, String machineId, String stateId, OptionalLong millis) {
        Machine machine = project.get(Machine.class, machineId);
        State state = machine.states().get(machine.indexOf(Move.known("state", stateId, machine.stateIds())));
        Score score = Score.of(machine, state, project.profile().sound().clockHz())
                .orElseThrow(() -> new BadInputException("the state " + stateId + " is too long to play"));
        long length = millis.orElse((long) score.ticks().size() * machine.tickMs());
        Dump once = walk(project, machineId, List.of(new Move.Enter(state.id())), OptionalLong.of(length));
        OptionalLong loop = millis.isPresent()
                ? OptionalLong.empty()
                : OptionalLong.of(TrackPlayer.samples((long) score.loopStart() * machine.tickMs()));
        return new Dump(
                "",
                false,
                Dump.of(machine.name() + ": " + state.id(), once.stream()).tags(),
                once.stream(),
                loop,
                List.of());
    }

    /** From the start state, as a cart begins. */
    public static Dump walk(Project project, String machineId, List<Move> moves, OptionalLong millis) {
        Machine machine = project.get(Machine.class, machineId);
        checkLength(moves.stream()
                .mapToLong(move -> move instanceof Move.Wait wait ? wait.millis() : 0)
                .sum());
        RegisterStream.Recorder recorder = new RegisterStream.Recorder();
        Audition audition = new Audition(project, machineId, DeckListener.writingTo(recorder));
        if (moves.isEmpty() || !(moves.get(0) instanceof Move.Enter)) {
            machine.stateIds().stream().findFirst().map(Move.Enter::new).ifPresent(audition::make);
        }
        moves.forEach(audition::make);
        boolean endsWaiting = !moves.isEmpty() && moves.get(moves.size() - 1) instanceof Move.Wait;
        long length = checkLength(millis.orElse(audition.millis() + (endsWaiting ? 0 : TAIL_MILLIS)));
        audition.make(new Move.Wait(length - audition.millis()));
        return Dump.of(machine.name(), recorder.stream(audition.player().clock(), TrackPlayer.samples(length)));
    }

    /** Any cart, from power-on, with the pauses that keys have in a list. */
    public static Dump game(
            Container cart, DeviceProfile profile, Launch launch, List<Input> keys, OptionalLong millis) {
        RegisterStream.Recorder recorder = new RegisterStream.Recorder();
        Deck deck = new Deck(cart, profile, launch, Engine.METERED, DeckListener.writingTo(recorder));
        deck.boot();
        deck.play(keys);
        long length = checkLength(millis.orElse(deck.millis() + TAIL_MILLIS));
        deck.pass(length - deck.millis());
        return Dump.of(cart.name(), recorder.stream(profile.sound().clockHz(), TrackPlayer.samples(length)));
    }

    private static long checkLength(long millis) {
        if (millis > MAX_MILLIS) {
            throw new BadInputException("the recording would last more than one hour, which is the limit");
        }
        return millis;
    }
}
