package deckline.content.replay;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problems;
import deckline.content.asset.Project;
import deckline.content.asset.Reference;
import deckline.content.cart.Cart;
import deckline.content.cart.CartKind;
import deckline.content.cart.Game;
import deckline.engine.deck.Launch;
import deckline.engine.deck.MissionResult.Outcome;
import java.util.ArrayList;
import java.util.List;

@AutoService(AssetKind.class)
public final class ReplayKind extends AssetKind<Replay> {
    public static final int MAX_KEYS = 20_000;

    public ReplayKind() {
        super(Replay.class, "replays", "replay", "Replay");
    }

    /** Each game's starter cart has the game's id. */
    @Override
    public Replay blank(String name) {
        return Replay.of(name, new CartKind().blank(name).game(), null, Launch.DEFAULT, List.of());
    }

    @Override
    public List<Reference> references(Replay replay, Project project) {
        List<Reference> references = new ArrayList<>(super.references(replay, project));
        String mission = replay.mission();
        if (mission != null) {
            project.find(Cart.class, replay.cart())
                    .flatMap(cart -> Game.withId(project, cart.game()))
                    .ifPresent(game ->
                            references.add(new Reference("/mission", AssetRef.of(game.missionType(), mission))));
        }
        return references;
    }

    @Override
    public void validate(Replay replay, Project project, Problems problems) {
        try {
            if (replay.inputs().size() > MAX_KEYS) {
                problems.error("/keys", "the replay has more than 20,000 keys, which is the limit; split it");
            }
        } catch (IllegalArgumentException unknownKey) {
            problems.error("/keys", String.valueOf(unknownKey.getMessage()));
        }
        if (!Launch.isSave(replay.save())) {
            problems.error("/save", "the save is not Base64; remove it, or keep the run again");
        }
        if (replay.mission() == null && replay.outcome() != null) {
            problems.error("/outcome", "a cart reports an outcome only under a contract; name the mission");
        }
        if (replay.payout() != null && replay.outcome() != Outcome.COMPLETE) {
            problems.error("/payout", "only a complete mission pays; remove the payout, or expect \"complete\"");
        }
    }
}
