package deckline.content.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.files.AtomicFiles;
import deckline.content.files.Folders;
import deckline.content.history.Edit;
import deckline.content.json.BadInputException;
import deckline.content.json.Records;
import deckline.content.project.ProjectStore;
import deckline.content.project.Version;
import deckline.games.icebreaker.chain.Chain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OpenProjectTest {
    private static final AssetRef CHAIN = AssetRef.of(Chain.class, "one");
    private static final AssetRef CART = AssetRef.of(Cart.class, "cart");

    @TempDir
    Path temporary;

    private Path folder;
    private Path chainFile;
    private OpenProject open;

    @BeforeEach
    void create() {
        folder = temporary.resolve("project");
        chainFile = folder.resolve(CHAIN.path());
        ProjectStore.create(
                folder,
                Project.empty()
                        .with(CHAIN, CHAIN.kind().blank("Saved"))
                        .with(CART, Cart.of("Cart", "ice-breaker", List.of("one"))));
        open = new OpenProject(folder, Clock.systemUTC());
    }

    @AfterEach
    void close() {
        open.close();
    }

    private void reopen() {
        open.close();
        open = new OpenProject(folder, Clock.systemUTC());
    }

    private void name(String name) {
        open.edit("Name", null, CHAIN, Records.with(open.project().get(CHAIN), "/name", name));
    }

    private String name() {
        return open.project().get(CHAIN).name();
    }

    private String savedName() {
        return ProjectStore.load(folder).get(CHAIN).name();
    }

    private void changeOutside(String from, String to) throws IOException {
        AtomicFiles.write(chainFile, Files.readString(chainFile).replace(from, to));
    }

    @Test
    void savingLeavesUntouchedFilesAlone() throws IOException {
        changeOutside("{\n", "{ // mine\n");
        String byHand = Files.readString(chainFile);
        reopen();
        open.edit("Name", null, ProjectSettings.REF, ProjectSettings.named("Other"));
        open.save();
        assertThat(chainFile).hasContent(byHand);
        assertThat(open.isDirty()).isFalse();
    }

    @Test
    void aRenamedFileKeepsItsComments() throws IOException {
        changeOutside("{\n", "{ // mine\n");
        String byHand = Files.readString(chainFile);
        reopen();
        open.edit(Edit.rename(open.project(), CHAIN, "moved"), null);
        open.save();
        assertThat(chainFile.resolveSibling("moved.chain.json")).hasContent(byHand);
    }

    @Test
    void unsavedEditsAreOfferedBackUntilRecovered() {
        name("Unsaved");
        open.edit(Edit.delete(CART), null);
        reopen();
        reopen();
        assertThat(name()).isEqualTo("Saved");
        assertThat(open.recovery().orElseThrow().assets()).containsExactly(CART, CHAIN);
        open.recover();
        assertThat(name()).isEqualTo("Unsaved");
        assertThat(open.project().find(CART)).isEmpty();
        assertThat(open.conflicts()).isEmpty();
        open.save();
        reopen();
        assertThat(open.recovery()).isEmpty();
    }

    @Test
    void editsTurnedDownAreNotOfferedAgainButStayInTheLocalHistory() {
        name("Unsaved");
        reopen();
        open.discardRecovery();
        name("Thrown away");
        open.discardAndClose();
        reopen();
        assertThat(open.recovery()).isEmpty();
        assertThat(open.localHistory().versions(CHAIN))
                .singleElement()
                .matches(version -> version.text().contains("Unsaved"));
    }

    @Test
    void recoveringOverAFileThatHasChangedIsAConflict() throws IOException {
        name("Unsaved");
        open.close();
        changeOutside("Saved", "Pulled");
        reopen();
        open.recover();
        assertThat(open.conflicts()).extracting(Conflict::asset).containsExactly(CHAIN);
    }

    @Test
    void anOutsideChangeReloadsAnAssetWithNoEdits() throws IOException {
        AtomicInteger told = new AtomicInteger();
        open.onChange(told::incrementAndGet);
        changeOutside("Saved", "Pulled");
        Files.delete(folder.resolve(CART.path()));
        Files.copy(chainFile, folder.resolve(CHAIN.withId("two").path()));
        open.refresh();
        assertThat(open.project()).isEqualTo(ProjectStore.load(folder));
        assertThat(open.isDirty()).isFalse();
        assertThat(told).hasValue(1);
    }

    @Test
    void anOutsideChangeToAnEditedAssetStopsTheSaveUntilSettled() throws IOException {
        name("Mine");
        changeOutside("Saved", "Theirs");
        assertThatThrownBy(open::save).hasMessageContaining("was changed outside");
        assertThat(savedName()).isEqualTo("Theirs");
        assertThat(open.conflicts())
                .singleElement()
                .matches(conflict ->
                        conflict.mine().contains("Mine") && conflict.theirs().contains("Theirs"));
        open.keepMine(CHAIN);
        open.save();
        assertThat(savedName()).isEqualTo("Mine");
        assertThat(open.localHistory().versions(CHAIN))
                .anyMatch(version -> version.text().contains("Theirs"));
    }

    @Test
    void takingTheOutsideVersionCanBeUndone() throws IOException {
        name("Mine");
        changeOutside("Saved", "Theirs");
        open.refresh();
        open.takeTheirs(CHAIN);
        assertThat(name()).isEqualTo("Theirs");
        assertThat(open.conflicts()).isEmpty();
        open.undo();
        assertThat(name()).isEqualTo("Mine");
    }

    @Test
    void aBrokenFileIsNeverOverwrittenAndLoadsOnceMended() throws IOException {
        name("Earlier");
        open.save();
        changeOutside("\"name\"", "name");
        String broken = Files.readString(chainFile);
        open.refresh();
        open.undo();
        assertThatThrownBy(() ->
                        open.edit("New", null, CHAIN.withId("one"), CHAIN.kind().blank("New")))
                .isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> open.edit(Edit.delete(CHAIN), null)).isInstanceOf(BadInputException.class);
        open.save();
        assertThat(chainFile).hasContent(broken);
        changeOutside("name:", "\"name\":");
        open.refresh();
        assertThat(name()).isEqualTo("Earlier");
    }

    @Test
    void aSaveIntoAFolderThatHasGoneKeepsTheEditForAnotherPlace() throws IOException {
        name("Unsaved");
        Files.move(folder, temporary.resolve("moved"));
        open.refresh();
        assertThatThrownBy(open::save)
                .hasMessageContaining("cannot save")
                .hasMessageContaining("no such file or folder");
        assertThat(folder).doesNotExist();
        assertThat(open.journalFailure()).isPresent();
        open.saveCopy(temporary.resolve("rescue"));
        assertThat(ProjectStore.load(temporary.resolve("rescue"))).isEqualTo(open.project());
        assertThat(name()).isEqualTo("Unsaved");
    }

    @Test
    void aSavedDeletionCanBeUndoneOrRestoredInALaterSession() {
        open.edit(Edit.delete(CHAIN), null);
        open.save();
        assertThat(chainFile).doesNotExist();
        reopen();
        assertThat(open.localHistory().assets()).containsExactly(CHAIN);
        open.restore(open.localHistory().versions(CHAIN).get(0));
        open.save();
        assertThat(savedName()).isEqualTo("Saved");
    }

    @Test
    void theLocalHistoryKeepsRecentSavesOutOfGit() {
        for (int i = 0; i <= 30; i++) {
            name("Take " + i);
            open.save();
        }
        List<Version> versions = open.localHistory().versions(CHAIN);
        assertThat(versions).hasSize(30);
        open.restore(versions.get(1));
        assertThat(name()).isEqualTo("Take 29");
        assertThat(folder.resolve(".deckline/.gitignore")).hasContent("*");
    }

    @Test
    void aSecondStudioIsNoticedAndItsEditsAreNotTakenForACrash() {
        name("Unsaved");
        open.journal();
        try (OpenProject second = new OpenProject(folder, Clock.systemUTC())) {
            open.refresh();
            assertThat(List.of(open.isOpenElsewhere(), second.isOpenElsewhere()))
                    .containsOnly(true);
            assertThat(second.recovery()).isEmpty();
        }
        open.refresh();
        assertThat(open.isOpenElsewhere()).isFalse();
    }

    @Test
    void aProjectFromANewerStudioIsNotOpenedForWriting() throws IOException {
        open.close();
        Folders.delete(folder.resolve(".deckline"));
        Files.writeString(folder.resolve("project.json"), "{\"format\": 2}");
        reopen();
        assertThat(name()).isEqualTo("Saved");
        assertThatThrownBy(() -> name("Changed"))
                .hasMessageContaining("format 2 is newer")
                .hasMessageContaining("reading only");
        assertThatThrownBy(open::save).isInstanceOf(BadInputException.class);
        assertThat(folder.resolve(".deckline")).doesNotExist();
    }

    @Test
    void recoveringTwoCrashedWindowsKeepsTheEditsOfBoth() {
        try (OpenProject second = new OpenProject(folder, Clock.offset(Clock.systemUTC(), Duration.ofHours(-1)))) {
            second.edit("Name", null, CHAIN, CHAIN.kind().blank("Earlier"));
        }
        name("Later");
        reopen();
        assertThat(open.recovery().orElseThrow().displaced()).isEmpty();
        open.recover();
        assertThat(open.recovery().orElseThrow().displaced()).containsExactly(CHAIN);
        open.recover();
        open.save();
        assertThat(savedName()).isEqualTo("Earlier");
        assertThat(open.localHistory().versions(CHAIN))
                .anyMatch(version -> version.text().contains("Later"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void savingALinkedAssetWritesTheFileThatItNames() throws IOException {
        Path shared = Files.move(chainFile, temporary.resolve("shared.json"));
        Files.createSymbolicLink(chainFile, Path.of("../../shared.json"));
        name("Edited");
        open.save();
        assertThat(chainFile).isSymbolicLink();
        assertThat(shared).content().contains("Edited");
        Files.delete(shared);
        assertThatThrownBy(() -> AtomicFiles.write(chainFile, "")).hasMessageContaining("which is not there");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anInterruptedSaveNeverFollowsALinkToAnotherKindOfFile() throws IOException {
        Path notes = Files.writeString(temporary.resolve("notes.txt"), "mine");
        Files.createSymbolicLink(folder.resolve(CHAIN.withId("link").path()), notes);
        Path stage = Files.createDirectories(folder.resolve(".deckline/saving"));
        Files.writeString(stage.resolve("plan.json"), "[{\"path\": \"chains/link.chain.json\", \"delete\": false}]");
        Files.writeString(stage.resolve("0.old"), "mine");
        Files.writeString(stage.resolve("0.new"), "theirs");
        reopen();
        assertThat(notes).hasContent("mine");
    }

    @Test
    void aCommandThatWritesAnAssetKeepsTheOldTextInTheLocalHistory() throws IOException {
        String before = Files.readString(chainFile);
        ProjectStore.open(folder).write(Map.of(CHAIN, Optional.of("{}")));
        assertThat(open.localHistory().versions(CHAIN))
                .extracting(Version::text)
                .containsExactly("{}", before);
    }

    @Test
    void aProjectThatCannotBeMadeWholeLeavesNothingInTheWay() {
        Path copy = temporary.resolve("new/copy");
        Project unwritable =
                open.project().with(CHAIN.withId("x".repeat(300)), CHAIN.kind().blank("Long"));
        assertThatThrownBy(() -> ProjectStore.create(copy, unwritable)).hasMessageStartingWith("cannot create");
        assertThat(copy.getParent()).doesNotExist();
    }
}
