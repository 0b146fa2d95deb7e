package deckline.editors.machine;

import deckline.content.json.Records;
import deckline.content.machine.Machine;
import deckline.content.machine.Song;
import deckline.editors.kit.editor.EditorContext;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;

/** Plays the shown part, and knows where in its sheet the music has got to. */
final class Transport {
    private final EditorContext<Machine> context;
    private final NoteEditor editor;
    private final Auditioner auditioner;
    private final DoubleProperty time = new SimpleDoubleProperty(-1);
    private boolean following;

    /** The one place of a song that is being looped, or -1. */
    private int looped = -1;

    private String loopedIn = "";

    Transport(
            EditorContext<Machine> context,
            ObjectProperty<Selection> selection,
            NoteEditor editor,
            Auditioner auditioner) {
        this.context = context;
        this.editor = editor;
        this.auditioner = auditioner;
        auditioner
                .progress()
                .addListener((value, before, now) ->
                        time.set(editor.sheet().map(this::timeIn).orElse(-1.0)));
        auditioner.looping().addListener((value, before, now) -> narrow());
        selection.addListener((value, before, now) -> narrow());
        editor.cursor().addListener((value, before, now) -> {
            stopFollowing();
            narrow();
        });
        context.watch(machine -> {
            stopFollowing();
            narrow();
        });
    }

    /** The sheet's time that is sounding, or -1. */
    DoubleProperty time() {
        return time;
    }

    /** Whether views should keep the playhead in sight. They do from Play until the designer works somewhere. */
    boolean isFollowing() {
        return following;
    }

    void stopFollowing() {
        following = false;
    }

    /** A song plays from the start of the cursor's pattern. */
    void playOrStop() {
        if (auditioner.playing().getValue()) {
            auditioner.stop();
        } else {
            play(editor.sheet()
                    .filter(sheet -> editor.place() >= 0 && editor.cursor().get() < sheet.length())
                    .map(sheet -> sheet.spans().get(editor.place()).seconds())
                    .orElse(0.0));
        }
    }

    void play(double fromSeconds) {
        following = true;
        editor.sheet()
                .map(Sheet::part)
                .or(() -> context.get().states().stream().findFirst())
                .ifPresent(part -> auditioner.play(part, looped >= 0 ? 0 : Math.round(1000 * fromSeconds)));
    }

    /** While Loop is on, the audition's song has only the cursor's place in its order, and so comes round with no gap. */
    private void narrow() {
        int place = auditioner.looping().get() ? editor.place() : -1;
        String song = place < 0 ? "" : editor.sheet().orElseThrow().pointer() + "/song";
        if (place != looped || !song.equals(loopedIn)) {
            looped = place;
            loopedIn = song;
            auditioner.narrow(machine -> place >= 0
                            && Records.get(machine, song) instanceof Song whole
                            && place < whole.order().size()
                    ? Records.with(machine, song, SongEdits.only(whole, place))
                    : machine);
        }
    }

    private double timeIn(Sheet sheet) {
        long tick =
                auditioner.elapsed(sheet.part()) / Math.max(1, sheet.machine().tickMs());
        Machine machine = sheet.machine();
        if (auditioner.elapsed(sheet.part()) < 0) {
            return -1;
        } else if (looped >= 0 && looped < sheet.spans().size()) {
            Sheet.Span span = sheet.spans().get(looped);
            return sheet.time(
                    span.seconds() + machine.seconds(tick % machine.ticks(span.length() * span.unitSeconds())));
        }
        double at = sheet.time(machine.seconds(sheet.line(editor.channel()).wrap(tick)));
        return at < sheet.length() ? at : -1;
    }
}
