package deckline.editors.machine;

import deckline.content.machine.Pitch;
import deckline.editors.kit.look.Palette;
import deckline.psg.chip.Registers;
import deckline.psg.dump.Frames;
import deckline.psg.stream.RegisterStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** A whole dump at a glance: each channel's note, or 0, at evenly spaced moments. */
record DumpSketch(List<List<Integer>> moments) {
    static final DumpSketch EMPTY = new DumpSketch(List.of());

    private static final int MOMENTS = 1000;

    /** C1 and C8. A note beyond them is drawn at the edge. */
    private static final int LOWEST = 24;

    private static final int HIGHEST = 108;

    static DumpSketch of(RegisterStream stream) {
        Frames frames = new Frames(stream, 0, MOMENTS / stream.seconds());
        List<List<Integer>> moments = new ArrayList<>();
        while (moments.size() < MOMENTS) {
            frames.advance();
            int[] registers = frames.registers(stream.clock());
            moments.add(IntStream.range(0, Registers.CHANNELS)
                    .mapToObj(channel -> registers[Registers.VOLUME + channel] == 0
                            ? 0
                            : Pitch.ofPeriod(Registers.tonePeriod(registers, channel))
                                    .nearestNote(stream.clock()))
                    .toList());
        }
        return new DumpSketch(moments);
    }

    void paint(GraphicsContext g, double width, double height, Palette palette) {
        List<Color> colours = List.of(palette.accent(), palette.cool(), palette.good());
        double step = width / moments.size();
        for (int i = 0; i < moments.size(); i++) {
            for (int channel = 0; channel < Registers.CHANNELS; channel++) {
                int note = moments.get(i).get(channel);
                if (note > 0) {
                    int below = HIGHEST - Math.max(LOWEST, Math.min(HIGHEST, note));
                    g.setFill(colours.get(channel));
                    g.fillRect(i * step, (height - 2) * below / (HIGHEST - LOWEST), Math.max(1, step), 1.5);
                }
            }
        }
    }
}
