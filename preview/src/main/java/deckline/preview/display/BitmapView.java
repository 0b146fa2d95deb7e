package deckline.preview.display;

import java.nio.IntBuffer;
import java.util.function.IntUnaryOperator;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * Shows a one-bit picture, scaled by a whole number of physical pixels, or filtered down if 1:1 does not fit. It scales
 * the pixels itself because JavaFX blurs an image that it enlarges.
 */
public class BitmapView extends Region {
    private final int pixelsWide;
    private final int pixelsHigh;
    private final ImageView picture = new ImageView();
    private final ReadOnlyDoubleWrapper scale = new ReadOnlyDoubleWrapper(this, "scale", 1);
    private final ObservableValue<Number> density = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1);
    private int preferredScale = 1;
    private Bitmap bitmap;
    private @Nullable PixelBuffer<IntBuffer> buffer;

    BitmapView(int pixelsWide, int pixelsHigh) {
        this.pixelsWide = pixelsWide;
        this.pixelsHigh = pixelsHigh;
        bitmap = new Bitmap(pixelsWide, pixelsHigh, new byte[pixelsWide / Byte.SIZE * pixelsHigh], line -> 0);
        picture.setManaged(false);
        getChildren().add(picture);
        setMinSize(pixelsWide / 8.0, pixelsHigh / 8.0);
        density.addListener((value, before, now) -> requestLayout());
    }

    /** Physical pixels for each of the picture's: a whole number, or under 1 for a filtered fit. */
    public final ReadOnlyDoubleProperty scaleProperty() {
        return scale.getReadOnlyProperty();
    }

    /** Asks for about this many logical pixels for each of the picture's: the nearest whole number of physical ones. */
    public final void setPreferredScale(int factor) {
        preferredScale = factor;
        requestLayout();
    }

    final void show(byte[] bits, IntUnaryOperator rgbOfLine) {
        bitmap = new Bitmap(pixelsWide, pixelsHigh, bits, rgbOfLine);
        repaint();
    }

    @Override
    public final Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected final double computePrefWidth(double height) {
        return Math.max(1, Math.round(preferredScale * density())) * pixelsWide / density();
    }

    @Override
    protected final double computePrefHeight(double width) {
        return width < 0 ? pixelsHigh : Math.ceil(pixelsHigh * scaleFor(width, Double.MAX_VALUE) / density());
    }

    @Override
    protected final void layoutChildren() {
        scale.set(scaleFor(getWidth(), getHeight()));
        int width = Math.max(1, (int) Math.round(pixelsWide * scale.get()));
        int height = Math.max(1, (int) Math.round(pixelsHigh * scale.get()));
        if (buffer == null || buffer.getWidth() != width || buffer.getHeight() != height) {
            buffer = new PixelBuffer<>(
                    width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
            picture.setImage(new WritableImage(buffer));
            repaint();
        }
        picture.setFitWidth(width / density());
        picture.setFitHeight(height / density());
        picture.relocate(
                snapPositionX((getWidth() - picture.getFitWidth()) / 2),
                snapPositionY((getHeight() - picture.getFitHeight()) / 2));
    }

    private double scaleFor(double width, double height) {
        // The hundredth of a pixel forgives the rounding of a fractional screen scale.
        double fit = Math.min((width + 0.01) / pixelsWide, (height + 0.01) / pixelsHigh) * density();
        return fit >= 1 ? Math.floor(fit) : fit;
    }

    private double density() {
        return density.getValue().doubleValue();
    }

    private void repaint() {
        if (buffer != null) {
            buffer.updateBuffer(pixels -> {
                bitmap.paint(pixels.getBuffer().array(), pixels.getWidth(), pixels.getHeight());
                return null;
            });
        }
    }
}
