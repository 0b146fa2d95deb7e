package deckline.engine.playtest;

import deckline.engine.deck.Deck;
import java.util.ArrayList;
import java.util.List;

/** Notes where one run goes. Each list has three numbers for a moment: the inputs played by then, x and y. */
final class Footsteps {
    private final Tracking tracking;
    private final List<Integer> places = new ArrayList<>();
    private final List<Integer> falls = new ArrayList<>();
    private final int[] stood;
    private int latestMove;

    Footsteps(Tracking tracking) {
        this.tracking = tracking;
        stood = new int[tracking.pieces().size()];
    }

    /** Each change of the player's place. */
    List<Integer> places() {
        return List.copyOf(places);
    }

    /** Each loss of one of the player's pieces. */
    List<Integer> falls() {
        return List.copyOf(falls);
    }

    void afterInput(Deck deck, int played) {
        countPieces(deck, played);
        List<Tracking.Probe> player = tracking.player();
        if (!player.isEmpty()) {
            int first = player.get(0).read(deck);
            List<Integer> place = player.size() == 1
                    ? cell(first)
                    : List.of(first, player.get(1).read(deck));
            if (places.isEmpty()
                    || !places.subList(places.size() - 2, places.size()).equals(place)) {
                places.add(played);
                places.addAll(place);
            }
        }
    }

    /**
     * A piece may move and be taken within one input, so this is also called at each frame. An opponent that is thinking
     * only tries its moves, and going back to an earlier move takes nothing.
     */
    void countPieces(Deck deck, int played) {
        int move = tracking.moves().isEmpty() ? 0 : tracking.moves().get(0).read(deck);
        if (move == latestMove && move > 0) {
            return;
        }
        for (int piece = 0; piece < stood.length; piece++) {
            int cell = tracking.pieces().get(piece).read(deck);
            if (cell == 0 && stood[piece] > 0 && move > latestMove) {
                falls.add(played);
                falls.addAll(cell(stood[piece]));
            }
            stood[piece] = cell;
        }
        latestMove = move;
    }

    private List<Integer> cell(int number) {
        int index = number - tracking.origin();
        return List.of(Math.floorMod(index, tracking.stride()), Math.floorDiv(index, tracking.stride()));
    }
}
