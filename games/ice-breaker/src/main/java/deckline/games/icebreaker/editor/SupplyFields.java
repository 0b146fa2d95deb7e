package deckline.games.icebreaker.editor;

import deckline.content.game.Row;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.FieldRow;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Controls;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.Supply;
import java.util.List;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A line for each breaker: how many the mission gives, and how many it sells. */
final class SupplyFields extends VBox {
    private static final double GIVEN_WIDTH = 140;

    private final ChainModel model;
    private List<Row> shown = List.of();

    SupplyFields(ChainModel model) {
        this.model = model;
        model.context().project().addListener((value, before, now) -> follow());
        follow();
    }

    private void follow() {
        List<Row> breakers = model.breakers();
        if (breakers.equals(shown)) {
            return;
        }
        shown = breakers;
        Fields group = model.context().fields("Breakers: given, and for sale");
        for (Row breaker : breakers) {
            FieldRow given = number(group, breaker, "given", breaker.name()).unset("0");
            FieldRow limit = number(group, breaker, "limit", breaker.name() + " for sale")
                    .unset("any")
                    .withoutLabel();
            given.setPrefWidth(GIVEN_WIDTH);
            given.setMinWidth(USE_PREF_SIZE);
            HBox.setHgrow(limit, Priority.ALWAYS);
            group.with(Controls.row(given, limit));
        }
        getChildren().setAll(group);
    }

    private FieldRow number(Fields group, Row breaker, String key, String label) {
        String pointer = Pointers.of("breakers", breaker.key());
        boolean gives = key.equals("given");
        Binding binding = Binding.of(
                model.context(),
                "Change " + label,
                pointer + "/" + key,
                Integer.class,
                chain -> {
                    Supply supply = chain.supply(breaker.key());
                    return gives ? (supply.given() == 0 ? null : Integer.valueOf(supply.given())) : supply.limit();
                },
                (Chain chain, Integer count) -> {
                    Supply old = chain.supply(breaker.key());
                    Supply supply =
                            gives ? new Supply(count == null ? 0 : count, old.limit()) : new Supply(old.given(), count);
                    return Records.with(chain, pointer, supply.equals(Supply.USUAL) ? null : supply);
                });
        return group.number(label, binding, Integer.class, 0, Supply.MOST)
                .help(Records.field(Supply.class, key).help());
    }
}
