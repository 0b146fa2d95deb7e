package deckline.studio.cli;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Game;
import deckline.content.files.AtomicFiles;
import deckline.content.json.BadInputException;
import deckline.content.json.Spelling;
import deckline.content.project.ProjectStore;
import deckline.exporters.command.Command;
import deckline.exporters.command.Output;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.UsageException;
import deckline.exporters.picture.MapPicture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(name = "picture", description = "Draw a mission's chain, board or grid as a PNG.")
public final class PictureCommand implements Command {
    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path folder = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "MISSION",
            description = "The mission's id, or its file if two games share the id.")
    private String missionId = "";

    @Option(names = "--out", paramLabel = "PNG", required = true, description = "The file to write.")
    @Output
    private Path out = Path.of("");

    @Option(
            names = "--scale",
            paramLabel = "N",
            description = "Pixels to each of the deck's, from 1 to 8. Default: what fits 1600x1200.")
    private @Nullable Integer scale;

    @Override
    public int run(Terminal terminal) throws IOException {
        if (scale != null && (scale < 1 || scale > MapPicture.LARGEST_SCALE)) {
            throw new UsageException("--scale must be from 1 to " + MapPicture.LARGEST_SCALE + ".");
        }
        Project project = ProjectStore.load(folder);
        AtomicFiles.save(out, MapPicture.png(project, mission(project), scale));
        terminal.out().println(out);
        return SUCCESS;
    }

    private AssetRef mission(Project project) {
        List<Game> games = Game.all(project);
        List<AssetRef> all = project.refs()
                .filter(ref -> games.stream()
                        .anyMatch(game -> game.missionType() == ref.kind().type()))
                .toList();
        return all.stream()
                .filter(ref -> ref.id().equals(missionId) || ref.path().equals(missionId))
                .findFirst()
                .orElseThrow(() -> new BadInputException("there is no mission " + Spelling.quote(missionId)
                        + Spelling.advice(
                                missionId, all.stream().map(AssetRef::id).toList())));
    }
}
