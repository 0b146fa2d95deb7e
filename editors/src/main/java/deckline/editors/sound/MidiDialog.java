package deckline.editors.sound;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.json.BadInputException;
import deckline.content.json.Spelling;
import deckline.content.machine.Machine;
import deckline.content.machine.State;
import deckline.content.machine.rules.MachineKind;
import deckline.content.machine.score.Passage;
import deckline.content.machine.score.Score;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.field.TypedNumber;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Labels;
import deckline.exporters.imports.Excerpt;
import deckline.exporters.machine.TrackRoom;
import deckline.exporters.midi.MidiFile;
import deckline.exporters.midi.MidiPart;
import deckline.exporters.midi.MidiSong;
import deckline.psg.chip.Registers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Asks which of a MIDI file's parts go to which channel, and how much of it to take, and says what that would lose. */
public final class MidiDialog {
    private static final ButtonType IMPORT = new ButtonType("Import", ButtonBar.ButtonData.OK_DONE);
    private static final int LEFT_OUT = -1;

    private final Workbench bench;
    private final MidiFile midi;
    private final Optional<Machine> host;
    private final TrackRoom room;
    private final Job fitting;
    private final List<ComboBox<Integer>> channels = new ArrayList<>();
    private final TextField from = field("From", "its first note");
    private final TextField seconds = field("For", "all that fits");
    private final Label outcome = Controls.paragraph("");
    private final Label losses = Controls.paragraph("", "muted", "small");
    private final ObjectProperty<Optional<Choice>> choice = new SimpleObjectProperty<>(Optional.empty());

    /** What was chosen, and the song that it gives, with the tick and the rows that it plays as. */
    public record Choice(Excerpt excerpt, MidiSong.Result result, int tickMs, Passage passage) {}

    private MidiDialog(Workbench bench, MidiFile midi, Optional<Machine> host, TrackRoom room) {
        this.bench = bench;
        this.midi = midi;
        this.host = host;
        this.room = room;
        fitting = bench.background().job("Fitting the song");
    }

    public static boolean reads(Path file) {
        String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
        return MidiFile.EXTENSIONS.stream().anyMatch(end -> name.endsWith("." + end));
    }

    /**
     * Reads the file in the background, and then asks.
     *
     * @param host the machine that the song will join, whose tick and instruments it takes
     */
    public static void open(Workbench bench, Path file, Optional<Machine> host, TrackRoom room, Consumer<Choice> take) {
        bench.background()
                .job("Reading the MIDI file")
                .start(progress -> MidiFile.read(file), midi -> new MidiDialog(bench, midi, host, room).show(take));
    }

    private void show(Consumer<Choice> take) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(bench.window());
        dialog.setTitle("Import " + midi.name());
        dialog.setResizable(true);
        DialogPane pane = dialog.getDialogPane();
        pane.setId("midi-dialog");
        pane.setPrefSize(660, 560);
        pane.setContent(content());
        pane.getButtonTypes().addAll(IMPORT, ButtonType.CANCEL);
        pane.lookupButton(IMPORT).setId("midi-import");
        pane.lookupButton(IMPORT).disableProperty().bind(choice.map(Optional::isEmpty));
        dialog.resultProperty().addListener((value, before, button) -> {
            fitting.cancel();
            bench.audio().stop(this);
            choice.get().filter(chosen -> IMPORT.equals(button)).ifPresent(take);
        });
        fit();
        dialog.show();
        // Import is disabled until the song is fitted, which would leave Enter to Cancel.
        from.requestFocus();
    }

    private Node content() {
        outcome.setId("midi-outcome");
        Action listen = Action.of("Listen", () -> choice.get().ifPresent(this::play))
                .icon(Feather.PLAY)
                .when(choice.map(Optional::isPresent));
        Action stop = Action.of("Stop", () -> bench.audio().stop(this)).icon(Feather.SQUARE);
        Node stretch = Controls.row(
                Controls.label("From"),
                from,
                Controls.label("s, for"),
                seconds,
                Controls.label("s"),
                Controls.spacer(),
                listen.button(),
                stop.button());
        ScrollPane listed = scrolling(losses);
        listed.setPrefHeight(90);
        VBox.setVgrow(listed, Priority.ALWAYS);
        ScrollPane parts = scrolling(parts());
        parts.setPrefViewportHeight(Math.min(230, 34 * midi.parts().size()));
        parts.setMinHeight(Region.USE_PREF_SIZE);
        return new VBox(
                10,
                Controls.paragraph("The chip has three channels, and each plays one note at a time."
                        + " Several parts can share a channel."),
                parts,
                stretch,
                outcome,
                listed);
    }

    private Node parts() {
        VBox rows = new VBox(4);
        List<List<Integer>> likely = midi.likelyParts();
        for (MidiPart part : midi.parts()) {
            int number = channels.size() + 1;
            ComboBox<Integer> box = Labels.choice(
                    IntStream.range(LEFT_OUT, CHANNELS).boxed().toList(),
                    channel -> channel == LEFT_OUT ? "Leave out" : "Channel " + Registers.channelName(channel));
            box.setId("midi-part-" + number);
            box.setAccessibleText("The channel of " + part.name());
            box.setMinWidth(Region.USE_PREF_SIZE);
            box.setValue(IntStream.range(0, CHANNELS)
                    .filter(channel -> likely.get(channel).contains(number))
                    .findFirst()
                    .orElse(LEFT_OUT));
            box.valueProperty().addListener((value, before, now) -> fit());
            channels.add(box);
            rows.getChildren().add(Controls.row(box, Controls.label(number + ". " + part)));
        }
        return rows;
    }

    private void fit() {
        choice.set(Optional.empty());
        int clock = MachineKind.clock(bench.project().getValue());
        Supplier<Excerpt> wanted = excerpt();
        fitting.start(
                progress -> {
                    Excerpt excerpt = wanted.get();
                    MidiSong song = new MidiSong(midi, excerpt);
                    Machine machine = host.orElseGet(() -> Machine.of("", song.tickMs(), State.silent("")));
                    MidiSong.Result result = song.fitted(machine, clock, room);
                    Score score = Score.of(machine, result.state(), clock).orElse(Score.SILENCE);
                    return new Choice(excerpt, result, machine.tickMs(), Passage.of(score));
                },
                chosen -> {
                    tell(
                            "this takes " + chosen.result().taken(),
                            chosen.result().losses(),
                            false);
                    choice.set(Optional.of(chosen));
                    if (bench.audio().isOwner(this)) {
                        play(chosen);
                    }
                },
                failure ->
                        tell(Objects.requireNonNullElse(failure.getMessage(), "it cannot be read"), List.of(), true));
    }

    private void tell(String summary, List<String> lost, boolean error) {
        outcome.setGraphic(error ? Controls.severity(true) : null);
        outcome.setText(sentence(summary));
        losses.setText(lost.stream().map(MidiDialog::sentence).collect(Collectors.joining("\n")));
    }

    /** Takes what is typed now, and refuses it when it is asked. */
    private Supplier<Excerpt> excerpt() {
        List<List<Integer>> parts = IntStream.range(0, CHANNELS)
                .mapToObj(channel -> IntStream.rangeClosed(1, channels.size())
                        .filter(number -> channels.get(number - 1).getValue() == channel)
                        .boxed()
                        .toList())
                .toList();
        String start = from.getText();
        String length = seconds.getText();
        return () -> new Excerpt(time(start), time(length), parts, null);
    }

    private void play(Choice chosen) {
        int clock = MachineKind.clock(bench.project().getValue());
        Listening.passage(bench.audio(), this, chosen.tickMs(), clock, chosen.passage());
    }

    private TextField field(String name, String prompt) {
        TextField field = new TextField();
        field.setId("midi-" + name.toLowerCase(Locale.ROOT));
        field.setAccessibleText(name + ", in seconds");
        field.setPromptText(prompt);
        field.setPrefColumnCount(7);
        field.textProperty().addListener((value, before, now) -> fit());
        return field;
    }

    private static @Nullable Double time(String typed) {
        if (typed.isBlank()) {
            return null;
        }
        return TypedNumber.decimal(typed).stream()
                .filter(number -> number >= 0)
                .findFirst()
                .orElseThrow(() -> new BadInputException(Spelling.quote(typed) + " is not a number of seconds"));
    }

    private static String sentence(String note) {
        return note.substring(0, 1).toUpperCase(Locale.ROOT) + note.substring(1) + ".";
    }

    private static ScrollPane scrolling(Node content) {
        ScrollPane scroll = new ScrollPane(content);
        scroll.setFitToWidth(true);
        return scroll;
    }
}
