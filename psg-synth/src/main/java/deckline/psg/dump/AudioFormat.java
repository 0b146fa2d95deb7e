package deckline.psg.dump;

import deckline.psg.stream.Wav;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The files that a tune can be written as. */
public enum AudioFormat {
    WAV,
    VGM,
    VGZ,
    YM,
    PSG;

    /** The format that a file name's extension asks for. */
    public static Optional<AudioFormat> ofName(String fileName) {
        String lower = fileName.toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> lower.endsWith(format.extension()))
                .findFirst();
    }

    /** With its dot. */
    public String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    public void write(Dump dump, OutputStream out) throws IOException {
        switch (this) {
            case WAV -> Wav.write(dump.stream(), out);
            case VGM -> out.write(VgmWriter.write(dump));
            case VGZ -> out.write(VgmWriter.gzip(VgmWriter.write(dump)));
            case YM -> out.write(Lha.pack("tune.ym", FrameWriter.ym(dump)));
            case PSG -> out.write(FrameWriter.psg(dump.stream()));
        }
    }

    /** What this format cannot keep of the tune, if anything. */
    public Optional<String> loss(Dump dump) {
        int rate = this == YM ? FrameWriter.ymRate(dump.stream()) : PsgReader.FRAMES_PER_SECOND;
        boolean moved = (this == YM || this == PSG) && !Frames.fit(dump.stream(), rate);
        String timing = moved ? "writes were moved to the nearest of " + rate + " frames a second" : "";
        if (this == PSG && dump.stream().clock() != PsgReader.CLOCK) {
            return Optional.of("periods were retuned to the ZX Spectrum's clock" + (moved ? ", and " + timing : ""));
        }
        return moved ? Optional.of(timing) : Optional.empty();
    }
}
