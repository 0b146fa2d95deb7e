package deckline.exporters.firmware;

import deckline.content.json.BadInputException;
import deckline.engine.container.Container;
import deckline.engine.deck.CartFault;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Launch;
import deckline.engine.form.Form;
import deckline.engine.lisp.value.Values;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.profile.FirmwareCalls;
import deckline.linker.Data;
import deckline.linker.LinkedCode;
import deckline.linker.Linker;
import deckline.linker.Sources;
import deckline.linker.Target;
import java.util.List;
import java.util.Map;

/** Builds the cart that shows, on a real deck, what each field of the device profile should be. */
public final class HardwareCheck {
    public static final String FILE_NAME = "hardware-check.kn86";

    private static final long CART_ID = 0xC4EC0001L;
    private static final int BYTES_A_FIGURE = 3;

    private final DeviceProfile profile;
    private final LinkedCode code;

    private HardwareCheck(DeviceProfile profile) {
        this.profile = profile;
        code = new Linker(
                        Sources.BUNDLED,
                        List.of("hardware-check/main.lsp"),
                        Map.of(),
                        profile.calls().names())
                .link(Target.CART);
    }

    /** The cart first runs on the emulated deck, and carries those readings so as to show how a real one differs. */
    public static byte[] build(DeviceProfile profile) {
        HardwareCheck check = new HardwareCheck(profile);
        Deck emulated = check.emulate();
        return check.cart(
                check.reading(emulated, "*free-objects*"),
                check.reading(emulated, "*call-depth*"),
                profile.memory().firmwareObjects(),
                profile.memory().firmwareSlots());
    }

    private Deck emulate() {
        try {
            return Deck.start(Container.read(FILE_NAME, cart(0, 0, 0, 0)), profile, Launch.DEFAULT);
        } catch (CartFault fault) {
            throw new BadInputException(
                    "the hardware check cannot run under this device profile: " + fault.getMessage(), fault);
        }
    }

    private int reading(Deck deck, String name) {
        return (int) Values.number(deck.lisp().global(code.symbols().global(name)));
    }

    private byte[] cart(int... baseline) {
        byte[] figures = new byte[baseline.length * BYTES_A_FIGURE];
        for (int at = 0; at < figures.length; at++) {
            figures[at] = (byte) (baseline[at / BYTES_A_FIGURE] >> (Byte.SIZE * (at % BYTES_A_FIGURE)));
        }
        List<Form.Str> calls = FirmwareCalls.ALL.stream()
                .map(profile.calls()::nameOf)
                .map(Form::str)
                .toList();
        Map<String, Data> data = Map.of(
                "*baseline*", Data.of(figures),
                "*call-names*", Data.form(Form.list(calls)),
                "*event-names*", Data.form(FirmwarePart.eventNames(profile.keys())));
        return Container.write(CART_ID, "HARDWARE_CHECK", code.source(data, List.of()), profile.cartridge());
    }
}
