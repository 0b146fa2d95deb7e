package deckline.studio.window;

import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What the window shows when no project is open. */
final class Welcome {
    private Welcome() {}

    private static Node masthead() {
        ImageView icon = new ImageView(Studio.ICON);
        icon.setFitWidth(72);
        icon.setPreserveRatio(true);
        return new HBox(
                16,
                icon,
                new VBox(Controls.label("KN-86", "wordmark-over"), Controls.label("Deckline Studio", "wordmark")));
    }

    static Node of(Studio studio) {
        Button starter = Controls.styled(
                Action.of("Open the starter project", studio::openStarter)
                        .icon(Feather.PLAY)
                        .button(),
                "accent",
                "grand");
        starter.setId("welcome-starter");
        starter.setDefaultButton(true);
        Label where = Controls.paragraph(
                "Two whole games to take apart. Your copy goes in " + studio.starterFolder(), "muted", "small");
        VBox column = new VBox(
                10,
                masthead(),
                Controls.paragraph(
                        "Design missions, voices and sound for the Deckline. Play each change on the emulated deck, then put the cart on a card.",
                        "lead"),
                starter,
                where,
                Controls.row(studio.startActions().stream().map(Action::button).toArray(Node[]::new)));
        List<Path> recent = studio.recent().list();
        if (!recent.isEmpty()) {
            column.getChildren().add(Controls.heading("Recent projects"));
        }
        for (Path folder : recent) {
            Button button = Action.of("Open " + folder, () -> studio.open(folder))
                    .icon(Feather.FOLDER)
                    .button(folder.toString());
            button.setMinWidth(0);
            button.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            column.getChildren().add(Controls.styled(button, "flat", "recent"));
        }
        column.setMaxSize(520, Region.USE_PREF_SIZE);
        return Controls.styled(new StackPane(column), "welcome");
    }
}
