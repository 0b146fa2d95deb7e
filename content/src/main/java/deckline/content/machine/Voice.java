package deckline.content.machine;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.content.json.Default;
import deckline.content.json.Help;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one channel plays. */
public record Voice(
        @Default("false") @Help("Holds whatever the previous state's voice was sounding, in place of any steps.")
        boolean keep,

        @Help("The step, from 0, to go back to after the last. Without this, the voice holds the end of its last step.")
        @Nullable
        Integer loop,

        @Help("The steps, in order.") List<Step> steps) {

    public static final Voice SILENT = new Voice(false, null, List.of());

    public Voice {
        steps = List.copyOf(steps);
    }

    public static Voice of(Step... steps) {
        return new Voice(false, null, List.of(steps));
    }

    /** Three voices, of which only this one, on the channel, has anything to play. */
    public List<Voice> aloneOn(int channel) {
        return IntStream.range(0, CHANNELS)
                .mapToObj(each -> each == channel ? this : SILENT)
                .toList();
    }

    /** Other steps, with the loop kept inside them. */
    public Voice withSteps(List<Step> newSteps) {
        Integer start =
                loop == null || newSteps.isEmpty() ? null : Integer.valueOf(Math.min(loop, newSteps.size() - 1));
        return new Voice(false, start, newSteps);
    }
}
