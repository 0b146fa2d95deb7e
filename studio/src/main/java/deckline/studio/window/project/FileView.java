package deckline.studio.window.project;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import java.util.Arrays;
import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** An asset's text, shown in place of its editor when the file cannot be read or the editor cannot be opened. */
public final class FileView {
    private FileView() {}

    public static Node of(ProjectModel model, AssetRef ref, Action... remedies) {
        Problem breakage = model.breakage(ref);
        String text = model.files().text(ref);
        TextArea source = Controls.styled(new TextArea(text), "mono");
        source.setEditable(false);
        source.setAccessibleText("The text of " + ref.path());
        VBox.setVgrow(source, Priority.ALWAYS);
        if (breakage != null && breakage.line() > 0) {
            List<String> lines = source.getText().lines().limit(breakage.line()).toList();
            int end = String.join("\n", lines).length();
            source.selectRange(
                    lines.isEmpty() ? 0 : end - lines.get(lines.size() - 1).length(), end);
        }
        Label why =
                Controls.paragraph(breakage == null ? "This asset's editor could not be opened." : breakage.toString());
        why.setId("file-trouble");
        why.setGraphic(Controls.severity(true));
        why.setGraphicTextGap(8);
        VBox view = new VBox(
                10,
                why,
                Controls.paragraph(
                        "The studio leaves the file as it is, and reads it again as soon as it changes.", "muted"),
                Controls.row(Arrays.stream(remedies).map(Action::button).toArray(Node[]::new)),
                source);
        view.setPadding(new Insets(16));
        return view;
    }
}
