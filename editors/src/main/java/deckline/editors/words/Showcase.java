package deckline.editors.words;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Job;
import deckline.engine.symbols.SymbolTable;
import deckline.exporters.budget.SavedRun;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.words.CartText;
import deckline.exporters.words.Sightings;
import deckline.exporters.words.Specimen;
import deckline.preview.session.CartImage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** Puts the selected text on the deck: in play if some keys are known to lead to it, and otherwise by itself. */
final class Showcase {
    private static final String UNSEEN =
            "No play that the studio knows leads to this text, so the deck shows it by itself.";

    /** Says so when the text is not shown in play. */
    final StringProperty caption = new SimpleStringProperty("");

    private final EditorContext<Cart> context;
    private final Playback deck;
    private final Job search;
    private final Job framing;
    private AtomicReference<@Nullable Sightings> sightings = new AtomicReference<>();
    private Cart searched;

    /** The text that is on the deck by itself. */
    private @Nullable CartText alone;

    Showcase(EditorContext<Cart> context) {
        this.context = context;
        deck = context.bench().deck();
        search = context.job("Looking for the text in play");
        framing = context.job("Showing the text");
        searched = unworded();
        // Any edit that changes play is made on another page or in another editor.
        context.showing().addListener((value, before, now) -> sightings = new AtomicReference<>());
        context.project().addListener((value, before, now) -> frame());
        deck.request().addListener((value, before, now) -> alone = now.isPresent() ? null : alone);
    }

    private Cart unworded() {
        return Records.with(context.get(), "/words", Map.of());
    }

    void show(CartText text) {
        if (text instanceof CartText.Stray) {
            search.cancel();
            showAlone(text, "");
            return;
        }
        if (!searched.equals(unworded())) {
            searched = unworded();
            sightings = new AtomicReference<>();
        }
        AtomicReference<@Nullable Sightings> kept = sightings;
        Project project = context.project().getValue();
        CartBuilder builder = deck.builder();
        String cartId = context.ref().id();
        search.start(
                progress -> {
                    Sightings known = kept.get();
                    if (known == null || known.mustSearch(text.key())) {
                        progress.publish(() -> showAlone(text, "Looking for this text in play…"));
                    }
                    if (known == null) {
                        known = new Sightings(builder, project, cartId);
                        kept.set(known);
                    }
                    return known.of(text.key());
                },
                found -> found.ifPresentOrElse(this::play, () -> showAlone(text, UNSEEN)),
                unplayable -> showAlone(text, UNSEEN));
    }

    private void play(SavedRun run) {
        framing.cancel();
        alone = null;
        caption.set("");
        Playback.Request request = new Playback.Request(context.ref().id(), null, run.launch(), run.inputs());
        if (!deck.request().getValue().equals(Optional.of(request))
                || !deck.session().timeline().inputs().equals(run.inputs())) {
            deck.play(request);
        }
    }

    private void showAlone(CartText text, String why) {
        caption.set(why);
        alone = text;
        frame();
    }

    private void frame() {
        CartText text = alone;
        Project project = context.project().getValue();
        if (text != null && project.find(text.asset()).isPresent()) {
            framing.start(
                    progress -> CartImage.of(
                            text.key(), Specimen.cart(project, text), SymbolTable.EMPTY, project.profile()),
                    deck::insert);
        }
    }

    /** Gives the deck its cart back, if it has only a text. */
    void close() {
        search.cancel();
        framing.cancel();
        if (alone != null) {
            deck.play(new Playback.Request(context.ref().id(), null, deck.launch(), List.of()));
        }
    }
}
