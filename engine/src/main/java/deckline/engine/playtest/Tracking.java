package deckline.engine.playtest;

import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.lisp.value.Num;
import deckline.engine.symbols.StateField;
import deckline.engine.symbols.SymbolTable;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a cart keeps its player's place. A cart says so in a comment, which costs the deck nothing, so that a run can
 * be followed as it is played by a deck that has no symbol table.
 *
 * @param player one number for a cell, or one for x and one for y
 * @param pieces the cell of each of the player's pieces, which is 0 once it has been lost. Perhaps none
 * @param moves counts the moves that have really been made, in a game with pieces
 * @param stride a cell is {@code origin + x + y * stride}
 */
public record Tracking(List<Probe> player, List<Probe> pieces, List<Probe> moves, int stride, int origin) {
    public static final Tracking NONE = new Tracking(List.of(), List.of(), List.of(), 1, 0);

    private static final String MARK = "\n;; Places: ";
    private static final int PROBE_WORDS = 4;

    /**
     * A number in the running cart.
     *
     * @param global by its linked name
     * @param width its bytes in that blob, or 0 if the global is itself the number
     */
    public record Probe(String global, int offset, int width) {
        /** Some of the numbers of a state field, or none if the game has no such field. */
        public static List<Probe> ofField(SymbolTable symbols, String name, int first, int count) {
            List<Probe> probes = new ArrayList<>();
            for (StateField field : symbols.fields()) {
                String blob = symbols.globals().get(field.blob());
                for (int i = first;
                        field.name().equals(name) && blob != null && i < Math.min(field.count(), first + count);
                        i++) {
                    probes.add(new Probe(blob, field.offset() + i * field.width(), field.width()));
                }
            }
            return probes;
        }

        /** -1 while the cart has no such number. */
        int read(Deck deck) {
            Object value = deck.lisp().global(global);
            if (width == 0) {
                return value instanceof Num number ? (int) number.value : -1;
            }
            return value instanceof byte[] blob && offset >= 0 && width > 0 && offset <= blob.length - width
                    ? (blob[offset] & 0xFF) | (width > 1 ? (blob[offset + 1] & 0xFF) << Byte.SIZE : 0)
                    : -1;
        }
    }

    /** A line for the end of a cart's source, or nothing if there is nothing to follow. */
    public String comment() {
        StringBuilder line = new StringBuilder(MARK + stride + " " + origin);
        List<List<Probe>> roles = List.of(player, pieces, moves);
        for (int role = 0; role < roles.size(); role++) {
            for (Probe probe : roles.get(role)) {
                line.append(' ')
                        .append(role)
                        .append(' ')
                        .append(probe.global())
                        .append(' ')
                        .append(probe.offset())
                        .append(' ')
                        .append(probe.width());
            }
        }
        return player.isEmpty() ? "" : line + "\n";
    }

    /** Anyone may have made the cart, so a comment that makes no sense counts as none. */
    static Tracking of(Container cart) {
        int start = cart.source().lastIndexOf(MARK);
        int end = cart.source().indexOf('\n', start + 1);
        if (start < 0 || end < 0) {
            return NONE;
        }
        String[] words = cart.source().substring(start + MARK.length(), end).split(" ", -1);
        List<List<Probe>> roles = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        try {
            for (int at = 2; at + PROBE_WORDS <= words.length; at += PROBE_WORDS) {
                roles.get(Math.floorMod(Integer.parseInt(words[at]), roles.size()))
                        .add(new Probe(
                                words[at + 1], Integer.parseInt(words[at + 2]), Integer.parseInt(words[at + 3])));
            }
            return words.length < 2
                    ? NONE
                    : new Tracking(
                            roles.get(0),
                            roles.get(1),
                            roles.get(2),
                            Math.max(1, Integer.parseInt(words[0])),
                            Integer.parseInt(words[1]));
        } catch (NumberFormatException nonsense) {
            return NONE;
        }
    }
}
