package deckline.studio.cli;

import com.google.auto.service.AutoService;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.json.Json;
import deckline.content.json.Spelling;
import deckline.content.project.AssetFile;
import deckline.content.project.ProjectStore;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.check.CheckReport;
import deckline.exporters.check.Checker;
import deckline.exporters.command.Command;
import deckline.exporters.command.Terminal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(
        name = "check",
        description = "List every problem, run the saved replays, and measure each cart's budget.")
public final class CheckCommand implements Command {
    @Parameters(paramLabel = "DIR", description = "The project.")
    private Path folder = Path.of("");

    @Option(names = "--full", description = "Also play whole games, for the budget and for threat labels. Slower.")
    private boolean full;

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Override
    public int run(Terminal terminal) {
        ProjectStore store = ProjectStore.open(folder);
        Project project = AssetFile.project(store.readAll());
        CheckReport report = new Checker(new CartBuilder()).check(project, full);
        List<Problem> problems = Stream.concat(store.withLines(report.problems()).stream(), store.strays().stream())
                .toList();
        long warnings = problems.size() - report.errors();
        if (json) {
            Map<String, Object> result = new LinkedHashMap<>();
            result.put("ok", report.errors() == 0);
            result.put("errors", report.errors());
            result.put("warnings", warnings);
            result.put("problems", problems);
            report.findings().forEach((name, findings) -> result.put(name, findings.details()));
            terminal.out().print(Json.write(result));
        } else {
            problems.forEach(terminal.out()::println);
            report.findings().values().forEach(findings -> findings.summary().forEach(terminal.out()::println));
            terminal.out()
                    .println(Spelling.count(
                                    project.assets().size() + project.broken().size(), "file") + " checked: "
                            + Spelling.count(report.errors(), "error") + ", "
                            + Spelling.count(warnings, "warning"));
        }
        return report.errors() == 0 ? SUCCESS : BAD_INPUT;
    }
}
