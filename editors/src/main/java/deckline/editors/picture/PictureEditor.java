package deckline.editors.picture;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.json.Json;
import deckline.content.picture.Picture;
import deckline.content.picture.Sheet;
import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.bench.Room;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.field.TypedRow;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Inspector;
import deckline.editors.kit.look.Labels;
import deckline.engine.form.Keywords;
import deckline.exporters.picture.Photo;
import deckline.exporters.picture.PictureBytes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser.ExtensionFilter;
import org.kordamp.ikonli.feather.Feather;

/** Draws in the deck's cells and half blocks. */
final class PictureEditor implements Editor {
    private static final int LARGEST_LETTERING = 4;

    private final EditorContext<Picture> context;
    private final Easel easel;
    private final SheetView sheet;
    private final Job importing;
    private final Action mirrorAcross;
    private final Action mirrorDown;
    private final Action importImage =
            Action.of("Import an image…", this::importImage).icon(Feather.DOWNLOAD);
    private final Action zoomIn;
    private final Action zoomOut;

    PictureEditor(EditorContext<Picture> context) {
        this.context = context;
        easel = new Easel(context);
        sheet = new SheetView(context, easel);
        importing = context.job("Reading the image");
        mirrorAcross =
                Action.of("Mirror left to right", () -> easel.mirror(true)).shortcut("X");
        mirrorDown =
                Action.of("Mirror top to bottom", () -> easel.mirror(false)).shortcut("Y");
        zoomIn = Action.of("Zoom in", () -> sheet.zoom(true))
                .icon(Feather.ZOOM_IN)
                .shortcut("Page Up");
        zoomOut = Action.of("Zoom out", () -> sheet.zoom(false))
                .icon(Feather.ZOOM_OUT)
                .shortcut("Page Down");
    }

    static String cost(Sheet sheet) {
        return String.format(
                Locale.ROOT, "It takes %,d bytes on a cart, outside the arena.", PictureBytes.of(sheet).length);
    }

    @Override
    public Node view() {
        FlowPane tools = new FlowPane(2, 2);
        tools.setPadding(new Insets(6, 8, 2, 8));
        for (Tool tool : Tool.values()) {
            ToggleButton button =
                    Controls.styled(new ToggleButton(Fields.words(tool), Controls.icon(tool.icon)), "flat", "small");
            button.setId("tool-" + Keywords.of(tool));
            button.setOnAction(event -> {
                easel.tool.set(tool);
                button.setSelected(true);
                sheet.node().requestFocus();
            });
            easel.tool.subscribe(chosen -> button.setSelected(chosen == tool));
            tools.getChildren().add(Controls.explain(button, tool.help + " Its key is " + tool.key + "."));
        }
        Stream.of(mirrorAcross.button("Mirror ↔"), mirrorDown.button("Mirror ↕"), importImage.button("Import"))
                .forEach(button -> tools.getChildren().add(Controls.styled(button, "flat", "small")));
        tools.getChildren().addAll(zoomOut.iconButton(), zoomIn.iconButton());
        Label caption = Controls.paragraph("", "muted", "small");
        caption.textProperty().bind(sheet.caption());
        caption.setPadding(new Insets(4, 12, 6, 12));
        VBox middle = new VBox(tools, sheet.node(), caption);
        middle.setMinSize(0, 0);
        Inspector inspector = new Inspector();
        Fields picture = picture();
        Fields lettering = lettering();
        Fields brush = context.fields("Draw with").with(GlyphPalette.of(context, easel));
        easel.tool.map(tool -> tool == Tool.TEXT).subscribe(text -> inspector.show(picture, text ? lettering : brush));
        return new BorderPane(middle, null, inspector, null, null);
    }

    /** A size is applied once it is finished, since the 1 of a 128 would crop the picture. */
    private Fields picture() {
        Fields fields = context.fields("Picture");
        fields.text("Name", "name");
        side(
                fields,
                "Width",
                "/width",
                Picture.WIDEST,
                Picture::width,
                (picture, width) -> resized(picture, width, picture.height()));
        side(
                fields,
                "Height",
                "/rows",
                Picture.TALLEST,
                Picture::height,
                (picture, height) -> resized(picture, picture.width(), height));
        Label cost = Controls.paragraph("", "muted", "small");
        context.watch(picture -> cost.setText(cost(Sheet.of(picture))));
        return fields.with(
                cost, Room.note(context.bench(), context.ref(), budget -> "Its cart has " + Room.left(budget) + "."));
    }

    private void side(
            Fields fields,
            String label,
            String pointer,
            int most,
            Function<Picture, Integer> read,
            BiFunction<Picture, Integer, Picture> write) {
        ((TypedRow) fields.number(
                        label,
                        Binding.of(context, "Resize", pointer, Integer.class, read, write),
                        Integer.class,
                        1,
                        most))
                .whenFinished();
    }

    private static Picture resized(Picture picture, int width, int height) {
        return Sheet.of(picture).part(0, 0, width, height).picture(picture.name());
    }

    /** These are the tool's settings, and no part of the picture. */
    private Fields lettering() {
        TextField text = new TextField();
        text.setId("picture-text");
        text.setPromptText("The text to place");
        easel.text.bind(text.textProperty());
        ComboBox<Integer> size = Labels.choice(
                IntStream.rangeClosed(0, LARGEST_LETTERING).boxed().toList(),
                scale -> scale == 0 ? "The deck's own letters" : "Large capitals, " + scale + "x");
        size.setAccessibleText("Size");
        size.setValue(easel.scale.get());
        size.valueProperty().subscribe(easel.scale::set);
        return context.fields("Text")
                .with(
                        text,
                        size,
                        Controls.paragraph("The right button cuts the letters out of a lit area.", "muted", "small"));
    }

    private void importImage() {
        FileDialogs.open(
                        context.bench().window(),
                        "Import an image",
                        new ExtensionFilter("PNG images", "*.png", "*.PNG"))
                .ifPresent(file -> importing.start(
                        progress -> Photo.read(file),
                        photo -> new PhotoDialog(context, importing, photo, room()).show()));
    }

    /** A sheet of the largest size that fits wherever a cart shows this picture in place of its game's. */
    private Sheet room() {
        Project project = context.project().getValue();
        return project.all(Cart.class).values().stream()
                .flatMap(cart -> Game.withId(project, cart.game()).stream()
                        .flatMap(game -> game.figures().pictures().stream())
                        .filter(slot ->
                                context.ref().id().equals(cart.pictures().get(slot.key()))))
                .map(slot -> new Sheet(slot.width(), slot.height()))
                .reduce(
                        new Sheet(Picture.WIDEST, Picture.TALLEST),
                        (one, other) -> new Sheet(
                                Math.min(one.width(), other.width()), Math.min(one.height(), other.height())));
    }

    @Override
    public Optional<Node> mainPart() {
        return Optional.of(sheet.node());
    }

    @Override
    public List<Action> actions() {
        List<Action> actions = new ArrayList<>();
        for (Tool tool : Tool.values()) {
            actions.add(Action.of(Fields.words(tool) + " tool", () -> easel.tool.set(tool))
                    .icon(tool.icon)
                    .shortcut(tool.key));
        }
        actions.addAll(List.of(
                mirrorAcross,
                mirrorDown,
                importImage,
                zoomIn,
                zoomOut,
                Action.of("Fit the picture in view", sheet::fit).shortcut("Home")));
        return actions;
    }

    @Override
    public void reveal(String pointer) {
        if (pointer.matches("/rows/\\d{1,4}")) {
            sheet.point(new Brush.Spot(0, 2 * Integer.parseInt(pointer.substring("/rows/".length()))));
        }
    }

    @Override
    public List<?> copy() {
        return List.of(easel.chosen().picture(context.get().name()));
    }

    /** Text from anywhere else is pasted as it stands, a character to a cell. */
    @Override
    public void paste(String text) {
        Picture piece = text.contains("\"rows\"")
                ? Json.readList(text, Picture.class).get(0)
                : Picture.ofLines("", text.lines().toList());
        easel.paste(Sheet.of(piece), sheet.cursor().x(), sheet.cursor().y());
    }

    @Override
    public void delete() {
        easel.delete();
    }

    @Override
    public void selectAll() {
        easel.selectAll();
    }
}
