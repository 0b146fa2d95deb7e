package deckline.editors.profile;

import deckline.content.asset.ProjectSettings;
import deckline.content.json.Records;
import deckline.editors.kit.Binding;
import deckline.editors.kit.Controls;
import deckline.editors.kit.EditorContext;
import deckline.editors.kit.Fields;
import deckline.engine.profile.FirmwareCalls;
import java.util.Arrays;
import java.util.List;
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
        others.text("Other calls, which the emulated deck accepts and ignores", ignored())
                .stacked()
                .help("Names, separated by spaces. Learning from a cart fills these in.");
        return List.of(
                others,
                Controls.paragraph(
                        "Type over a name if the firmware's differs. Untick a call that the firmware lacks, to see how the"
                                + " carts play without it.",
                        "muted"),
                calls);
    }

    private Node cell(String call) {
        Fields fields = context.fields("");
        fields.text(call, name(call)).stacked().help("The firmware's name for " + call + ".");
        CheckBox present = new CheckBox("The deck has it");
        present.setId("has-" + call);
        present.setAccessibleText("The deck has " + call);
        present.setOnAction(event -> setPresent(call, present.isSelected()));
        context.asset()
                .when(present.sceneProperty().isNotNull())
                .subscribe(settings ->
                        present.setSelected(!settings.device().calls().missing().contains(call)));
        VBox cell = new VBox(2, fields, present);
        cell.setPrefWidth(COLUMN_WIDTH);
        return cell;
    }

    private Binding name(String call) {
        String pointer = "/device/calls/names/" + call;
        return Binding.of(
                context,
                "Rename call",
                pointer,
                String.class,
                settings -> settings.device().calls().nameOf(call),
                (settings, name) -> Records.with(
                        settings, pointer, name.isBlank() || name.strip().equals(call) ? null : name.strip()));
    }

    private Binding ignored() {
        String pointer = "/device/calls/ignored";
        return Binding.of(
                context,
                "Change ignored calls",
                pointer,
                String.class,
                settings -> String.join(" ", settings.device().calls().ignored()),
                (settings, text) -> Records.with(
                        settings,
                        pointer,
                        Arrays.stream(text.split("[\\s,]+"))
                                .filter(name -> !name.isEmpty())
                                .toList()));
    }

    private void setPresent(String call, boolean present) {
        context.edit("Change missing calls", settings -> {
            List<String> missing = settings.device().calls().missing();
            return Records.with(
                    settings,
                    "/device/calls/missing",
                    FirmwareCalls.OPTIONAL.stream()
                            .filter(other -> other.equals(call) ? !present : missing.contains(other))
                            .toList());
        });
    }
}
