package deckline.engine.deck;

import static deckline.engine.deck.Firmware.whole;

import deckline.engine.deck.Launch.Contract;
import deckline.engine.deck.MissionResult.Outcome;
import deckline.engine.form.Form;
import deckline.engine.lisp.value.Args;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Nil;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.profile.FirmwareCalls;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the deck keeps while carts come and go: the contract, credits, reputation, phase chain and save. */
final class Operator {
    private static final String HANDLE = "OPERATOR";
    private static final int SAVE_EFFORT = 100;

    private final DeviceProfile.Memory memory;
    private @Nullable Contract contract;
    private boolean contractRead;
    private @Nullable MissionResult result;
    private long credits;
    private long reputation;
    private byte @Nullable [] phaseChain;
    private byte @Nullable [] save;

    Operator(Launch launch, DeviceProfile.Memory memory) {
        this.memory = memory;
        contract = launch.contract();
        credits = launch.credits();
        reputation = launch.reputation();
        save = launch.save().isEmpty() ? null : Base64.getDecoder().decode(launch.save());
    }

    void bind(Firmware firmware) {
        List<String> readers = List.of("mission-contract-id", "mission-contract-kind", "mission-contract-threat");
        for (String reader : readers) {
            int term = readers.indexOf(reader);
            firmware.function(reader, 0, args -> {
                contractRead = true;
                return contract == null ? Nil.NIL : terms(contract)[term];
            });
        }
        firmware.procedure(
                "mission-complete",
                0,
                args -> end(
                        new MissionResult(Outcome.COMPLETE, whole(args, 0), args.count() > 1 ? whole(args, 1) : 0)));
        firmware.procedure("mission-fail", 0, args -> end(new MissionResult(Outcome.FAILED, 0, 0)));
        firmware.procedure("abandon-mission", 0, args -> end(new MissionResult(Outcome.ABANDONED, 0, 0)));
        // The emulated deck runs no mission world, so there is never a handle to read a trace from.
        firmware.function("world-handle?", 0, args -> false);
        firmware.function("world-trace", 0, args -> 0);
        firmware.function("deck-credits", 0, args -> credits);
        firmware.function("deck-reputation", 0, args -> reputation);
        firmware.procedure("phase-chain-write", 1, this::writePhaseChain);
        firmware.function("phase-chain-read", 1, args -> phaseChain == null ? Nil.NIL : phaseChain.clone());
        firmware.procedure("cart-save", SAVE_EFFORT, args -> restore(fitting(args, "a save", memory.saveBytes())));
        firmware.function("cart-load", SAVE_EFFORT, args -> save == null ? Nil.NIL : save.clone());
        FirmwareCalls.DECLARATIONS.forEach(firmware::declaration);
    }

    void accept(Contract accepted) {
        contract = accepted;
        contractRead = false;
        result = null;
    }

    /** The arguments of {@code on-mission-accepted}, unless the cart has already asked about its contract. */
    Optional<Object[]> news() {
        Optional<Object[]> news =
                Optional.ofNullable(contractRead ? null : contract).map(Operator::terms);
        contractRead = true;
        return news;
    }

    Optional<MissionResult> result() {
        return Optional.ofNullable(result);
    }

    Optional<byte[]> save() {
        return Optional.ofNullable(save).map(byte[]::clone);
    }

    void restore(byte[] saved) {
        save = saved.clone();
    }

    /** Fills in a firmware row of the profile. */
    String fill(String row) {
        return row.replace("{handle}", HANDLE)
                .replace("{credits}", Long.toString(credits))
                .replace("{reputation}", Long.toString(reputation));
    }

    private static Object[] terms(Contract contract) {
        String kind = contract.kind();
        Integer threat = contract.threat();
        return new Object[] {contract.id(), kind == null ? Nil.NIL : Form.sym(kind), threat == null ? Nil.NIL : threat};
    }

    private void end(MissionResult ending) {
        if (contract == null) {
            throw new LispError(":not-in-mission");
        }
        contract = null;
        result = ending;
        credits += ending.credits();
        reputation += ending.reputation();
    }

    private void writePhaseChain(Args args) {
        phaseChain =
                Arrays.copyOf(fitting(args, "the phase chain", memory.phaseChainBytes()), memory.phaseChainBytes());
    }

    private static byte[] fitting(Args args, String store, int most) {
        byte[] blob = args.blob(0);
        if (blob.length > most) {
            throw args.error(store + " holds " + most + " bytes, not " + blob.length);
        }
        return blob;
    }
}
