package deckline.engine.profile;

import java.util.List;
import java.util.stream.Stream;

/** The calls that the deck's firmware gives a cart, by the names that the manual uses. */
public final class FirmwareCalls {
    /** Published, and on every deck. */
    public static final List<String> DISPLAY = List.of(
            "cell-set",
            "cell-print",
            "cell-clear-cart-region",
            "cell-cols",
            "cell-rows-usable",
            "half-block-set",
            "half-block-rect",
            "half-block-clear",
            "present",
            "yield");

    /** A cart must play on whether one of these is missing, raises or returns junk. */
    public static final List<String> OPTIONAL = List.of(
            "register-cell-type",
            "mission-contract-id",
            "mission-contract-kind",
            "mission-contract-threat",
            "mission-complete",
            "mission-fail",
            "abandon-mission",
            "world-trace",
            "world-handle?",
            "deck-reputation",
            "deck-credits",
            "phase-chain-write",
            "phase-chain-read",
            "cart-save",
            "cart-load",
            "register-capabilities",
            "mission-contributions",
            "emacs-extend-grammar",
            "emacs-extend-vocabulary",
            "psg-tone",
            "psg-noise",
            "psg-envelope",
            "psg-silence",
            "psg-reg-write",
            "music-define",
            "music-play",
            "music-fade",
            "music-stop",
            "music-current",
            "cipher-grammar",
            "cipher-set-beat",
            "cipher-push-event",
            "cipher-emit",
            "cipher-say",
            "aux-status-render");

    public static final List<String> ALL =
            Stream.concat(DISPLAY.stream(), OPTIONAL.stream()).toList();

    /** The optional forms that tell the firmware about a cart. Their arguments are not code. */
    public static final List<String> DECLARATIONS = List.of(
            "register-capabilities", "mission-contributions", "emacs-extend-grammar", "emacs-extend-vocabulary");

    /** One published page has this name for psg-reg-write, so the emulated deck answers to both. */
    public static final String REGISTER_WRITE_ALIAS = "psg-write";

    private FirmwareCalls() {}
}
