package deckline.games.icebreaker.editor;

/** Something on its way to a zone of the ring. */
sealed interface RingDrag {
    record OfZone(int zone) implements RingDrag {}

    record OfWatch(int zone) implements RingDrag {}

    record OfClass(String ice) implements RingDrag {}
}
