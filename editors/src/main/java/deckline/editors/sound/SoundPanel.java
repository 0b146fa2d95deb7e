package deckline.editors.sound;

import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Drawing;
import deckline.preview.sound.Readings;
import deckline.psg.output.AudioOut;
import deckline.psg.output.Monitor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** The instruments on the studio's output: scopes, spectrum, registers and a log of writes, with device and volume. */
final class SoundPanel {
    private static final String DEFAULT_DEVICE = "Default device";
    private static final int LOG_LINES = 500;

    private final Workbench bench;
    private final AudioOut audio;
    private final Drawing scopes;
    private final Drawing spectrum;
    private final Label registers = Controls.label("", "mono");
    private final Label status = Controls.label("", "muted");
    private final ListView<String> log = Controls.styled(new ListView<>(), "mono");
    private final ToggleButton hold = new ToggleButton("Hold");
    private long samplesShown = -1;
    private long writesShown;

    SoundPanel(Workbench bench) {
        this.bench = bench;
        audio = bench.audio();
        Traces traces = new Traces(audio);
        scopes = new Drawing("A scope for each channel", bench.theme(), traces::scopes);
        spectrum = new Drawing("Spectrum", bench.theme(), traces::spectrum);
    }

    Node view() {
        scopes.setFocusTraversable(false);
        spectrum.setFocusTraversable(false);
        registers.setId("registers");
        registers.setStyle("-fx-font-size: 11px; -fx-alignment: top-left;");
        registers.setMinSize(256, 0);
        registers.setPrefWidth(256);
        log.setId("write-log");
        log.setAccessibleText("Register writes, newest first");
        log.setPlaceholder(Controls.label("No writes yet", "muted"));
        log.setStyle("-fx-font-size: 11px;");
        log.setFixedCellSize(16);
        log.setMinWidth(210);
        log.setPrefSize(210, 0);
        HBox body = new HBox(8, scopes, spectrum, registers, log);
        body.setPadding(new Insets(4, 8, 4, 8));
        body.setMinHeight(0);
        Controls.explain(hold, "Freezes the instruments, so that the log can be read. The sound plays on.");
        hold.setMinWidth(Region.USE_PREF_SIZE);
        Node tools = Controls.tools(
                new ChannelSwitches(audio),
                hold,
                status,
                Controls.spacer(),
                Controls.icon(Feather.VOLUME_2),
                volume(),
                devices());
        BorderPane pane = new BorderPane(body, tools, null, null, null);
        Timeline ticker = new Timeline(new KeyFrame(Duration.millis(40), event -> refresh()));
        ticker.setCycleCount(Animation.INDEFINITE);
        pane.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .orElse(false)
                .addListener((value, before, showing) -> {
                    if (showing) {
                        ticker.play();
                    } else {
                        ticker.stop();
                    }
                });
        refresh();
        return pane;
    }

    private void refresh() {
        Monitor monitor = audio.monitor();
        if (hold.isSelected() || monitor.samplesSeen() == samplesShown) {
            return;
        }
        samplesShown = monitor.samplesSeen();
        scopes.redraw();
        spectrum.redraw();
        registers.setText(String.join("\n", Readings.decode(monitor.registers(), monitor.clock())));
        status.setText(audio.trouble()
                .orElseGet(() -> samplesShown == 0
                        ? "Nothing has played yet"
                        : Math.round(audio.latencyMillis()) + " ms buffered, " + audio.underruns() + " dropouts"));
        long seen = monitor.writesSeen();
        List<String> lines = new ArrayList<>(monitor.writesSince(writesShown).stream()
                .limit(seen - writesShown)
                .map(Readings::describe)
                .toList());
        writesShown = seen;
        if (!lines.isEmpty()) {
            Collections.reverse(lines);
            log.getItems()
                    .setAll(Stream.concat(lines.stream(), log.getItems().stream())
                            .limit(LOG_LINES)
                            .toList());
        }
    }

    private Slider volume() {
        // The slider is the root of the gain, which is nearer to how loudness is heard.
        Slider slider = Controls.styled(new Slider(0, 1, Math.sqrt(audio.volume())), "small");
        slider.setId("volume");
        slider.setAccessibleText("Volume");
        slider.setBlockIncrement(0.05);
        slider.setPrefWidth(90);
        slider.valueProperty().addListener((value, before, now) -> audio.volume(now.doubleValue() * now.doubleValue()));
        return slider;
    }

    private ComboBox<String> devices() {
        ComboBox<String> box = new ComboBox<>();
        box.setAccessibleText("Output device");
        box.setPrefWidth(170);
        box.getItems().add(DEFAULT_DEVICE);
        box.setValue(audio.device().isEmpty() ? DEFAULT_DEVICE : audio.device());
        box.setOnAction(event ->
                audio.device(box.getValue() == null || box.getValue().equals(DEFAULT_DEVICE) ? "" : box.getValue()));
        Job listing = bench.background().job("Looking for sound devices");
        box.setOnShowing(event -> listing.start(
                progress -> audio.deviceNames(),
                names -> box.getItems()
                        .addAll(names.stream()
                                .filter(name -> !box.getItems().contains(name))
                                .toList())));
        return box;
    }
}
