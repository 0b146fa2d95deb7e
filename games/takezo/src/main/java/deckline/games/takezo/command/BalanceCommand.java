package deckline.games.takezo.command;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.files.AtomicFiles;
import deckline.content.project.ProjectStore;
import deckline.engine.search.Cores;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.command.Command;
import deckline.exporters.command.Output;
import deckline.exporters.command.Refusal;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.Ticker;
import deckline.exporters.command.UsageException;
import deckline.games.takezo.balance.Balance;
import deckline.games.takezo.balance.BalanceTables;
import deckline.games.takezo.balance.Balancer;
import deckline.games.takezo.balance.Bout;
import deckline.games.takezo.balance.Trial;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Takezo;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(
        name = "balance",
        description = "Play a Takezo scenario many times against a bot, and count the results.")
public final class BalanceCommand implements Command {
    @Parameters(index = "0", paramLabel = "DIR", description = "The project's folder.")
    private Path folder = Path.of("");

    @Parameters(index = "1", paramLabel = "SCENARIO", description = "The scenario's id.")
    private String scenarioId = "";

    @Option(names = "--games", paramLabel = "N", description = "How many games to play. By default, 200.")
    private int games = Trial.USUAL_GAMES;

    @Option(
            names = "--strength",
            paramLabel = "1-5",
            description = "The operator bot's strength. By default, the opponent's threat.")
    private @Nullable Integer strength;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the games. By default, 1.")
    private int seed = 1;

    @Option(names = "--grid", description = "Also play that many games against each personality at each threat.")
    private boolean grid;

    @Option(
            names = "--keys",
            paramLabel = "GAME",
            description = "Also give the seed and keys that replay this game, counted from 1.")
    private @Nullable Integer replayed;

    @Option(
            names = "--cart",
            paramLabel = "ID",
            description = "Whose tuning applies, when several carts carry the scenario.")
    private @Nullable String cartId;

    @Option(names = "--threads", paramLabel = "N", description = "By default, one for each core. It changes no result.")
    private int threads = Cores.all().threads();

    @Option(
            names = "--csv",
            paramLabel = "FILE",
            description = "Write a row for each game, or with --grid for each opponent.")
    @Output
    private @Nullable Path csv;

    @Option(names = "--json", description = "Print the figures as JSON.")
    private boolean json;

    @Override
    public int run(Terminal terminal) {
        require("--games", games, Trial.MOST_GAMES);
        require("--strength", strength, Scenario.HIGHEST_THREAT);
        require("--keys", replayed, games);
        require("--threads", threads, 256);
        Setup setup = setup(folder, ProjectStore.load(folder), scenarioId, cartId);
        Trial trial = new Trial(
                setup, games, strength == null ? setup.scenario().opponent().threat() : strength, seed);
        Balancer balancer = new Balancer(new Matches(new CartBuilder()), new Cores(threads));
        long start = System.nanoTime();
        Balance balance = balancer.run(trial, new Ticker(terminal.err(), "games"));
        BalanceReport report = new BalanceReport(balance, (System.nanoTime() - start) / 1e9);
        if (setup.isPuzzle()) {
            report.add(balancer.solve(setup, seed));
        }
        report.addMindless(balancer.mindless(setup, Math.min(games, Balancer.MINDLESS_RUNS)));
        if (replayed != null) {
            Bout bout = balance.bouts().get(replayed - 1);
            report.add(bout, balancer.play(trial, bout.seed()).keys());
        }
        List<Balance> opponents = grid ? balancer.grid(trial, new Ticker(terminal.err(), "grid")) : List.of();
        if (grid) {
            report.add(opponents);
        }
        terminal.out().println(json ? report.json() : report.text());
        if (csv != null) {
            AtomicFiles.save(csv, (grid ? BalanceTables.ofGrid(opponents) : BalanceTables.ofGames(balance)).csv());
        }
        return SUCCESS;
    }

    private static void require(String option, @Nullable Integer value, int most) {
        if (value != null && (value < 1 || value > most)) {
            throw new UsageException(option + " is " + value + "; it runs from 1 to " + most);
        }
    }

    /** A scenario under the tuning that a command was asked for, provided that neither has errors. */
    static Setup setup(Path folder, Project project, String scenarioId, @Nullable String cartId) {
        Scenario scenario = project.get(Scenario.class, scenarioId);
        Game game = Takezo.of(project);
        return Setup.of(Tuning.of(game, Refusal.soundCart(folder, project, game, scenarioId, cartId)), scenario);
    }
}
