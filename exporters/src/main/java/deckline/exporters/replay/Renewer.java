package deckline.exporters.replay;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.json.Spelling;
import deckline.content.replay.Replay;
import deckline.engine.deck.MissionResult.Outcome;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.difficulty.Mission;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Brings saved replays up to date with their game's rules, finding a new winning run where the old one has failed. */
public final class Renewer {
    /**
     * @param replay as it should now be saved, or empty if it could not be renewed
     * @param report what was done, or why nothing was
     */
    public record Renewal(String id, Optional<Replay> replay, String report) {}

    private final CartBuilder builder;
    private final Project project;
    private final Replayer replayer;

    public Renewer(CartBuilder builder, Project project) {
        this.builder = builder;
        this.project = project;
        replayer = new Replayer(builder, project);
    }

    /** The ids of the replays that were saved under another version of their game's rules. */
    public static List<String> outdated(Project project) {
        return project.all(Replay.class).entrySet().stream()
                .filter(entry -> project.find(Cart.class, entry.getValue().cart())
                        .flatMap(cart -> Game.withId(project, cart.game()))
                        .filter(game -> game.rulesVersion() != entry.getValue().rules())
                        .isPresent())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** A replay that still ends as it was saved keeps its keys. */
    public Renewal renew(String id) {
        Replay old = project.get(Replay.class, id);
        Optional<Problem> obstacle = Replayer.obstacle(project, id);
        if (obstacle.isPresent()) {
            return failed(id, "it cannot be run until this is mended: " + obstacle.get());
        }
        Rerun rerun = replayer.run(old);
        String missionId = old.mission();
        if (rerun.divergence().isEmpty()) {
            return new Renewal(id, Optional.of(rerun.accepted()), "it still ends as it was saved, and keeps its keys");
        } else if (missionId == null || old.outcome() != Outcome.COMPLETE) {
            return failed(
                    id,
                    "it was not saved as a win, so no other run can stand for it; the mission now " + rerun.ending());
        }
        Cart cart = project.get(Cart.class, old.cart());
        WinFinder finder = WinFinder.of(cart.game()).orElse(null);
        if (finder == null) {
            return failed(
                    id,
                    "the studio cannot play " + cart.rules(project).title()
                            + " by itself; win it on the deck, and save that run");
        }
        AssetRef mission = AssetRef.of(cart.rules(project).missionType(), missionId);
        return finder.win(
                        builder,
                        new Mission(mission, project.get(mission), cart.rules(project), Mission.tuningOf(cart)),
                        old.launch(0))
                .map(run -> replayer.run(old.playing(run.seed(), run.keys())).accepted())
                .filter(won -> won.outcome() == Outcome.COMPLETE)
                .map(won -> new Renewal(id, Optional.of(won), describe(old, won)))
                .orElseGet(() -> failed(id, "no winning run was found; win it on the deck, and save that run"));
    }

    private static String describe(Replay old, Replay won) {
        return "a new run of " + Spelling.count(won.inputs().size(), "key") + " wins " + won.payout() + " credits"
                + (won.seed() == old.seed() ? "" : ", with the seed " + won.seed());
    }

    private static Renewal failed(String id, String why) {
        return new Renewal(id, Optional.empty(), why);
    }
}
