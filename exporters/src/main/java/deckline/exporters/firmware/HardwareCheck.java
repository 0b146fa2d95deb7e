package deckline.exporters.firmware;

import deckline.content.json.BadInputException;
import deckline.content.json.Records;
import deckline.engine.container.Container;
import deckline.engine.deck.CartFault;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Launch;
import deckline.engine.form.Form;
import deckline.engine.form.FormReader;
import deckline.engine.lisp.eval.Work;
import deckline.engine.lisp.value.Values;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.profile.FirmwareCalls;
import deckline.engine.profile.Weights;
import deckline.linker.Data;
import deckline.linker.LinkedCode;
import deckline.linker.Linker;
import deckline.linker.Sources;
import deckline.linker.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Builds the cart that shows, on a real deck, what each field of the device profile should be. */
public final class HardwareCheck {
    public static final String FILE_NAME = "hardware-check.kn86";

    private static final long CART_ID = 0xC4EC0001L;
    private static final int BYTES_A_FIGURE = 3;

    /**
     * A harmless use of each call that has one. Ending a mission, declaring a cart and writing the phase chain are not
     * harmless, and registering for keys is tried later. Bare words show whether a form evaluates its arguments.
     */
    private static final String TRIALS = """
            (cell-set 0 1 32 1 0) (cell-print 0 1 1 0 " ") (cell-cols) (cell-rows-usable)
            (half-block-set 0 0 nil) (half-block-rect 0 0 1 1 nil) (half-block-clear) (present) (yield)
            (mission-contract-id) (mission-contract-kind) (mission-contract-threat)
            (world-handle? *world*) (world-trace *world*) (deck-reputation) (deck-credits)
            (phase-chain-read) (cart-save (or (cart-load) (make-blob 1))) (cart-load)
            (emacs-extend-grammar (hardware-check)) (emacs-extend-vocabulary "hardware")
            (psg-tone 0 440 0) (psg-noise 1) (psg-envelope 9 1) (psg-silence) (psg-reg-write 8 0)
            (music-define 0 0 50 '((255 8 0 1))) (music-play 0) (music-fade 50) (music-stop) (music-current)
            (cipher-grammar '((:subject "deck"))) (cipher-set-beat ':idle) (cipher-push-event ':check ':target "deck")
            (cipher-emit) (cipher-say "hardware check.") (aux-status-render 1 "HARDWARE CHECK")
            """;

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
        List<Work> atEachClock = new ArrayList<>();
        Deck emulated = check.emulate(atEachClock);
        return check.cart(
                trialWork(atEachClock),
                check.reading(emulated, "*free-objects*"),
                check.reading(emulated, "*call-depth*"),
                profile.memory().firmwareObjects(),
                profile.memory().firmwareSlots());
    }

    /** Notes the work so far whenever the cart reads the clock, which it does before and after each trial of speed. */
    private Deck emulate(List<Work> atEachClock) {
        Container blank = Container.read(FILE_NAME, cart(Form.NIL, 0, 0, 0, 0));
        Deck deck = new Deck(blank, profile, Launch.DEFAULT, Engine.METERED, DeckListener.NONE);
        deck.lisp().setClock(() -> {
            atEachClock.add(deck.lisp().meters().work());
            return 0;
        });
        try {
            deck.boot();
            return deck;
        } catch (CartFault fault) {
            throw new BadInputException(
                    "the hardware check cannot run under this device profile: " + fault.getMessage(), fault);
        }
    }

    /** Each weight's name and its trial's work, from the last round. Nil if the arena was too small for a round. */
    private static Form trialWork(List<Work> atEachClock) {
        Work.Kind[] kinds = Work.Kind.values();
        int round = 2 * kinds.length;
        List<Form> trials = new ArrayList<>();
        for (int at = round; atEachClock.size() == 2 * round && at < 2 * round; at += 2) {
            Work work = atEachClock.get(at + 1).minus(atEachClock.get(at));
            List<Form> trial = new ArrayList<>();
            trial.add(Form.str(Records.fields(Weights.class).get(trials.size()).key()));
            Stream.of(kinds).forEach(kind -> trial.add(Form.num((double) work.count(kind))));
            trials.add(Form.list(trial));
        }
        return Form.list(trials);
    }

    /** Each call's name, with its trial if it has one. */
    private Form trials() {
        Map<Form, Form.Seq> trials = new HashMap<>();
        FormReader.read("trials", TRIALS).forEach(form -> trials.put(((Form.Seq) form).get(0), (Form.Seq) form));
        List<Form> entries = new ArrayList<>();
        for (String call : FirmwareCalls.ALL) {
            Form name = Form.str(profile.calls().nameOf(call));
            Form trial = trials.get(Form.sym(call));
            entries.add(trial == null ? Form.list(name) : Form.list(name, renamed(trial)));
        }
        return Form.list(entries);
    }

    private Form renamed(Form form) {
        if (form instanceof Form.Seq list) {
            return Form.list(list.items().stream().map(this::renamed).toList());
        }
        return form instanceof Form.Sym symbol ? Form.sym(profile.calls().nameOf(symbol.name())) : form;
    }

    private int reading(Deck deck, String name) {
        return (int) Values.number(deck.lisp().global(code.symbols().global(name)));
    }

    private byte[] cart(Form trialWork, int... baseline) {
        byte[] figures = new byte[baseline.length * BYTES_A_FIGURE];
        for (int at = 0; at < figures.length; at++) {
            figures[at] = (byte) (baseline[at / BYTES_A_FIGURE] >> (Byte.SIZE * (at % BYTES_A_FIGURE)));
        }
        Map<String, Data> data = Map.of(
                "*baseline*", Data.of(figures),
                "*trials*", Data.form(trials()),
                "*trial-work*", Data.form(trialWork),
                "*event-names*", Data.form(FirmwarePart.eventNames(profile.keys())));
        return Container.write(CART_ID, "HARDWARE_CHECK", code.source(data, List.of()), profile.cartridge());
    }
}
