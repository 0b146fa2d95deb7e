package deckline.editors.code;

import com.google.auto.service.AutoService;
import deckline.editors.kit.bench.DeckFault;
import deckline.editors.kit.bench.Extension;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.preview.session.CartImage;
import deckline.preview.session.DeckSession;
import deckline.preview.session.DeckStatus;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Opens the source where a key made the cart fail. A build that fails as it starts, or as old keys are replayed, is only
 * listed as a problem: the designer is then in the middle of an edit, and must not be taken away from it.
 */
@AutoService(Extension.class)
public final class FaultExtension implements Extension {
    /** The last build that reached the end of its keys. */
    private @Nullable CartImage sound;

    @Override
    public Map<Place, List<Action>> actions(Workbench bench) {
        DeckSession session = bench.deck().session();
        session.statusProperty().subscribe(status -> {
            CartImage running = session.cart().orElse(null);
            if (status.phase() == DeckStatus.Phase.READY) {
                sound = running;
            } else if (status.phase() == DeckStatus.Phase.FAULTED && running != null && running.equals(sound)) {
                sound = null;
                Platform.runLater(() -> {
                    // The next keys are still meant for the deck, and must not be typed into the source.
                    if (show(bench)) {
                        bench.keysToDeck();
                    }
                });
            }
        });
        Action go = Action.of("Go to the fault", () -> show(bench))
                .when(bench.deck()
                        .fault()
                        .map(fault -> fault.flatMap(DeckFault::culprit).isPresent()));
        return Map.of(Place.DECK, List.of(go));
    }

    private static boolean show(Workbench bench) {
        Optional<Spot> spot = bench.deck()
                .fault()
                .getValue()
                .flatMap(fault -> fault.culprit().map(frame -> FaultPanel.spot(fault, frame)));
        spot.ifPresent(place -> {
            place.open(bench);
            bench.showPanel(FaultPanel.TITLE);
        });
        return spot.isPresent();
    }
}
