package deckline.editors.picture;

import deckline.content.picture.Picture;
import deckline.content.picture.Sheet;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Labels;
import deckline.exporters.picture.Photo;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.VBox;

/** Turns an image into the open picture, showing the result as each setting changes. */
final class PhotoDialog extends Dialog<ButtonType> {
    private static final ButtonType USE = new ButtonType("Replace the picture", ButtonBar.ButtonData.OK_DONE);

    private static final int FEWEST_TO_DITHER = 96;

    private final Photo photo;
    private final Slider width;
    private final Slider level = new Slider(1, 99, 50);
    private final ComboBox<Photo.Method> method = Labels.choice(List.of(Photo.Method.values()), Fields::words);
    private final CheckBox inverted = new CheckBox("Invert");
    private final Label size = Controls.label("", "muted");
    private final Job job;
    private final Drawing preview;
    private Sheet result = new Sheet(1, 1);

    /** @param room the largest picture that every place where this one is used can show */
    PhotoDialog(EditorContext<Picture> context, Job job, Photo photo, Sheet room) {
        this.photo = photo;
        this.job = job;
        Photo.Settings first = photo.suggested();
        int widest = photo.widestIn(room.width(), room.height());
        width = new Slider(
                1,
                widest,
                Math.min(
                        Math.min(widest, first.width()),
                        photo.widestIn(context.get().width(), context.get().height())));
        width.setBlockIncrement(1);
        level.setBlockIncrement(2);
        // Dither needs many cells before it reads as a shade.
        method.setValue(
                first.method() != Photo.Method.THRESHOLD && width.getValue() < FEWEST_TO_DITHER
                        ? Photo.Method.SHADES
                        : first.method());
        inverted.setSelected(first.inverted());
        preview = new Drawing(
                "The picture that the image gives",
                context.bench().theme(),
                (g, across, down, palette) -> SheetImage.of(context.bench()).drawIn(g, result, across, down));
        preview.setPrefSize(780, 450);
        Stream.of(width.valueProperty(), level.valueProperty(), method.valueProperty(), inverted.selectedProperty())
                .forEach(setting -> setting.addListener((value, before, now) -> convert()));
        initOwner(context.bench().window());
        setTitle("Import an image");
        setResizable(true);
        getDialogPane()
                .setContent(new VBox(
                        10,
                        Controls.row(method, new Label("Width"), width, new Label("Level"), level, inverted),
                        preview,
                        size));
        getDialogPane().getButtonTypes().addAll(USE, ButtonType.CANCEL);
        setOnHidden(event -> {
            job.cancel();
            if (USE.equals(getResult())) {
                Photo.Settings wanted = settings();
                job.start(
                        progress -> Sheet.of(photo.picture("", wanted)),
                        made -> context.edit("Import an image", now -> made.picture(now.name())));
            }
        });
        convert();
    }

    private Photo.Settings settings() {
        return new Photo.Settings(
                (int) Math.round(width.getValue()),
                method.getValue(),
                (int) Math.round(level.getValue()),
                inverted.isSelected());
    }

    private void convert() {
        Photo.Settings wanted = settings();
        job.start(progress -> Sheet.of(photo.picture("", wanted)), made -> {
            result = made;
            size.setText(made.width() + " by " + made.height() + " cells. " + PictureEditor.cost(made));
            preview.redraw();
        });
    }
}
