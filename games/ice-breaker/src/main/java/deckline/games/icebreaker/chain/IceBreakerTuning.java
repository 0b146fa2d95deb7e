package deckline.games.icebreaker.chain;

import deckline.content.cart.TuningField;
import deckline.content.cart.TuningTable;
import deckline.engine.form.Keywords;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Every number in ICE Breaker's rules, and its grain table, with their standard values. */
public final class IceBreakerTuning {
    private static final String ICE = "Locks and ICE";
    private static final String TRACE = "Trace";
    private static final String BREAKERS = "Breakers";
    private static final String LOADOUT = "Loadout";
    private static final String PAYOUT = "Payout";
    private static final String VOICE = "Voice";

    /** Each fits a byte. The rules index the cadences by class, stacks and prices by tier, and shares by bonus. */
    public static final List<TuningField> NUMBERS = List.of(
            new TuningField("cuts-per-lock", ICE, "Cuts a lock", 3, 1, 7, "The cuts that open one lock."),
            new TuningField(
                    "threshold",
                    ICE,
                    "Threshold",
                    2,
                    1,
                    9,
                    "Provocations that make a unit climb one state, unless its zone says otherwise."),
            new TuningField("junk-cadence", ICE, "JUNK cadence", 6, 1, 99, "Beats between a JUNK unit's sweeps."),
            new TuningField("red-cadence", ICE, "RED cadence", 4, 1, 99, "Beats between a RED unit's sweeps."),
            new TuningField(
                    "hunter-cadence",
                    ICE,
                    "HUNTER cadence",
                    4,
                    1,
                    99,
                    "Beats between a HUNTER's sweeps, which land anywhere."),
            new TuningField("black-cadence", ICE, "BLACK cadence", 8, 1, 99, "Beats between a BLACK unit's sweeps."),
            new TuningField("trace-limit", TRACE, "Limit", 100, 10, 250, "The top of the trace meter."),
            new TuningField(
                    "trace-lockout",
                    TRACE,
                    "Hunt at the limit",
                    1,
                    0,
                    1,
                    "At the limit every unit is hunted, which is a lockout."),
            new TuningField(
                    "hunted-trace", TRACE, "A hunted unit", 1, 0, 50, "Trace added each beat for each hunted unit."),
            new TuningField(
                    "black-trace",
                    TRACE,
                    "BLACK contact",
                    20,
                    0,
                    250,
                    "Trace added by each cut or landed sweep that a BLACK unit sees."),
            new TuningField(
                    "demote-trace",
                    TRACE,
                    "A step demoted",
                    3,
                    0,
                    100,
                    "Trace taken off for each state that a breaker drops a unit."),
            new TuningField(
                    "quiet-trace",
                    TRACE,
                    "A quiet exit",
                    20,
                    0,
                    250,
                    "Trace taken off on leaving a system with every unit invisible."),
            new TuningField(
                    "shim-beats",
                    BREAKERS,
                    "SHIM lasts",
                    5,
                    1,
                    99,
                    "Beats for which a shimmed unit cannot be provoked, counting the beat of APPLY."),
            new TuningField(
                    "cloak-beats",
                    BREAKERS,
                    "CLOAK lasts",
                    24,
                    1,
                    99,
                    "Beats for which a cloaked unit's sweeps miss, counting the beat of APPLY."),
            new TuningField(
                    "stall-beats",
                    BREAKERS,
                    "STALL adds",
                    4,
                    1,
                    99,
                    "Beats that STALL adds to every unit's next sweep."),
            new TuningField("slots", LOADOUT, "Slots", 6, 1, 6, "Slots in the loadout."),
            new TuningField(
                    "cheap-stack", LOADOUT, "Cheap stack", 3, 1, 9, "How many GHOST, STALL or TAP fit one slot."),
            new TuningField(
                    "mid-stack", LOADOUT, "Mid stack", 2, 1, 9, "How many HUSH, CLOAK, SPIKE or SHIM fit one slot."),
            new TuningField(
                    "dear-stack", LOADOUT, "Dear stack", 1, 1, 9, "How many SCRUB, DECOY or CRACK fit one slot."),
            new TuningField("cheap-price", LOADOUT, "Cheap price", 10, 0, 250, "Credits for one GHOST, STALL or TAP."),
            new TuningField(
                    "mid-price", LOADOUT, "Mid price", 25, 0, 250, "Credits for one HUSH, CLOAK, SPIKE or SHIM."),
            new TuningField("dear-price", LOADOUT, "Dear price", 60, 0, 250, "Credits for one SCRUB, DECOY or CRACK."),
            new TuningField(
                    "finish-share",
                    PAYOUT,
                    "Finishing",
                    50,
                    0,
                    100,
                    "Percent of the posted sum for finishing. All the shares together pay at most 100."),
            new TuningField(
                    "no-alert-share",
                    PAYOUT,
                    "No alert",
                    20,
                    0,
                    100,
                    "Percent for a run in which no unit reached hunted."),
            new TuningField("stealth-share", PAYOUT, "No CRACK", 10, 0, 100, "Percent for a run that spent no CRACK."),
            new TuningField(
                    "no-damage-share",
                    PAYOUT,
                    "Nothing wasted",
                    10,
                    0,
                    100,
                    "Percent for a run that wasted no breaker."),
            new TuningField("quiet-share", PAYOUT, "All quiet", 10, 0, 100, "Percent for leaving every system quiet."),
            new TuningField(
                    "spawn-trace",
                    VOICE,
                    "Perimeter alert",
                    30,
                    1,
                    250,
                    "The trace at which the voice first warns that the perimeter is awake."),
            new TuningField(
                    "orient-reputation",
                    VOICE,
                    "Orient assist ends",
                    15,
                    0,
                    250,
                    "From this reputation, a double tap of INFO gets only silence."));

    public static final TuningTable GRAIN = new TuningTable(
            "grain",
            "Grain",
            "How each breaker reads against each class. Clean lands quietly; noisy lands and provokes the zone's other"
                    + " watchers and both neighbours; wasted burns the breaker and does nothing.",
            Arrays.stream(Breaker.values()).map(Keywords::of).toList(),
            Arrays.stream(IceClass.values()).map(Keywords::of).toList(),
            List.of("clean", "noisy", "wasted"),
            Stream.of(
                            "clean  clean noisy  wasted", // GHOST, against JUNK, RED, HUNTER and BLACK
                            "clean  clean clean  clean", // STALL
                            "clean  clean clean  clean", // TAP
                            "clean  noisy noisy  wasted", // HUSH
                            "wasted clean clean  wasted", // CLOAK
                            "clean  clean wasted noisy", // SPIKE
                            "clean  clean noisy  wasted", // SHIM
                            "clean  clean clean  noisy", // SCRUB
                            "clean  clean clean  noisy", // DECOY
                            "noisy  noisy noisy  noisy") // CRACK
                    .map(row -> List.of(row.split(" +", -1)))
                    .toList());

    private IceBreakerTuning() {}

    public static TuningField number(String key) {
        return NUMBERS.stream()
                .filter(field -> field.key().equals(key))
                .findFirst()
                .orElseThrow();
    }
}
