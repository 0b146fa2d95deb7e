package deckline.benchmarks.store;

import deckline.engine.profile.DeviceProfile;
import deckline.exporters.flash.Flasher;
import deckline.exporters.flash.MountedCard;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/** A process that flashes a cart and halts dead at its Nth change to the card. Arguments: the cart, the card and N. */
public final class DyingFlash extends MountedCard {
    static final int HALTED = 9;

    private int countdown;

    private DyingFlash(int countdown) {
        this.countdown = countdown;
    }

    public static void main(String[] arguments) {
        Flasher flasher = new Flasher(DeviceProfile.Cartridge.DEFAULT, new DyingFlash(Integer.parseInt(arguments[2])));
        Path cart = Path.of(arguments[0]);
        flasher.flash(
                flasher.plan(flasher.look(Path.of(arguments[1])), cart, Flasher.readCart(cart), false),
                (step, share) -> {});
    }

    private void step() {
        if (--countdown == 0) {
            Runtime.getRuntime().halt(HALTED);
        }
    }

    @Override
    public void write(Path file, byte[] bytes) throws IOException {
        step();
        super.write(file, countdown == 1 ? Arrays.copyOf(bytes, bytes.length / 2) : bytes);
        step();
    }

    @Override
    public void rename(Path from, Path to) throws IOException {
        step();
        super.rename(from, to);
        step();
    }
}
