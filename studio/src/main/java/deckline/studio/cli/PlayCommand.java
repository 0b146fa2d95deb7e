package deckline.studio.cli;

import static deckline.exporters.command.UsageException.require;

import com.google.auto.service.AutoService;
import deckline.content.files.AtomicFiles;
import deckline.content.json.BadInputException;
import deckline.content.json.Json;
import deckline.content.json.Spelling;
import deckline.engine.container.Container;
import deckline.engine.container.MissionCount;
import deckline.engine.deck.CartFault;
import deckline.engine.deck.Cost;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.deck.MissionResult;
import deckline.engine.display.CodePage;
import deckline.engine.display.Phosphor;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.symbols.SymbolTable;
import deckline.exporters.command.Command;
import deckline.exporters.command.Output;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.UsageException;
import deckline.exporters.firmware.CartFile;
import deckline.exporters.picture.Film;
import deckline.exporters.picture.Gif;
import deckline.exporters.picture.Png;
import deckline.exporters.picture.Still;
import deckline.exporters.sdk.SourceCart;
import deckline.psg.stream.RegisterStream;
import deckline.psg.stream.Wav;
import deckline.psg.track.TrackPlayer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(name = "play", description = "Run a cart on the emulated deck, from a list of keys.")
public final class PlayCommand implements Command {
    private static final int MOST_SECONDS = 3600;

    /** Without --seconds, a recording runs on for this long after the last key. */
    private static final int TAIL_MS = 2000;

    @Parameters(paramLabel = "FILE", description = "A .kn86 file, a .lsp file, or an SDK project's folder.")
    private Path file = Path.of("");

    @Option(names = "--keys", paramLabel = "KEYS", description = "Such as \"cdr cons pad-1 info:double beat swap\".")
    private String keys = "";

    @Option(names = "--seed", paramLabel = "N", description = "Goes to set-seed! before the cart loads. Default: 1.")
    private int seed = Launch.DEFAULT.seed();

    @Option(
            names = "--mission",
            paramLabel = "N",
            description = "Start the cart's Nth mission, from 1, under a contract.")
    private @Nullable Integer mission;

    @Option(names = "--rep", paramLabel = "N", description = "The operator's reputation. Default: 0.")
    private int reputation = Launch.DEFAULT.reputation();

    @Option(names = "--credits", paramLabel = "N", description = "The operator's credits. Default: 1000.")
    private int credits = Launch.DEFAULT.credits();

    @Option(names = "--screen", paramLabel = "PNG", description = "Save the last frame, at 1024x600.")
    @Output
    private @Nullable Path screen;

    @Option(names = "--gif", paramLabel = "GIF", description = "Save the whole run as an animation.")
    @Output
    private @Nullable Path gif;

    @Option(names = "--phosphor", paramLabel = "COLOUR", description = "For pictures: amber (default), white or green.")
    private Phosphor phosphor = Phosphor.AMBER;

    @Option(names = "--oled", description = "For pictures: put the OLED under the screen.")
    private boolean oled;

    @Option(names = "--wav", paramLabel = "WAV", description = "Save the sound, from power-on.")
    @Output
    private @Nullable Path wav;

    @Option(names = "--seconds", paramLabel = "S", description = "The length of the sound. Default: the whole run.")
    private @Nullable Double seconds;

    @Option(names = "--text", description = "Print the screen's 75 rows, then the OLED's 4.")
    private boolean text;

    @Option(names = "--json", description = "Print the outcome, the most that any key cost, and the time of each.")
    private boolean json;

    @Option(names = "--force", description = "Run a cart that looks corrupt or needs a newer runtime.")
    private boolean force;

    @Mixin
    private ProfileOption project = new ProfileOption();

    @Override
    public int run(Terminal terminal) throws IOException {
        checkOptions();
        List<Input> inputs = UsageException.parsing("--keys", () -> Input.parse(keys));
        DeviceProfile profile = project.profile();
        Container cart = SourceCart.read(file, profile).orElseGet(() -> CartFile.read(file));
        cart.verify(profile.cartridge().checksum(), force)
                .ifPresent(warning -> terminal.err().println("warning: " + warning));
        checkMission(cart);
        Launch launch = new Launch(seed, null, reputation, credits).withMission(mission == null ? 0 : mission);
        RegisterStream.Recorder recorder = new RegisterStream.Recorder();
        Deck deck = new Deck(
                cart,
                profile,
                launch,
                Engine.METERED,
                wav == null ? DeckListener.NONE : DeckListener.writingTo(recorder));
        List<Cost> costs = play(deck, inputs);
        deck.warnings().forEach(warning -> terminal.err().println("warning: " + warning));
        if (screen != null) {
            AtomicFiles.save(
                    screen, Png.of(new Still(deck.frame(), oled ? deck.voice().settled() : null), phosphor));
        }
        if (gif != null) {
            AtomicFiles.save(gif, Gif.of(new Film(cart, profile, launch, oled).shoot(inputs), phosphor));
        }
        // Recording lets time pass, so the OLED is read first.
        String report = report(deck, costs);
        if (wav != null) {
            long millis = seconds == null
                    ? Math.min(deck.millis() + TAIL_MS, MOST_SECONDS * 1000L)
                    : Math.round(seconds * 1000);
            deck.pass(millis - deck.millis());
            AtomicFiles.save(
                    wav,
                    out -> Wav.write(recorder.stream(profile.sound().clockHz(), TrackPlayer.samples(millis)), out));
        }
        terminal.out().print(report);
        return SUCCESS;
    }

    private void checkOptions() {
        require(!(text && json), "Give --text or --json, not both.");
        require(!oled || screen != null || gif != null, "--oled adds to a picture, so it needs --screen or --gif.");
        require(mission == null || mission >= 1, "--mission counts from 1.");
        require(reputation >= 0 && credits >= 0, "--rep and --credits cannot be negative.");
        require(seconds == null || wav != null, "--seconds is the length of a recording, so it needs --wav.");
        require(
                seconds == null || (seconds > 0 && seconds <= MOST_SECONDS),
                "--seconds must be above 0 and at most 3600.");
    }

    private void checkMission(Container cart) {
        MissionCount.of(cart)
                .ifPresent(count -> require(
                        mission == null || mission <= count,
                        file + " has " + Spelling.count(count, "mission") + ", so --mission must be from 1 to " + count
                                + "."));
    }

    /** The cost of booting, and then of each input. */
    private List<Cost> play(Deck deck, List<Input> inputs) {
        List<Cost> costs = new ArrayList<>();
        try {
            deck.boot();
            costs.add(deck.lastCost());
            for (Input input : inputs) {
                deck.play(input);
                costs.add(deck.lastCost());
            }
            return costs;
        } catch (CartFault fault) {
            String when = costs.isEmpty() ? "as it started" : "at key " + costs.size();
            throw new BadInputException(
                    file + ": the cart was stopped " + when + ": " + fault.describe(SymbolTable.EMPTY), fault);
        }
    }

    private String report(Deck deck, List<Cost> costs) {
        Cost most = costs.stream().skip(1).reduce(Cost.NONE, Cost::max);
        Optional<MissionResult> result = deck.result();
        if (text) {
            StringBuilder rows = new StringBuilder();
            deck.frame().text().forEach(row -> rows.append(row).append('\n'));
            deck.voice()
                    .settled()
                    .rows()
                    .forEach(row -> rows.append(CodePage.decode(row)).append('\n'));
            return rows.toString();
        }
        if (json) {
            Map<String, @Nullable Object> report = new LinkedHashMap<>();
            report.put("outcome", result.map(ending -> ending.outcome().word()).orElse(null));
            report.put("credits", result.map(MissionResult::credits).orElse(0));
            report.put("reputation", result.map(MissionResult::reputation).orElse(0));
            report.put("evals", most.evals());
            report.put("stack", most.stack());
            report.put("objects", most.objects());
            report.put("blobBytes", most.blobBytes());
            report.put(
                    "ms",
                    costs.stream()
                            .map(cost -> Math.round(cost.millis() * 100) / 100.0)
                            .toList());
            return Json.write(report);
        }
        String ending = result.map(found -> "mission " + found.describe())
                .orElse("the cart is running, and has reported no outcome");
        String cost = String.format(
                Locale.ROOT,
                "; the most that a key needed: %s (%s), %,d evals, %d stack slots, %,d objects",
                most.time(),
                most.time().why(),
                most.evals(),
                most.stack(),
                most.objects());
        return ending + (most.equals(Cost.NONE) ? "" : cost) + "\n";
    }
}
