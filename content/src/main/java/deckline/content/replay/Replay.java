package deckline.content.replay;

import deckline.content.asset.Asset;
import deckline.content.asset.Ref;
import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.deck.MissionResult.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A saved run, and how it should end. */
public record Replay(
        @Help("The replay's name, for display.") String name,

        @Ref("cart") @Help("The id of the cart that is played.")
        String cart,

        @Help("The id of the mission. Without one, the run starts at the cart's mission board.") @Nullable
        String mission,

        @Default("1")
        @Range(min = 1, max = 9999)
        @Help("The version of the game's rules under which the run was saved.")
        int rules,

        @Default("1") @Help("The seed of the cart's random numbers.")
        int seed,

        @Default("0") @Range(min = 0, max = 9_999_999) @Help("The operator's reputation at the start.")
        int reputation,

        @Default("1000") @Range(min = 0, max = 9_999_999) @Help("The operator's credits at the start.")
        int credits,

        @Default("") @Help("The cart's save at the start, in Base64. Left out, the cart has none.")
        String save,

        @Default("") @Help("The keys and beats, as for play --keys: cdr cons pad-1 info:double beat swap.")
        String keys,

        @Help("How the mission should end. Without this, it should not have ended.") @Nullable
        Outcome outcome,

        @Help("The credits that the cart should report. Without this, any sum will do.") @Nullable
        Integer payout,

        @Default("")
        @Help(
                "A fingerprint of what each key did to the game's state, by which a changed run is traced to its first changed key.")
        String trail)
        implements Asset {

    /** A run with nothing expected of it yet. The launch's own mission number plays no part. */
    public static Replay of(String name, String cart, @Nullable String mission, Launch launch, List<Input> inputs) {
        return new Replay(
                name,
                cart,
                mission,
                1,
                launch.seed(),
                launch.reputation(),
                launch.credits(),
                launch.save(),
                Input.print(inputs),
                null,
                null,
                "");
    }

    /** @throws IllegalArgumentException if a word of the keys is no key */
    public List<Input> inputs() {
        return Input.parse(keys);
    }

    /** The launch, given the mission's number in its cart. */
    public Launch launch(int missionNumber) {
        return new Launch(seed, null, reputation, credits, save).withMission(missionNumber);
    }

    /** The same start, with other keys and luck. */
    public Replay playing(int newSeed, List<Input> inputs) {
        return new Replay(
                name, cart, mission, rules, newSeed, reputation, credits, save, Input.print(inputs), null, null, "");
    }

    public Replay expecting(int newRules, @Nullable Outcome newOutcome, @Nullable Integer newPayout, String newTrail) {
        return new Replay(
                name, cart, mission, newRules, seed, reputation, credits, save, keys, newOutcome, newPayout, newTrail);
    }
}
