package deckline.games.takezo.editor;

import deckline.editors.kit.job.Inquiry;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.trials.Review;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Which overlays are on, and the reading that they are drawn from, which follows each edit in the background. */
final class LiveOverlays {
    private final BoardModel model;
    private final Review review;
    private final Inquiry<Reading.Question, Reading> inquiry;
    private final ObjectProperty<Set<Overlay>> shown =
            new SimpleObjectProperty<>(Set.of(Overlay.TERRITORY, Overlay.SYNERGY));

    LiveOverlays(BoardModel model, Review review, Matches matches) {
        this.review = review;
        this.model = model;
        inquiry = new Inquiry<>(
                model.context().job("Reading the board"),
                question(),
                (question, progress) -> Reading.of(matches, question));

        model.context().project().addListener((value, before, now) -> follow());
        model.selection().addListener((value, before, now) -> follow());
        review.frame().addListener((value, before, now) -> follow());
        shown.addListener((value, before, now) -> follow());
        inquiry.start();
    }

    Inquiry<Reading.Question, Reading> inquiry() {
        return inquiry;
    }

    ObservableValue<Set<Overlay>> shown() {
        return shown;
    }

    void toggle(Overlay overlay) {
        Set<Overlay> next = new HashSet<>(shown.get());
        if (!next.remove(overlay)) {
            next.removeIf(other -> other.shades() && overlay.shades());
            next.add(overlay);
        }
        shown.set(next);
    }

    private void follow() {
        inquiry.pose(question());
        inquiry.start();
    }

    private Reading.Question question() {
        Optional<Review.Frame> frame = review.frame().getValue();
        return new Reading.Question(
                frame.map(reviewed -> Setup.of(model.tuning(), reviewed.scenario()))
                        .orElseGet(model::setup),
                frame.isPresent() ? List.of() : model.selectedUnits(),
                shown.get().contains(Overlay.SUPPLY));
    }
}
