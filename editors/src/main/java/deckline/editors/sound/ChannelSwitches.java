package deckline.editors.sound;

import deckline.editors.kit.look.Controls;
import deckline.psg.chip.Registers;
import deckline.psg.output.AudioOut;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** Mute and solo for each channel. They act on the studio's output, whatever is playing, and never on a file. */
public final class ChannelSwitches extends HBox {
    private static final int ALL = 0b111;

    private final AudioOut audio;
    private final List<Runnable> updates = new ArrayList<>();

    public ChannelSwitches(AudioOut audio) {
        super(2);
        this.audio = audio;
        setAlignment(Pos.CENTER_LEFT);
        setMinWidth(USE_PREF_SIZE);
        for (int channel = 0; channel < Registers.CHANNELS; channel++) {
            int bit = 1 << channel;
            String name = Registers.channelName(channel);
            Label label = Controls.label(name, "muted");
            label.setPadding(new Insets(0, 2, 0, 6));
            getChildren()
                    .addAll(
                            label,
                            button("Mute", name, muted -> (muted & bit) != 0, muted -> muted ^ bit),
                            button(
                                    "Solo",
                                    name,
                                    muted -> muted == (ALL ^ bit),
                                    muted -> muted == (ALL ^ bit) ? 0 : ALL ^ bit));
        }
        // Another panel may have changed them while this one was hidden.
        sceneProperty().addListener((scene, before, now) -> updates.forEach(Runnable::run));
    }

    private ToggleButton button(String verb, String channel, IntPredicate isOn, IntUnaryOperator change) {
        ToggleButton button = Controls.styled(new ToggleButton(verb.substring(0, 1)), "icon-only");
        button.setId((verb + "-" + channel).toLowerCase(Locale.ROOT));
        button.setAccessibleText(verb + " channel " + channel);
        updates.add(() -> button.setSelected(isOn.test(audio.muted())));
        button.setOnAction(event -> {
            audio.mute(change.applyAsInt(audio.muted()));
            updates.forEach(Runnable::run);
        });
        return Controls.explain(button, button.getAccessibleText());
    }
}
