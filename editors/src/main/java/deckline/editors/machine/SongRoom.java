package deckline.editors.machine;

import deckline.content.machine.Machine;
import deckline.editors.kit.bench.Room;
import deckline.editors.kit.editor.EditorContext;
import deckline.exporters.machine.TrackRoom;

/** The room that the carts which play a machine have for one of its tracks. */
final class SongRoom {
    private SongRoom() {}

    static TrackRoom of(EditorContext<Machine> context) {
        return Room.of(context.bench(), context.ref()).map(TrackRoom::of).orElse(TrackRoom.USUAL);
    }
}
