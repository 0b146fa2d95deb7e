package deckline.content.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetIds;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.asset.Validation;
import deckline.content.files.Folders;
import deckline.content.game.GameFile;
import deckline.content.history.Edit;
import deckline.content.project.AssetText;
import deckline.content.project.ProjectStore;
import deckline.content.project.Starter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What must hold for each registered kind of JSON asset, including any that is added later. */
class EveryKindTest {
    private static final Project STARTER = Starter.project();

    private static List<AssetKind<?>> kinds() {
        return Stream.concat(AssetKind.all().stream(), Stream.of(ProjectSettings.REF.kind()))
                .filter(kind -> kind.type() != GameFile.class)
                .toList();
    }

    private static Asset sample(AssetKind<?> kind, Random random) {
        List<Asset> samples = new ArrayList<>(STARTER.all(kind.type()).values());
        samples.add(kind.blank("Blank"));
        return RandomEdits.pick(samples, random);
    }

    @Property(seed = "86", tries = 25)
    void savingThenLoadingChangesNothingAndAnyValueCanBeValidated(@ForAll long seed) {
        Random random = new Random(seed);
        for (AssetKind<?> kind : kinds()) {
            Asset asset = sample(kind, random);
            for (int edit = 0; edit < 6; edit++) {
                asset = RandomEdits.change(asset, random);
            }
            String text = AssetText.write(asset);
            assertThat(AssetText.read(kind, text)).isEqualTo(asset);
            assertThat(AssetText.write(AssetText.read(kind, text))).isEqualTo(text);
            AssetRef ref = new AssetRef(kind, "project");
            assertThat(Validation.of(STARTER.with(ref, asset), ref))
                    .allMatch(problem -> problem.file().equals(ref.path()));
        }
    }

    @Property(seed = "86", tries = 6)
    void anyEditsUndoToTheFirstBytesAndRedoToTheLast(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Path folder = Files.createTempDirectory("every-kind");
        Map<AssetRef, String> texts = new HashMap<>();
        kinds().forEach(kind -> texts.put(
                new AssetRef(kind, "project"), "// laid out by hand\r\n" + AssetText.write(sample(kind, random))));
        ProjectStore.create(folder, texts);
        try (OpenProject open = new OpenProject(folder, Clock.systemUTC())) {
            for (int round = 0; round < 5; round++) {
                kinds().forEach(kind -> step(open, kind, random));
            }
            Map<AssetRef, String> last = save(open);
            assertThat(last).isNotEqualTo(texts);
            assertThat(ProjectStore.load(folder)).isEqualTo(open.project());
            while (open.undoLabel().isPresent()) {
                open.undo();
            }
            assertThat(save(open)).isEqualTo(texts);
            while (open.redoLabel().isPresent()) {
                open.redo();
            }
            assertThat(save(open)).isEqualTo(last);
        } finally {
            Folders.delete(folder);
        }
    }

    private static void step(OpenProject open, AssetKind<?> kind, Random random) {
        List<String> ids = open.project().ids(kind);
        if (ids.isEmpty()) {
            open.edit(Edit.create(open.project(), new AssetRef(kind, "new"), kind.blank("New")), null);
            return;
        }
        AssetRef ref = new AssetRef(kind, RandomEdits.pick(ids, random));
        switch (ref.equals(ProjectSettings.REF) ? -1 : random.nextInt(10)) {
            case 0 -> open.rename(ref, AssetIds.suggest(open.project(), kind, "renamed"));
            case 1 -> open.duplicate(ref);
            case 2 -> open.edit(Edit.delete(ref), null);
            case 3 -> open.save();
            default ->
                open.edit(
                        "Edit",
                        random.nextInt(2),
                        ref,
                        RandomEdits.change(open.project().get(ref), random));
        }
    }

    private static Map<AssetRef, String> save(OpenProject open) {
        open.save();
        Map<AssetRef, String> texts = new HashMap<>();
        ProjectStore.open(open.folder()).readAll().forEach((ref, file) -> texts.put(ref, file.text()));
        return texts;
    }
}
