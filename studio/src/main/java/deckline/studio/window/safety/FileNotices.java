package deckline.studio.window.safety;

import deckline.content.asset.AssetRef;
import deckline.content.workspace.Conflict;
import deckline.content.workspace.OpenProject;
import deckline.content.workspace.Recovery;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.DiffView;
import deckline.studio.window.frame.Notices;
import deckline.studio.window.frame.Sheet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Tells the designer what has happened to the project's files, and asks what to do about it. */
public final class FileNotices {
    private final OpenProject files;
    private final Workbench bench;
    private final Notices notices;

    /** Whether an answer is being carried out. A second click must not answer the next question unseen. */
    private boolean busy;

    public FileNotices(OpenProject files, Workbench bench, Notices notices) {
        this.files = files;
        this.bench = bench;
        this.notices = notices;
    }

    public void update() {
        tell("read-only", files.readOnlyReason());
        tell("journal", files.journalFailure(), notices.dismissal("journal"));
        tell(
                "elsewhere",
                Optional.of(
                                "Another studio has this project open. Each will pick up what the other saves, and ask if both changed a file.")
                        .filter(message -> files.isOpenElsewhere()),
                notices.dismissal("elsewhere"));
        tell(
                "recovery",
                files.recovery()
                        .map(
                                left -> "A session ended on " + HistorySheet.WHEN.format(left.time())
                                        + " with unsaved edits to " + names(left.assets()) + "."
                                        + (left.displaced().isEmpty()
                                                ? ""
                                                : " Recovering them replaces your unsaved edits to "
                                                        + names(left.displaced())
                                                        + ". Either way, the version that you give up goes to the local history.")),
                Action.of("Recover them", this::recover),
                Action.of("Discard them", () -> answer(files::discardRecovery, () -> {})));
        List<AssetRef> conflicts =
                files.conflicts().stream().map(Conflict::asset).toList();
        tell(
                "conflict",
                conflicts.stream()
                        .findAny()
                        .map(any -> names(conflicts)
                                + " changed outside the studio, and you have unsaved edits there too."),
                Action.of("Compare…", this::compare));
    }

    /** Asks about the first file that changed on both sides, and then the next. */
    void compare() {
        files.conflicts().stream().findFirst().ifPresent(conflict -> {
            DiffView difference = new DiffView();
            difference.compare(conflict.mine(), conflict.theirs());
            String state = conflict.theirs().isEmpty()
                    ? "The file was deleted. "
                    : conflict.problem() == null
                            ? ""
                            : "The file cannot be read: " + conflict.problem().message() + ". ";
            new Sheet(
                            bench.window(),
                            conflict.asset() + " changed outside the studio",
                            Controls.paragraph(
                                    state
                                            + "Lines marked − are yours, and lines marked + are the file's. The version that you give up is kept in the local history.",
                                    "muted"),
                            difference)
                    .main(settle("Keep mine", () -> files.keepMine(conflict.asset())))
                    .also(settle("Take the file's", () -> files.takeTheirs(conflict.asset())))
                    .show("Decide later");
        });
    }

    static String names(Collection<AssetRef> refs) {
        String first = refs.stream().limit(3).map(AssetRef::path).collect(Collectors.joining(", "));
        return refs.size() > 3 ? first + " and " + (refs.size() - 3) + " more" : first;
    }

    private Action settle(String label, Runnable choice) {
        return Action.of(label, () -> answer(choice, this::compare));
    }

    /** Each answer writes to the local history or the journal. */
    private void answer(Runnable writing, Runnable then) {
        if (!busy) {
            busy = true;
            DiskWork.start(
                    writing,
                    () -> {
                        busy = false;
                        then.run();
                    },
                    failure -> {
                        busy = false;
                        throw failure;
                    });
        }
    }

    private void recover() {
        List<AssetRef> refs = files.recovery().map(Recovery::assets).orElse(List.of());
        answer(
                files::recover,
                () -> refs.stream()
                        .filter(ref -> files.project().find(ref).isPresent())
                        .findFirst()
                        .ifPresent(ref -> bench.open(ref, "")));
    }

    private void tell(String topic, Optional<String> message, Action... answers) {
        message.ifPresentOrElse(text -> notices.show(topic, text, answers), () -> notices.clear(topic));
    }
}
