package deckline.editors.machine;

import deckline.content.machine.Step;

/**
 * A step at its place in time. Times are rows in a song, and ticks anywhere else.
 *
 * @param step as it sounds, which in a song is after its place's transposition
 * @param pointer where the step is stored, or empty text if it is yet to be written
 */
record Note(int start, int length, Step step, String pointer) {
    Note(int start, int length, Step step) {
        this(start, length, step, "");
    }

    int end() {
        return start + length;
    }

    Note at(int newStart) {
        return new Note(Math.max(0, newStart), length, step);
    }

    Note lasting(int newLength) {
        return new Note(start, Math.max(1, newLength), step);
    }

    Note with(Step newStep) {
        return new Note(start, length, newStep);
    }
}
