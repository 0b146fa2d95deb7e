package deckline.games.icebreaker.command;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.json.Json;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.form.Keywords;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.command.Refusal;
import deckline.exporters.command.SolveTool;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.UsageException;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.games.icebreaker.solver.Answer;
import deckline.games.icebreaker.solver.ChainSolver;
import deckline.games.icebreaker.solver.Goal;
import deckline.games.icebreaker.solver.Loadout;
import deckline.games.icebreaker.solver.Question;
import deckline.games.icebreaker.solver.Solution;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Finds a run that wins a chain, or proves that there is none. */
@AutoService(SolveTool.class)
public final class SolveChain implements SolveTool {
    @Option(
            names = "--loadout",
            paramLabel = "LIST",
            description =
                    "For a chain: the breakers carried, such as ghost:3,shim:2, or none. By default, the cheapest found.")
    private @Nullable String loadout;

    @Option(names = "--goal", paramLabel = "win|perfect", description = "For a chain. By default, win.")
    private Goal goal = Goal.WIN;

    @Option(
            names = "--credits",
            paramLabel = "N",
            description = "For a chain: what the operator has to spend. By default, 1000.")
    private int credits = Launch.DEFAULT.credits();

    @Override
    public Class<Chain> missionType() {
        return Chain.class;
    }

    @Override
    public void solve(Request request, Terminal terminal) {
        if (credits < 0) {
            throw new UsageException("--credits cannot be negative");
        }
        Project project = request.project();
        String chainId = request.mission().id();
        Game game = IceBreaker.of(project);
        Question question = new Question(goal, loadout(game), true, credits);
        Chain chain = project.get(Chain.class, chainId);
        Tuning tuning = Tuning.of(game, Refusal.soundCart(request.folder(), project, game, chainId, request.cartId()));
        ChainSolver solver = new ChainSolver(new CartBuilder());
        long start = System.nanoTime();
        Answer answer = solver.solve(chain, tuning, question);
        double seconds = Math.round((System.nanoTime() - start) / 1e6) / 1e3;
        if (request.json()) {
            terminal.out().print(Json.write(fields(answer, chain, seconds)));
        } else {
            print(answer, question, chain, seconds, terminal.out());
        }
        if (answer.solution().isEmpty() && !solver.proves(chain, tuning)) {
            terminal.err().println(ChainSolver.NO_PROOF);
        }
    }

    private Optional<Loadout> loadout(Game game) {
        return Optional.ofNullable(loadout)
                .map(text -> UsageException.parsing("--loadout", () -> Loadout.parse(text, game)));
    }

    private static Map<String, Object> fields(Answer answer, Chain chain, double seconds) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("verdict", Keywords.of(answer.verdict()));
        fields.put("states", answer.states());
        fields.put("seconds", seconds);
        fields.put("keys", answer.solution().map(run -> Input.print(run.keys())).orElse(""));
        answer.solution()
                .ifPresentOrElse(
                        run -> {
                            fields.put("loadout", run.loadout().toString());
                            fields.put("price", run.price());
                            fields.put("credits", run.credits());
                        },
                        () -> fields.put(
                                "system", chain.systems().get(answer.system()).name()));
        answer.needs().ifPresent(price -> fields.put("needs", price));
        return fields;
    }

    private static void print(Answer answer, Question question, Chain chain, double seconds, PrintWriter out) {
        out.printf(
                Locale.ROOT,
                "%s after %,d states in %.2f s%n",
                Keywords.of(answer.verdict()),
                answer.states(),
                seconds);
        if (answer.solution().isPresent()) {
            Solution run = answer.solution().get();
            out.println("loadout: " + run.loadout() + ", for " + run.price() + " credits");
            out.println("nets:    " + run.credits() + " of the " + chain.payout() + " posted");
            out.println("keys:    " + Input.print(run.keys()));
        } else {
            out.println(answer.obstacle(question));
            out.println("stuck in: " + chain.systems().get(answer.system()).name() + ", system " + (answer.system() + 1)
                    + " of " + chain.systems().size());
        }
    }
}
