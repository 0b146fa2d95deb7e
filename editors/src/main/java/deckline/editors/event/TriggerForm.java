package deckline.editors.event;

import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.event.MissionTrigger;
import deckline.content.event.Triggered;
import deckline.content.game.Definition;
import deckline.content.grammar.Authored;
import deckline.content.grammar.Grammar;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.content.machine.Machine;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.exporters.event.PackedTriggers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;

/** The fields of one trigger: what sets it off, and what it then does. */
record TriggerForm<T extends Triggered>(EditorContext<T> context, Game game, String pointer) {
    private static final double COLUMN_WIDTH = 250;

    Node view() {
        OccasionFields<T> occasion = new OccasionFields<>(context, game::signals);
        Fields when = context.fields("", List.of(pointer));
        occasion.event(when);
        when.toggle("Only once", "once");
        when.with(occasion.conditions(pointer));

        AuthoredFields<T> authored = new AuthoredFields<>(context, () -> new Authored(grammar(), game.signals()));
        Fields then = context.fields("", List.of(pointer));
        authored.hint(then, "hint");
        authored.lines(then, "Say lines", pointer + "/say");
        then.choice("Music", "music", this::states, id -> id).unset("No change");
        then.with(new Rebuilt<>(context, this::actions, this::deeds));

        HBox columns = new HBox(20, when, then);
        columns.setPadding(new Insets(8, 12, 8, 14));
        for (Fields column : List.of(when, then)) {
            column.setPrefWidth(COLUMN_WIDTH);
            column.setMinWidth(0);
            HBox.setHgrow(column, Priority.ALWAYS);
        }
        when.setMaxWidth(1.6 * COLUMN_WIDTH);
        return columns;
    }

    private List<String> actions() {
        return Records.get(context.get(), pointer) instanceof MissionTrigger trigger
                ? trigger.deeds().stream().map(MissionTrigger.Deed::action).toList()
                : List.of();
    }

    private List<Node> deeds() {
        List<Node> nodes = new ArrayList<>();
        List<String> actions = actions();
        for (int index = 0; index < actions.size(); index++) {
            nodes.add(deed(pointer + "/do/" + index, actions.get(index)));
        }
        game.definition().actions().forEach((name, action) -> {
            String label = Spelling.label(name);
            Action add = Action.of(
                    label,
                    () -> context.edit(
                            "Add action",
                            mission ->
                                    Records.with(mission, pointer + "/do/-", new MissionTrigger.Deed(name, Map.of()))));
            Button button = Controls.styled(add.icon(Feather.PLUS).button(), "flat");
            button.setId("add-" + name);
            nodes.add(Controls.explain(button, action.help()));
        });
        return nodes;
    }

    private Fields deed(String at, String name) {
        Fields fields = context.fields("", List.of(at));
        fields.setPadding(Insets.EMPTY);
        Action remove = Action.of(
                "Remove action", () -> context.edit("Remove action", mission -> Records.with(mission, at, null)));
        fields.with(Controls.row(
                Controls.heading(Spelling.label(name)),
                Controls.spacer(),
                remove.icon(Feather.X).iconButton()));
        Definition.Action action = game.definition().actions().get(name);
        if (action != null) {
            DeclaredFields.add(context, fields, game.figures(), at + "/fields", action.fields());
        }
        return fields;
    }

    private Cart cart() {
        return game.cartFor(context.project().getValue(), context.ref().id());
    }

    private Grammar grammar() {
        return PackedTriggers.grammarOf(context.project().getValue(), cart());
    }

    private List<String> states() {
        return PackedTriggers.machineOf(context.project().getValue(), cart())
                .map(Machine::stateIds)
                .orElse(List.of());
    }
}
