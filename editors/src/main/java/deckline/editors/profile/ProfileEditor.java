package deckline.editors.profile;

import deckline.content.asset.ProjectSettings;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.engine.profile.DeviceProfile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The project's settings: its name, and a page for each group of the device profile. */
final class ProfileEditor implements Editor {
    private static final String PROJECT = "project";

    private final EditorContext<ProjectSettings> context;
    private final ListView<String> groups = new ListView<>();
    private final ScrollPane page = new ScrollPane();
    private final Action reset;

    ProfileEditor(EditorContext<ProjectSettings> context) {
        this.context = context;
        reset = Action.of("Reset this page", this::resetGroup)
                .icon(Feather.ROTATE_CCW)
                .when(context.asset()
                        .flatMap(settings -> groups.getSelectionModel()
                                .selectedItemProperty()
                                .map(this::isChanged))
                        .orElse(false));
    }

    @Override
    public Node view() {
        List<String> names = new ArrayList<>(List.of(PROJECT));
        Records.fields(DeviceProfile.class).forEach(field -> names.add(field.key()));
        groups.setId("profile-groups");
        groups.setAccessibleText("Pages of the device profile");
        groups.getItems().setAll(names);
        groups.setPrefWidth(150);
        groups.getStyleClass().add("edge-to-edge");
        groups.setPadding(new Insets(8, 4, 8, 8));
        groups.setCellFactory(list -> new GroupCell());
        groups.getSelectionModel().selectedItemProperty().addListener((value, before, group) -> show(group));
        groups.getSelectionModel().selectFirst();
        context.watch(settings -> groups.refresh());
        page.setFitToWidth(true);
        BorderPane view = new BorderPane(page);
        HardwareActions hardware = new HardwareActions(context.bench());
        view.setTop(Controls.tools(
                hardware.learn().button(), hardware.exportCheck().button(), Controls.spacer(), reset.button()));
        view.setLeft(groups);
        return view;
    }

    @Override
    public List<Action> actions() {
        return List.of(reset);
    }

    @Override
    public void reveal(String pointer) {
        List<String> steps = Pointers.steps(pointer);
        groups.getSelectionModel().select(steps.size() > 1 && steps.get(0).equals("device") ? steps.get(1) : PROJECT);
    }

    private void show(@Nullable String group) {
        VBox content = new VBox(14);
        content.setPadding(new Insets(14, 16, 16, 16));
        content.setMaxWidth(860);
        content.getChildren()
                .setAll(group == null || group.equals(PROJECT) ? projectPage() : new ProfilePage(context).of(group));
        page.setContent(content);
        page.setVvalue(0);
    }

    private List<Node> projectPage() {
        var fields = context.fields("");
        fields.text("Name", "name");
        fields.setMaxWidth(360);
        Action restore = Action.of(
                        "Bring back dismissed warnings",
                        () -> context.edit("Bring back warnings", ProjectSettings::withNoneDismissed))
                .when(context.asset().map(settings -> !settings.dismissed().isEmpty()));
        return List.of(
                Controls.label("Project", "headline"),
                fields,
                restore.button(),
                Controls.label("Device profile", "headline"),
                Controls.paragraph(
                        "Parts of the deck's contract are not published, so the studio has a stand-in for each. They are"
                                + " on the other pages. The preview and the exported carts both obey them.",
                        "muted"),
                Controls.paragraph(
                        "If you have a deck, export the hardware check and run it: each reading names the field that it"
                                + " sets. If you have a cart from the makers, learn from it.",
                        "muted"));
    }

    private boolean isChanged(String group) {
        return !group.equals(PROJECT)
                && !Objects.equals(
                        Records.get(context.get().device(), "/" + group),
                        Records.get(DeviceProfile.DEFAULT, "/" + group));
    }

    private void resetGroup() {
        String pointer = "/" + groups.getSelectionModel().getSelectedItem();
        context.edit(
                "Reset profile page",
                settings -> Records.with(settings, "/device" + pointer, Records.get(DeviceProfile.DEFAULT, pointer)));
    }

    private final class GroupCell extends ListCell<String> {
        @Override
        protected void updateItem(@Nullable String group, boolean empty) {
            super.updateItem(group, empty);
            setText(group == null ? null : ProfilePage.title(group) + (isChanged(group) ? " (changed)" : ""));
        }
    }
}
