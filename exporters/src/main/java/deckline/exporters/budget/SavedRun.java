package deckline.exporters.budget;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.content.replay.Replay;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import java.util.ArrayList;
import java.util.List;

/** A replay, as the deck is to be given it. */
public record SavedRun(Launch launch, List<Input> inputs) {
    /** The replays that can be played on a cart as it is exported. */
    public static List<SavedRun> of(Project project, String cartId) {
        List<String> missions = project.get(Cart.class, cartId).missions();
        List<SavedRun> runs = new ArrayList<>();
        project.all(Replay.class).forEach((id, replay) -> {
            int mission = replay.mission() == null ? 0 : missions.indexOf(replay.mission()) + 1;
            if (replay.cart().equals(cartId)
                    && (mission > 0 || replay.mission() == null)
                    && Validation.of(project, AssetRef.of(Replay.class, id)).stream()
                            .noneMatch(Problem::isError)) {
                runs.add(new SavedRun(replay.launch(mission), replay.inputs()));
            }
        });
        return runs;
    }
}
