package deckline.benchmarks.store;

import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.ProjectSettings;
import deckline.content.json.Records;
import deckline.content.workspace.OpenProject;
import deckline.games.icebreaker.chain.Chain;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/**
 * A process that edits, renames and saves a project until it is killed. Edit N names the project N, and is announced on
 * standard output as "N MILLIS". Arguments: the folder, a seed, and the edits between saves on average, or 0 for none.
 */
public final class BusyDesigner {
    private static final int PAUSE_MS = 5;

    private BusyDesigner() {}

    public static void main(String[] arguments) throws InterruptedException {
        OpenProject open = OpenProject.open(Path.of(arguments[0]));
        Random random = new Random(Long.parseLong(arguments[1]));
        int editsPerSave = Integer.parseInt(arguments[2]);
        for (int n = Integer.parseInt(open.project().settings().name()) + 1; ; n++) {
            List<String> ids = open.project().ids(AssetKind.of(Chain.class));
            AssetRef chain = AssetRef.of(Chain.class, ids.get(random.nextInt(ids.size())));
            open.edit("Name", null, chain, Records.with(open.project().get(chain), "/name", "Edit " + n));
            if (random.nextInt(3) == 0) {
                open.rename(chain, "chain-" + n + "-" + arguments[1]);
            }
            open.edit("Count", null, ProjectSettings.REF, ProjectSettings.named(Integer.toString(n)));
            System.out.println(n + " " + System.currentTimeMillis());
            if (editsPerSave > 0 && random.nextInt(editsPerSave) == 0) {
                open.save();
            }
            Thread.sleep(PAUSE_MS);
        }
    }
}
