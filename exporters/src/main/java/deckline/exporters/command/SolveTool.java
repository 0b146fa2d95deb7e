package deckline.exporters.command;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What the solve command does for one kind of mission. A game may offer one: register it with {@code @AutoService}. Its
 * picocli options become the command's.
 */
public interface SolveTool {
    /**
     * @param mission it is there, though it may have errors
     * @param cartId the value of {@code --cart}
     */
    record Request(
            Path folder,
            Project project,
            AssetRef mission,
            @Nullable String cartId,
            boolean json) {}

    Class<? extends Asset> missionType();

    void solve(Request request, Terminal terminal);
}
