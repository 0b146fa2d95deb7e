package deckline.editors.grammar;

import deckline.content.grammar.Grammar;
import deckline.content.grammar.Symbols;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Controls;
import java.util.List;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The alternatives that refer to a symbol. Each opens its production. */
final class UsesList extends VBox {
    private static final int MOST_SHOWN = 100;

    private final EditorContext<Grammar> context;
    private final String symbol;
    private @Nullable List<Symbols.Use> shown;

    UsesList(EditorContext<Grammar> context, String symbol) {
        this.context = context;
        this.symbol = symbol;
        setId("uses");
    }

    void refresh() {
        List<Symbols.Use> uses = Symbols.uses(context.get(), symbol);
        if (uses.equals(shown)) {
            return;
        }
        shown = uses;
        getChildren().setAll(Controls.heading(uses.isEmpty() ? "Uses" : "Uses (" + uses.size() + ")"));
        if (Symbols.MODES.contains(symbol)) {
            getChildren().add(Page.advice("The voice starts here whenever it chooses this mode."));
        } else if (uses.isEmpty()) {
            getChildren().add(Page.advice("None. Write {" + symbol + "} in an alternative to use it."));
        }
        uses.stream()
                .limit(MOST_SHOWN)
                .map(use -> Page.link(
                        use.owner() + ":  " + use.alternative().text(),
                        () -> context.bench().open(context.ref(), use.pointer())))
                .forEach(getChildren()::add);
    }
}
