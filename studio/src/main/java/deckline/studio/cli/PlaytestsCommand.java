package deckline.studio.cli;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetIds;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.history.Edit;
import deckline.content.json.BadInputException;
import deckline.content.json.Json;
import deckline.content.json.Spelling;
import deckline.content.project.AssetFile;
import deckline.content.project.AssetText;
import deckline.content.project.ProjectStore;
import deckline.content.replay.Replay;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.check.Checker;
import deckline.exporters.check.Checking;
import deckline.exporters.command.Command;
import deckline.exporters.command.Refusal;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.Ticker;
import deckline.exporters.playtest.Attempt;
import deckline.exporters.playtest.MissionFigures;
import deckline.exporters.playtest.PlaytestFolder;
import deckline.exporters.playtest.Playtests;
import deckline.exporters.playtest.Retracings;
import deckline.exporters.replay.Replayer;
import deckline.exporters.verdict.Verdicts;
import deckline.exporters.verdict.Yardstick;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(
        name = "playtests",
        description = "Show what testers made of each mission, from the runs that have been imported.")
public final class PlaytestsCommand implements Command {
    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path folder = Path.of("");

    @Option(names = "--cart", paramLabel = "ID", description = "Only this cart.")
    private @Nullable String cartId;

    @Option(names = "--mission", paramLabel = "ID", description = "Only this mission, with a line for each attempt.")
    private @Nullable String missionId;

    @Option(
            names = "--keep",
            paramLabel = "RUN",
            description = "Keep a run as a replay, by its id. RUN:N stops after its Nth attempt.")
    private @Nullable String keep;

    @Option(names = "--no-bots", description = "Leave out the bots' figures, which can take a while the first time.")
    private boolean noBots;

    @Option(names = "--json", description = "Print everything as JSON.")
    private boolean json;

    @Override
    public int run(Terminal terminal) {
        ProjectStore store = ProjectStore.open(folder);
        Project project = AssetFile.project(store.readAll());
        CartBuilder builder = new CartBuilder();
        Optional.ofNullable(cartId).ifPresent(id -> project.get(Cart.class, id));
        Playtests all = Playtests.of(
                new PlaytestFolder(store.folder()).read(),
                project,
                builder,
                new Retracings(),
                new Ticker(terminal.err(), "runs"));
        all.troubles().forEach(terminal.err()::println);
        if (keep != null) {
            keep(store, all, new Replayer(builder, project), keep, terminal);
            return SUCCESS;
        }
        Checking checking = new Checker(builder).begin(project, false);
        PlaytestReport report = new PlaytestReport(
                all, chosen(all), mission -> noBots ? Yardstick.NONE : Yardstick.of(new Verdicts(checking, mission)));
        terminal.out().print(json ? Json.write(report.json()) : report.text(missionId != null));
        return SUCCESS;
    }

    private List<MissionFigures> chosen(Playtests all) {
        List<MissionFigures> ofCart = all.missions().stream()
                .filter(mission -> cartId == null || mission.cart().id().equals(cartId))
                .toList();
        List<MissionFigures> chosen = ofCart.stream()
                .filter(mission -> missionId == null || mission.id().equals(missionId))
                .toList();
        if (missionId != null && chosen.isEmpty()) {
            throw new BadInputException("no playtested cart has a mission " + Spelling.quote(missionId)
                    + Spelling.advice(
                            missionId, ofCart.stream().map(MissionFigures::id).toList()));
        }
        return chosen;
    }

    private static void keep(ProjectStore store, Playtests all, Replayer replayer, String wanted, Terminal terminal) {
        Project project = all.project();
        Refusal.ofNewerProject(project);
        Attempt attempt = all.missions().stream()
                .flatMap(mission -> mission.attempts().stream())
                .filter(each -> each.run().id().equals(wanted)
                        || PlaytestReport.label(each).equals(wanted))
                .max(Comparator.comparing(Attempt::to))
                .orElseThrow(() -> new BadInputException(
                        "there is no run " + Spelling.quote(wanted) + "; --mission ID lists a mission's runs"));
        Replay replay = attempt.kept(project, replayer);
        AssetRef ref = AssetRef.of(Replay.class, AssetIds.suggest(project, AssetKind.of(Replay.class), replay.name()));
        Edit.create(project, ref, replay);
        store.write(Map.of(ref, Optional.of(AssetText.write(replay))));
        terminal.out().println(store.folder().resolve(ref.path()));
    }
}
