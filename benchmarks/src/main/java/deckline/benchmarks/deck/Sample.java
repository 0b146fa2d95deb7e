package deckline.benchmarks.deck;

import deckline.engine.deck.Cost;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Input;
import deckline.engine.display.Frame;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.cart.BuiltCart;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;

/**
 * What the emulated deck made of booting, or of one input.
 *
 * @param index 0 for booting, and then the input's number
 * @param animated whether the cart presented frames on the way, as it does while an opponent thinks
 * @param newScreen whether over a third of the cells that show anything changed
 */
record Sample(Session session, int index, Cost cost, String cells, boolean animated, boolean newScreen) {
    static List<Sample> play(BuiltCart cart, DeviceProfile profile, Session session) {
        int[] frames = {0};
        Deck deck = new Deck(cart.container(), profile, session.launch(), Engine.METERED, new DeckListener() {
            @Override
            public void presented() {
                frames[0]++;
            }
        });
        deck.boot();
        List<Sample> samples = new ArrayList<>();
        samples.add(new Sample(session, 0, deck.lastCost(), hash(deck.frame()), false, true));
        for (Input input : session.inputs()) {
            Frame before = deck.frame();
            frames[0] = 0;
            deck.play(input);
            Frame after = deck.frame();
            samples.add(new Sample(
                    session, samples.size(), deck.lastCost(), hash(after), frames[0] > 1, differs(before, after)));
        }
        return samples;
    }

    boolean isBoot() {
        return index == 0 || session.inputs().get(index - 1).equals(Input.Event.SWAP);
    }

    @Override
    public String toString() {
        return (index == 0
                        ? "booting"
                        : "input " + index + ", "
                                + session.inputs().get(index - 1).word())
                + (session.saved() ? ", of the replay" : ", of random play") + " in \"" + session.mission() + "\"";
    }

    private static String hash(Frame frame) {
        CRC32 crc = new CRC32();
        for (int row = 1; row < Frame.ROWS - 1; row++) {
            for (int column = 0; column < Frame.COLUMNS; column++) {
                crc.update(frame.cell(column, row));
                crc.update(frame.cell(column, row) >> Byte.SIZE);
            }
        }
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }

    private static boolean differs(Frame before, Frame after) {
        String was = before.toString();
        String now = after.toString();
        int shown = 0;
        int changed = 0;
        for (int at = 0; at < was.length(); at++) {
            shown += was.charAt(at) > ' ' || now.charAt(at) > ' ' ? 1 : 0;
            changed += was.charAt(at) == now.charAt(at) ? 0 : 1;
        }
        return 3 * changed > shown;
    }
}
