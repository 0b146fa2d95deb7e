package deckline.editors.grammar;

import deckline.content.event.Signals;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.GrammarKind;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import java.util.List;
import javafx.scene.layout.FlowPane;

/** For a heading, or for the grammar as a whole: what it is for, and what can be done next. */
final class SectionPage extends Page {
    private static final double OFFER_WIDTH = 160;

    SectionPage(EditorContext<Grammar> context, Entry entry, List<Action> offers) {
        super(context, entry);
        getChildren()
                .addAll(
                        Controls.label(entry.title(), "headline"),
                        Controls.paragraph(purpose(entry.section()), "muted"),
                        notes());
        if (entry.section() == Entry.Section.ABOUT) {
            Fields fields = context.fields("");
            fields.text("Name", "name");
            getChildren().add(fields);
        }
        if (entry.section() == Entry.Section.MOMENTS) {
            Signals signals = GrammarKind.signals(
                    context.project().getValue(), context.ref().id());
            offers.forEach(offer -> getChildren()
                    .add(Controls.row(
                            Views.fixWidth(offer.button(), OFFER_WIDTH), advice(signals.eventHelp(offer.label())))));
            return;
        }
        FlowPane buttons = new FlowPane(6, 6);
        offers.forEach(offer -> buttons.getChildren().add(offer.button()));
        getChildren().add(buttons);
    }

    @Override
    void refresh() {
        showProblems(pointer -> true);
    }

    private static String purpose(Entry.Section section) {
        return switch (section) {
            case PRODUCTIONS ->
                "A production chooses one of its weighted alternatives. The voice starts from mode-observe,"
                        + " mode-annotate, mode-reflect or mode-drift.";
            case POOLS -> "A pool is a list of words, each as likely as the next.";
            case MOMENTS ->
                "A moment is lines that you write for one of the game's events. Each event that has none yet is offered here.";
            default ->
                "What a cart's voice says on the OLED. To bring in a Lisp block from a document, copy it and"
                        + " paste it into the list on the left.";
        };
    }
}
