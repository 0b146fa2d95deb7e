package deckline.engine.deck;

import deckline.engine.container.Container;
import deckline.engine.profile.DeviceProfile;

/** Carts written by hand, as someone else's would be. */
public final class Carts {
    private Carts() {}

    public static Container of(String source) {
        return Container.read("test.kn86", Container.write(1, "TEST_CART", source, DeviceProfile.Cartridge.DEFAULT));
    }

    public static Deck start(String source) {
        return Deck.start(of(source), DeviceProfile.DEFAULT, Launch.DEFAULT);
    }
}
