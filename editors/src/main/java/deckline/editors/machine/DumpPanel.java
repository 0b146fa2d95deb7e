package deckline.editors.machine;

import deckline.content.files.Folders;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.State;
import deckline.content.machine.rules.MachineKind;
import deckline.content.machine.score.Cost;
import deckline.editors.kit.bench.Room;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.TypedNumber;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Palette;
import deckline.editors.sound.SoundFiles;
import deckline.exporters.machine.DumpFiles;
import deckline.exporters.machine.Stretch;
import deckline.psg.chip.Ym2149;
import deckline.psg.dump.Dump;
import deckline.psg.output.AudioOut;
import deckline.psg.stream.RegisterStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** Plays a register dump, and imports a stretch of it as a state. */
final class DumpPanel {
    static final String TITLE = "Dump";

    private final EditorContext<Machine> context;
    private final Consumer<State> importState;
    private final AudioOut audio;
    private final Job reading;
    private final Job costing;
    private final ObjectProperty<Optional<Dump>> dump = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<State>> importable = new SimpleObjectProperty<>(Optional.empty());
    private final TextField from = field("From", "dump-from");
    private final TextField length = field("Length", "dump-length");
    private final Label facts = Controls.label("", "muted");
    private final Label cost = Controls.label("");
    private final Drawing overview;
    private final Timeline ticker;
    private DumpSketch sketch = DumpSketch.EMPTY;
    private String name = "";
    private double dragStart;
    private boolean wasSounding;

    private record Opened(Dump dump, DumpSketch sketch) {}

    private record Priced(State state, Optional<Cost> cost, int room) {}

    DumpPanel(EditorContext<Machine> context, Consumer<State> importState) {
        this.context = context;
        this.importState = importState;
        audio = context.bench().audio();
        reading = context.job("Reading the dump");
        costing = context.job("Measuring the stretch");
        overview = context.drawing("The dump's notes over time", this::paint);
        overview.setFocusTraversable(false);
        overview.setOnMousePressed(event -> {
            dragStart = secondsAt(event);
            from.setText(Pitch.plain(dragStart, 2));
        });
        overview.setOnMouseDragged(event -> {
            from.setText(Pitch.plain(Math.min(dragStart, secondsAt(event)), 2));
            length.setText(Pitch.plain(Math.abs(secondsAt(event) - dragStart), 2));
        });
        ticker = new Timeline(new KeyFrame(Duration.millis(50), event -> followPlayhead()));
        ticker.setCycleCount(Animation.INDEFINITE);
        cost.setId("dump-cost");
        from.textProperty().addListener((text, before, now) -> price());
        length.textProperty().addListener((text, before, now) -> price());
        context.asset().map(Machine::tickMs).addListener((tick, before, now) -> price());
        context.showing().addListener((value, before, now) -> stop());
    }

    Action open() {
        return Action.of(
                        "Open a register dump…",
                        () -> SoundFiles.choose(context.bench()).ifPresent(this::load))
                .icon(Feather.FOLDER);
    }

    void load(Path file) {
        context.bench().showPanel(TITLE);
        reading.start(
                progress -> {
                    Dump read = DumpFiles.read(file);
                    return new Opened(read, DumpSketch.of(read.stream()));
                },
                opened -> {
                    stop();
                    name = Folders.stem(file);
                    sketch = opened.sketch();
                    dump.set(Optional.of(opened.dump()));
                    facts.setText(describe(opened.dump()));
                    Controls.explain(facts, facts.getText());
                    from.setText(Pitch.plain(Stretch.firstSound(opened.dump().stream()), 2));
                    fit();
                });
    }

    void stop() {
        audio.stop(this);
        ticker.stop();
        overview.redraw();
    }

    Node view() {
        ObservableValue<Boolean> loaded = dump.map(Optional::isPresent);
        Action take = Action.of("Import as state", () -> importable.get().ifPresent(importState))
                .icon(Feather.LOG_IN)
                .when(importable.map(Optional::isPresent));
        Button importButton = take.button();
        importButton.setId("dump-import");
        Node tools = Controls.tools(
                open().iconButton(),
                Action.of("Play from the start of the stretch", () -> play(false))
                        .icon(Feather.PLAY)
                        .when(loaded)
                        .iconButton(),
                Action.of("Play only the stretch", () -> play(true))
                        .icon(Feather.SKIP_FORWARD)
                        .when(loaded)
                        .iconButton(),
                Action.of("Stop", this::stop).icon(Feather.SQUARE).when(loaded).iconButton(),
                Action.of("Save the dump in another format…", this::save)
                        .icon(Feather.DOWNLOAD)
                        .when(loaded)
                        .iconButton(),
                facts);
        Node stretch = Controls.tools(
                caption("From"),
                from,
                caption("s, for"),
                length,
                caption("s"),
                Action.of("Take the longest stretch that fits a track", this::fit)
                        .when(loaded)
                        .button("Fit"),
                cost,
                Controls.spacer(),
                importButton);
        Node empty = Controls.emptyState(
                Feather.DISC,
                "Open a YM, VGM, VGZ or PSG file to play it, and to import a stretch as a state.",
                open());
        BorderPane player = new BorderPane(overview, tools, null, stretch, null);
        player.visibleProperty().bind(loaded);
        empty.visibleProperty().bind(loaded.map(is -> !is));
        return new StackPane(player, empty);
    }

    private void play(boolean onlyStretch) {
        Dump tune = dump.get().orElseThrow();
        long start = Math.round(start() * Ym2149.SAMPLE_RATE);
        long end = start + Math.round(seconds() * Ym2149.SAMPLE_RATE);
        audio.play(this, onlyStretch ? tune.stream().upTo(end) : tune.stream(), start);
        wasSounding = false;
        ticker.play();
    }

    /** A stream has no position while the device opens, nor once it has ended. */
    private void followPlayhead() {
        overview.redraw();
        boolean sounding = audio.streamPosition().isPresent();
        if (!audio.isOwner(this) || (wasSounding && !sounding)) {
            ticker.stop();
        }
        wasSounding = sounding;
    }

    private void save() {
        Dump tune = dump.get().orElseThrow();
        SoundFiles.save(context.bench(), name, () -> tune);
    }

    private void fit() {
        Supplier<Stretch> stretch = stretch();
        int room = room();
        costing.start(progress -> stretch.get().longestThatFits(room), seconds -> {
            length.setText(Pitch.plain(seconds, 3));
            price();
        });
    }

    private void price() {
        overview.redraw();
        importable.set(Optional.empty());
        if (dump.get().isEmpty()
                || seconds() <= 0
                || TypedNumber.decimal(from.getText()).isEmpty()) {
            costing.cancel();
            cost.setText("Drag across the notes, or type a start and a length.");
            return;
        }
        Supplier<Stretch> source = stretch();
        double seconds = seconds();
        String id = name.isBlank() ? "tune" : name;
        int room = room();
        costing.start(
                progress -> {
                    Stretch stretch = source.get();
                    return new Priced(stretch.state(id, seconds), stretch.cost(seconds), room);
                },
                priced -> {
                    boolean fits = priced.cost().filter(Cost::fits).isPresent();
                    int over = priced.cost()
                            .map(known -> known.objects() - priced.room())
                            .orElse(0);
                    cost.setGraphic(fits && over <= 0 ? null : Controls.severity(!fits));
                    cost.setText(priced.cost()
                            .map(known -> String.format(
                                    Locale.ROOT,
                                    "%s: %s, %,d %s",
                                    fits ? "Arena" : "Too large",
                                    known,
                                    Math.abs(over),
                                    over > 0 ? "more than there is room for" : "to spare"))
                            .orElse("Too large: too long"));

                    importable.set(Optional.of(priced.state()).filter(state -> fits));
                });
    }

    /** The objects that a new state may take, in the cart that plays this machine if there is one. */
    private int room() {
        return Room.forTrack(context.bench(), context.ref()).objects();
    }

    /** Takes its figures now, and does the work when it is asked. */
    private Supplier<Stretch> stretch() {
        RegisterStream stream = dump.get().orElseThrow().stream();
        double start = start();
        int tickMs = Math.max(1, context.get().tickMs());
        int clock = MachineKind.clock(context.project().getValue());
        return () -> new Stretch(stream, start, tickMs, clock);
    }

    private String describe(Dump tune) {
        int clock = tune.stream().clock();
        return Stream.of(
                        tune.tags().title().isEmpty() ? name : tune.tags().title(),
                        tune.leftOut().isEmpty() ? "" : "left out: " + String.join(", ", tune.leftOut()),
                        tune.format(),
                        Pitch.plain(total(), 1) + " s",
                        Pitch.plain(clock / 1e6, 3) + " MHz"
                                + (clock == MachineKind.clock(context.project().getValue())
                                        ? ""
                                        : ", retuned on import"),
                        tune.tags().author())
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("  ·  "));
    }

    private void paint(GraphicsContext g, double width, double height, Palette palette) {
        g.setFill(Palette.faded(palette.accent(), 0.25));
        g.fillRect(width * start() / total(), 0, Math.max(1, width * seconds() / total()), height);
        sketch.paint(g, width, height, palette);
        g.setFill(palette.text());
        audio.streamPosition().stream()
                .filter(sample -> audio.isOwner(this))
                .forEach(sample -> g.fillRect(width * sample / Ym2149.SAMPLE_RATE / total(), 0, 1.5, height));
    }

    private double total() {
        return dump.get().map(tune -> tune.stream().seconds()).orElse(1.0);
    }

    private double start() {
        return Math.max(0, Math.min(total(), TypedNumber.decimal(from.getText()).orElse(0)));
    }

    private double seconds() {
        return Math.min(total() - start(), TypedNumber.decimal(length.getText()).orElse(0));
    }

    private double secondsAt(MouseEvent event) {
        return total() * Math.max(0, Math.min(1, event.getX() / overview.getWidth()));
    }

    private static Label caption(String text) {
        Label label = Controls.label(text, "muted");
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    private static TextField field(String name, String id) {
        TextField field = new TextField();
        field.setId(id);
        field.setAccessibleText(name + ", in seconds");
        field.setPrefColumnCount(4);
        field.setMinWidth(Region.USE_PREF_SIZE);
        return field;
    }
}
