package deckline.studio.audio;

import static deckline.exporters.command.UsageException.require;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.content.json.BadInputException;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.rules.MachineKind;
import deckline.content.project.ProjectStore;
import deckline.engine.deck.CartFault;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.command.Refusal;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.UsageException;
import deckline.exporters.machine.DumpFiles;
import deckline.exporters.machine.Move;
import deckline.exporters.machine.Recordings;
import deckline.psg.chip.Ym2149;
import deckline.psg.dump.Dump;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the audio commands listen to: a dump, or a state, a walk or a game of a project. */
final class AudioInput {
    private static final int MOST_SECONDS = 3600;

    @Parameters(paramLabel = "INPUT", description = "A YM, VGM, VGZ or PSG file, or a project's folder.")
    private Path path = Path.of("");

    @Option(names = "--machine", paramLabel = "ID", description = "The project's PSG machine, with --state or --walk.")
    private @Nullable String machine;

    @Option(names = "--state", paramLabel = "S", description = "A state: its intro and one pass of its loop.")
    private @Nullable String state;

    @Option(
            names = "--walk",
            paramLabel = "MOVES",
            description = "Events, values and waits, such as \"jack-in 2s trace=70 sweep 3s\".")
    private @Nullable String walk;

    @Option(names = "--cart", paramLabel = "ID", description = "The project's cart, to record a game.")
    private @Nullable String cart;

    @Option(names = "--keys", paramLabel = "KEYS", description = "The game's keys, as for play.")
    private @Nullable String keys;

    @Option(names = "--mission", paramLabel = "N", description = "Start the cart's Nth mission, from 1.")
    private @Nullable Integer mission;

    @Option(names = "--seed", paramLabel = "N", description = "The game's seed. Default: 1.")
    private @Nullable Integer seed;

    @Option(names = "--from", paramLabel = "S", description = "Start this many seconds into a dump.")
    private @Nullable Double from;

    @Option(names = "--seconds", paramLabel = "S", description = "The length. Default: once through.")
    private @Nullable Double seconds;

    Dump read(Terminal terminal) {
        require(
                seconds == null || (seconds >= 0.001 && seconds <= MOST_SECONDS),
                "--seconds must be from 0.001 to 3600.");
        require(machine == null || cart == null, "Give --machine or --cart, not both.");
        require(
                machine == null ? state == null && walk == null : (state == null) != (walk == null),
                "--machine goes with one of --state and --walk.");
        require(
                cart != null || (keys == null && mission == null && seed == null),
                "--keys, --mission and --seed go with --cart.");
        require(
                from == null || (from >= 0 && machine == null && cart == null),
                "--from is for a dump, and cannot be negative.");
        OptionalLong millis = seconds == null ? OptionalLong.empty() : OptionalLong.of(Math.round(seconds * 1000));
        if (machine != null) {
            Project project = checked(Machine.class, machine);
            ProjectStore.open(path)
                    .withLines(Validation.of(project, AssetRef.of(Machine.class, machine)))
                    .forEach(terminal.err()::println);
            return state != null
                    ? Recordings.state(project, machine, state, millis)
                    : Recordings.walk(
                            project,
                            machine,
                            Move.parse(
                                    String.valueOf(walk),
                                    project.get(Machine.class, machine),
                                    MachineKind.signals(project, machine)),
                            millis);
        } else if (cart != null) {
            return game(cart, millis);
        }
        require(!Files.isDirectory(path), path + " is a folder. For a project, add --machine and --state, or --cart.");
        return stretch(DumpFiles.read(path));
    }

    private Dump stretch(Dump dump) {
        if (from == null && seconds == null) {
            return dump;
        }
        long start = Math.round((from == null ? 0 : from) * Ym2149.SAMPLE_RATE);
        if (start >= dump.stream().samples()) {
            throw new BadInputException(
                    path + ": it lasts " + Pitch.plain(dump.stream().seconds(), 2) + " s, so --from is past its end");
        }
        return dump.cut(start, Math.round((seconds == null ? MOST_SECONDS : seconds) * Ym2149.SAMPLE_RATE));
    }

    private Dump game(String cartId, OptionalLong millis) {
        List<Input> inputs = UsageException.parsing("--keys", () -> Input.parse(keys == null ? "" : keys));
        Project project = checked(Cart.class, cartId);
        int missions = project.get(Cart.class, cartId).missions().size();
        require(
                mission == null || (mission >= 1 && mission <= missions),
                "--mission must be from 1 to " + missions + ".");
        Launch launch = Launch.DEFAULT
                .withMission(mission == null ? 0 : mission)
                .withSeed(seed == null ? Launch.DEFAULT.seed() : seed);
        BuiltCart built = new CartBuilder().build(project, cartId);
        try {
            return Recordings.game(built.container(), project.profile(), launch, inputs, millis);
        } catch (CartFault fault) {
            throw new BadInputException(
                    "the cart " + cartId + " was stopped: " + fault.describe(built.symbols()), fault);
        }
    }

    /** The project, provided that the asset has no errors: what is in error would be recorded as silence. */
    private Project checked(Class<? extends Asset> type, String id) {
        Project project = ProjectStore.load(path);
        project.get(type, id);
        Refusal.ofAny(path, Validation.blocking(project, AssetRef.of(type, id)));
        return project;
    }
}
