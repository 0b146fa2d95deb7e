package deckline.engine.cipher;

/** An allowance of work, counted in steps so that the same grammar always gets the same answer. */
final class Effort {
    /** The allowance ran out. */
    static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Spent() {
            super(null, null, false, false);
        }
    }

    private long left;

    Effort(long steps) {
        left = steps;
    }

    void spend(long steps) {
        left -= steps;
        if (left < 0) {
            throw new Spent();
        }
    }
}
