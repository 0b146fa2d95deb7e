package deckline.studio.cli;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.files.AtomicFiles;
import deckline.content.json.BadInputException;
import deckline.content.json.Json;
import deckline.content.project.ProjectStore;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.command.Command;
import deckline.exporters.command.Output;
import deckline.exporters.command.Refusal;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.Ticker;
import deckline.exporters.difficulty.Grade;
import deckline.exporters.difficulty.Grader;
import deckline.exporters.difficulty.Mission;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(
        name = "difficulty",
        description = "Measure how hard each of a cart's missions is, against its threat label.")
public final class DifficultyCommand implements Command {
    @Parameters(index = "0", paramLabel = "DIR", description = "The project's folder.")
    private Path folder = Path.of("");

    @Parameters(index = "1", paramLabel = "CART", description = "The cart's id.")
    private String cartId = "";

    @Option(names = "--csv", paramLabel = "FILE", description = "Write a row for each mission.")
    @Output
    private @Nullable Path csv;

    @Option(names = "--json", description = "Print the rows as JSON.")
    private boolean json;

    @Override
    public int run(Terminal terminal) {
        Project project = ProjectStore.load(folder);
        Cart cart = project.get(Cart.class, cartId);
        // Unlike the chart, which leaves a gap, this names a mission that is missing or unreadable.
        cart.missions(project, cart.rules(project).missionType());
        List<Mission> missions = Mission.of(project, cart);
        Refusal.ofAny(
                folder,
                missions.stream()
                        .flatMap(mission -> Mission.errors(project, mission.ref(), Optional.of(cartId)).stream())
                        .toList());
        Grader grader = Grader.of(cart.game())
                .orElseThrow(
                        () -> new BadInputException(cart.rules(project).title() + " has no measure of difficulty"));
        CartBuilder builder = new CartBuilder();
        Ticker ticker = new Ticker(terminal.err(), "missions");
        List<Grade> grades = new ArrayList<>();
        for (Mission mission : missions) {
            grades.add(grader.grade(builder, mission));
            ticker.accept((double) grades.size() / missions.size());
        }
        if (json) {
            terminal.out().print(Json.write(Grade.table(grades).records()));
        } else {
            print(grades, terminal.out());
        }
        if (csv != null) {
            AtomicFiles.save(csv, Grade.table(grades).csv());
        }
        return SUCCESS;
    }

    private static void print(List<Grade> grades, PrintWriter out) {
        out.println("threat  measured  mission");
        for (Grade grade : grades) {
            out.printf(
                    Locale.ROOT,
                    "%6d  %8.1f  %s%n",
                    grade.mission().threat(),
                    grade.level(),
                    grade.mission().ref().id());
        }
        grades.forEach(grade -> grade.problem().ifPresent(out::println));
    }
}
