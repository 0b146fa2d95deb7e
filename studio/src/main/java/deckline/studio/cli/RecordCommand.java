package deckline.studio.cli;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.json.BadInputException;
import deckline.content.project.AssetText;
import deckline.content.project.ProjectStore;
import deckline.content.replay.Replay;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.command.Command;
import deckline.exporters.command.Terminal;
import deckline.exporters.replay.Replayer;
import deckline.exporters.replay.Rerun;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(name = "record", description = "Play saved replays, and make each expect what it does now.")
public final class RecordCommand implements Command {
    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path folder = Path.of("");

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "REPLAY", description = "The id of a replay.")
    private List<String> ids = List.of();

    @Override
    public int run(Terminal terminal) {
        Project project = ProjectStore.load(folder);
        Replayer replayer = new Replayer(new CartBuilder(), project);
        Map<AssetRef, Optional<String>> files = new LinkedHashMap<>();
        StringBuilder report = new StringBuilder();
        for (String id : ids) {
            AssetRef ref = AssetRef.of(Replay.class, id);
            Replay replay = project.get(Replay.class, id);
            Replayer.obstacle(project, id).ifPresent(problem -> {
                throw new BadInputException(problem.toString());
            });
            Rerun rerun = replayer.run(replay);
            if (rerun.fault() != null) {
                throw new BadInputException(
                        ref + ": " + rerun.divergence().orElseThrow().message());
            }
            if (!rerun.accepted().equals(replay)) {
                files.put(ref, Optional.of(AssetText.write(rerun.accepted())));
            }
            report.append(ref).append(": the mission ").append(rerun.ending()).append('\n');
        }
        ProjectStore.open(folder).write(files);
        terminal.out().print(report);
        return SUCCESS;
    }
}
