package deckline.studio.cli;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.json.BadInputException;
import deckline.content.json.Spelling;
import deckline.content.project.ProjectStore;
import deckline.exporters.command.Command;
import deckline.exporters.command.SolveTool;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(name = "solve", description = "Find a way to win a mission, or prove that there is none.")
public final class SolveCommand implements Command {
    /** Each kind of mission's tool, with its options. */
    private final Map<SolveTool, CommandSpec> tools = new LinkedHashMap<>();

    private @Nullable CommandSpec spec;

    @Parameters(index = "0", paramLabel = "DIR", description = "The project's folder.")
    private Path folder = Path.of("");

    @Parameters(index = "1", paramLabel = "MISSION", description = "The mission's id.")
    private String missionId = "";

    @Option(
            names = "--cart",
            paramLabel = "ID",
            description = "The cart whose tuning applies. By default, the first that carries the mission.")
    private @Nullable String cartId;

    @Option(names = "--json", description = "Print the answer as JSON.")
    private boolean json;

    @CommandLine.Spec
    void addOptionsOfTools(CommandSpec command) {
        if (spec == null) {
            spec = command;
            ServiceLoader.load(SolveTool.class).stream()
                    .map(ServiceLoader.Provider::get)
                    .sorted(Comparator.comparing(
                            tool -> AssetKind.of(tool.missionType()).key()))
                    .forEach(tool -> tools.put(tool, CommandSpec.forAnnotatedObjectLenient(tool)));
            tools.forEach((tool, options) -> command.addMixin(tool.getClass().getName(), options));
        }
    }

    @Override
    public int run(Terminal terminal) {
        Project project = ProjectStore.load(folder);
        SolveTool tool = toolFor(project);
        AssetRef mission = AssetRef.of(tool.missionType(), missionId);
        for (OptionSpec option :
                requireNonNull(spec).commandLine().getParseResult().matchedOptions()) {
            UsageException.require(
                    tools.entrySet().stream()
                            .noneMatch(other -> !other.getKey().equals(tool)
                                    && other.getValue().options().contains(option)),
                    option.longestName() + " does not apply to a "
                            + mission.kind().noun());
        }
        tool.solve(new SolveTool.Request(folder, project, mission, cartId, json), terminal);
        return SUCCESS;
    }

    /** Where missions of two games share the id, the cart decides. */
    private SolveTool toolFor(Project project) {
        Optional<Class<?>> carried = Optional.ofNullable(cartId)
                .map(id -> Game.missionType(project.get(Cart.class, id).game()));
        List<String> known = new ArrayList<>();
        List<SolveTool> having = new ArrayList<>();
        for (SolveTool tool : tools.keySet()) {
            List<String> ids = project.ids(AssetKind.of(tool.missionType()));
            known.addAll(ids);
            if (ids.contains(missionId)) {
                having.add(carried.equals(Optional.of(tool.missionType())) ? 0 : having.size(), tool);
            }
        }
        if (having.isEmpty()) {
            throw new BadInputException("there is no mission " + Spelling.quote(missionId) + " that can be solved"
                    + Spelling.advice(missionId, known));
        }
        return having.get(0);
    }
}
