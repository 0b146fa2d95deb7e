package deckline.studio.cli;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.compare.Change;
import deckline.content.compare.Changes;
import deckline.content.json.Json;
import deckline.content.json.Spelling;
import deckline.content.project.ProjectStore;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.check.Checker;
import deckline.exporters.command.Command;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.Ticker;
import deckline.exporters.command.UsageException;
import deckline.exporters.verdict.Comparison;
import deckline.exporters.verdict.VerdictChanges;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(
        name = "changes",
        description = "Say what differs from another project or an earlier save, and what that did to each verdict.")
public final class ChangesCommand implements Command {
    @Parameters(index = "0", paramLabel = "DIR", description = "The project as it is now.")
    private Path folder = Path.of("");

    @Option(names = "--from", paramLabel = "OTHER", description = "The folder of the project as it was.")
    private @Nullable Path other;

    @Option(
            names = "--since",
            paramLabel = "TIME",
            description = "A time in the local history, such as 2027-01-02 or \"2027-01-02 14:30\".")
    private @Nullable String since;

    @Option(names = "--no-verdicts", description = "List only the edits, which is quick.")
    private boolean noVerdicts;

    @Option(names = "--json", description = "Print the changes as JSON.")
    private boolean json;

    private record Printed(String file, String title, List<String> edits, List<String> verdicts) {}

    @Override
    public int run(Terminal terminal) {
        UsageException.require((other == null) != (since == null), "Give --from or --since, but not both.");
        Project before = other != null
                ? ProjectStore.load(other)
                : ProjectStore.open(folder).at(time(String.valueOf(since)));
        Project after = ProjectStore.load(folder);
        List<Change> edits = Changes.between(before, after);
        List<Change> verdicts = new ArrayList<>();
        if (!noVerdicts && !edits.isEmpty()) {
            VerdictChanges judge = VerdictChanges.between(new Checker(new CartBuilder()), before, after);
            verdicts.addAll(judge.ofMissions(new Ticker(terminal.err(), "missions")));
            verdicts.addAll(judge.ofChecks());
        }
        List<Printed> all = Comparison.of(before, after, edits, verdicts).stream()
                .map(each -> new Printed(
                        each.asset().path(),
                        each.title(),
                        each.edits().stream().map(Change::text).toList(),
                        each.verdicts().stream().map(Change::text).toList()))
                .toList();
        if (json) {
            terminal.out().print(Json.write(all));
        } else if (all.isEmpty()) {
            terminal.out().println("Nothing differs.");
        } else {
            for (Printed each : all) {
                terminal.out().println(each.title());
                each.edits().forEach(edit -> terminal.out().println("  " + edit));
                each.verdicts().forEach(verdict -> terminal.out().println("    => " + verdict));
            }
        }
        return SUCCESS;
    }

    private static Instant time(String text) {
        try {
            String stamp = text.strip().replace(' ', 'T');
            return (stamp.contains("T")
                            ? LocalDateTime.parse(stamp)
                            : LocalDate.parse(stamp).atStartOfDay())
                    .atZone(ZoneId.systemDefault())
                    .toInstant();
        } catch (DateTimeParseException unreadable) {
            throw new UsageException("--since: " + Spelling.quote(text)
                    + " is not a time; write it as 2027-01-02 or \"2027-01-02 14:30\".");
        }
    }
}
