package deckline.engine.deck;

import deckline.engine.cipher.Beat;
import deckline.engine.cipher.CipherLine;
import deckline.engine.cipher.Mode;
import deckline.engine.cipher.Slot;
import deckline.engine.cipher.Terms;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.value.Args;
import deckline.engine.lisp.value.Num;
import deckline.engine.lisp.value.Values;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.IntStream;

/** The calls that reach the OLED. */
final class VoiceCalls {
    private static final int EFFORT = 100;
    private static final int GRAMMAR_EFFORT = 5000;
    private static final int PRIORITY_ARGUMENT = 3;

    private VoiceCalls() {}

    static void bind(Firmware firmware, CipherLine line) {
        firmware.procedure("cipher-grammar", GRAMMAR_EFFORT, args -> line.grammar(Lisp.form(args.get(0))));
        firmware.procedure("cipher-set-beat", EFFORT, args -> line.setBeat(Terms.parse(Beat.class, args.text(0))));
        firmware.procedure("cipher-push-event", EFFORT, args -> line.pushEvent(args.text(0), slots(args)));
        firmware.procedure("cipher-emit", EFFORT, args -> {
            if (Values.isTrue(args.optional(0))) {
                line.emit(Terms.parse(Mode.class, args.text(0)));
            } else {
                line.emit();
            }
        });
        firmware.procedure(
                "cipher-say",
                EFFORT,
                args -> line.say(
                        IntStream.range(0, args.count()).mapToObj(args::text).toList()));
        firmware.procedure("aux-status-render", 1, args -> {
            int priority = args.optional(PRIORITY_ARGUMENT) instanceof Num number ? (int) number.value : 0;
            line.status(Firmware.whole(args, 0), args.text(1), priority);
        });
    }

    private static Map<Slot, String> slots(Args args) {
        Map<Slot, String> slots = new EnumMap<>(Slot.class);
        for (int at = 1; at < args.count(); at += 2) {
            slots.put(Terms.parse(Slot.class, args.text(at)), args.text(at + 1));
        }
        return slots;
    }
}
