package deckline.editors.profile;

import deckline.content.asset.ProjectSettings;
import deckline.content.json.Records;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Words;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.profile.FirmwareCalls;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** Each firmware call: what the firmware names it, and whether it has it at all. */
final class CallsTable {
    private static final int COLUMN_WIDTH = 230;

    private final EditorContext<ProjectSettings> context;

    CallsTable(EditorContext<ProjectSettings> context) {
        this.context = context;
    }

    List<Node> nodes() {
        FlowPane calls = new FlowPane(16, 10);
        FirmwareCalls.OPTIONAL.forEach(call -> calls.getChildren().add(cell(call)));
        Fields others = context.fields("");
        others.parsed("Other calls, which the emulated deck accepts and ignores", ignored(), Words::names)
                .stacked()
                .help("Names, between commas or spaces. Learning from a cart fills these in.");
        others.toggle(
                        "The declarations evaluate their arguments",
                        ProfilePage.binding(context, "declarations", "/calls/declarationsEvaluate"))
                .stacked()
                .help("The specs print the declarations as macros, and the makers list two as functions.");
        return List.of(
                others,
                Controls.paragraph(
                        "Type a name if the firmware's differs. Mark a call as missing or as raising an error, to"
                                + " see how the carts play without it.",
                        "muted"),
                calls);
    }

    private Node cell(String call) {
        Fields fields = context.fields("");
        fields.parsed(call, name(call), String::strip)
                .unset(call)
                .stacked()
                .help("The firmware's name for " + call + ".");
        VBox cell = new VBox(
                2,
                fields,
                Controls.row(
                        mark(call, "missing", "Missing", DeviceProfile.Calls::missing),
                        mark(call, "raising", "Raises", DeviceProfile.Calls::raising)));
        cell.setPrefWidth(COLUMN_WIDTH);
        return cell;
    }

    /** Unset while the call has its standard name. */
    private Binding name(String call) {
        String pointer = "/device/calls/names/" + call;
        return new Binding(
                List.of(pointer),
                () -> Collections.singletonList(Records.get(context.get(), pointer)),
                (name, gesture) ->
                        context.edit("Rename call", gesture, settings -> Records.with(settings, pointer, name)));
    }

    private Binding ignored() {
        String pointer = "/device/calls/ignored";
        return Binding.of(
                context,
                "Change ignored calls",
                pointer,
                Words.class,
                settings -> new Words(settings.device().calls().ignored()),
                (settings, typed) -> Records.with(settings, pointer, typed.words()));
    }

    /** A box that puts the call in one of the profile's lists. */
    private CheckBox mark(String call, String key, String label, Function<DeviceProfile.Calls, List<String>> list) {
        CheckBox box = new CheckBox(label);
        box.setId(key + "-" + call);
        box.setAccessibleText(call + ": " + label);
        box.setOnAction(event -> context.edit("Change " + key + " calls", settings -> {
            List<String> marked = list.apply(settings.device().calls());
            return Records.with(
                    settings,
                    "/device/calls/" + key,
                    FirmwareCalls.OPTIONAL.stream()
                            .filter(other -> other.equals(call) ? box.isSelected() : marked.contains(other))
                            .toList());
        }));
        context.asset()
                .when(box.sceneProperty().isNotNull())
                .subscribe(settings ->
                        box.setSelected(list.apply(settings.device().calls()).contains(call)));
        return box;
    }
}
