package deckline.benchmarks.synth;

import com.google.auto.service.AutoService;
import com.sun.management.ThreadMXBean;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.psg.chip.Registers;
import deckline.psg.chip.Ym2149;
import deckline.psg.dump.Dump;
import deckline.psg.output.Spectrum;
import deckline.psg.stream.RegisterStream;
import deckline.psg.stream.RegisterWrite;
import deckline.psg.stream.StreamRenderer;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The synth's speed against emu2149 in quality mode, and its aliasing against ayumi's.
 *
 * <p>{@code DECKLINE_EMU2149} and {@code DECKLINE_AYUMI} name programs that read, on standard input, a line "CLOCK
 * SAMPLES" and then lines "SAMPLE REGISTER VALUE". Given the argument {@code time}, one prints the CPU seconds that
 * rendering took at 44.1 kHz; given {@code samples}, it writes them as little-endian 32-bit floats. {@code
 * DECKLINE_TUNES} lists register dumps, separated as in PATH.
 */
@AutoService(Benchmark.class)
public final class SynthBenchmark implements Benchmark {
    private static final int SECOND = Ym2149.SAMPLE_RATE;
    private static final int ROUNDS = 5;
    private static final int WINDOW = 32_768;
    private static final double AUDIBLE_HERTZ = 20_000;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Override
    public String name() {
        return "synth";
    }

    @Override
    public void run(Report report) throws IOException {
        // Three high tones, the fastest noise and the fastest envelope, on every channel.
        RegisterStream worst = held(60 * SECOND, 7, 0, 9, 0, 11, 0, 1, 0, 16, 16, 16, 1, 0, 10);
        speed("Synth, worst case", worst, report);
        // With noise on one channel only, the gates are open more, and nearly every tick is an edge.
        speed(
                "Synth, worst case, one noisy channel",
                held(60 * SECOND, 7, 0, 9, 0, 11, 0, 1, 0b011_000, 16, 16, 16, 1, 0, 10),
                report);
        for (String tune : Report.peer("DECKLINE_TUNES")
                .map(list -> List.of(list.split(File.pathSeparator)))
                .orElse(List.of())) {
            Path file = Path.of(tune);
            speed("Synth, " + file.getFileName(), Dump.read(Files.readAllBytes(file)).stream(), report);
        }
        StreamRenderer renderer = new StreamRenderer(worst);
        float[] block = new float[1024];
        long before = threads.getCurrentThreadAllocatedBytes();
        drain(renderer, block);
        report.atMost(
                "Synth, allocated in rendering a minute",
                "bytes",
                (double) (threads.getCurrentThreadAllocatedBytes() - before),
                0);
        sweep(report);
    }

    /** Ours and the peer take turns, and each keeps its best round. */
    private void speed(String what, RegisterStream stream, Report report) throws IOException {
        Optional<String> peer = Report.peer("DECKLINE_EMU2149");
        double ours = 0;
        double theirs = 0;
        float[] block = new float[1024];
        for (int round = 0; round < ROUNDS; round++) {
            StreamRenderer renderer = new StreamRenderer(stream);
            long start = threads.getCurrentThreadCpuTime();
            drain(renderer, block);
            ours = Math.max(ours, stream.seconds() * 1e9 / (threads.getCurrentThreadCpuTime() - start));
            if (peer.isPresent()) {
                String seconds = new String(call(peer.get(), "time", stream), StandardCharsets.US_ASCII);
                theirs = Math.max(theirs, stream.seconds() / Double.parseDouble(seconds));
            }
        }
        report.faster(
                what, "x real time", ours, peer.isPresent() ? OptionalDouble.of(theirs) : OptionalDouble.empty(), 2);
    }

    /** Single tones from 17.9 kHz down to 61 Hz. Whatever is audible and not a harmonic is aliasing. */
    private static void sweep(Report report) throws IOException {
        Optional<String> peer = Report.peer("DECKLINE_AYUMI");
        double ours = Double.MAX_VALUE;
        double theirs = Double.MAX_VALUE;
        int worse = 0;
        int tones = 0;
        for (int period = 7; period <= 2048; period += 1 + period / 8, tones++) {
            RegisterStream tone = held(2 * WINDOW, period & 255, period >> 8, 0, 0, 0, 0, 0, 0b111_110, 15);
            float[] samples = new float[2 * WINDOW];
            new StreamRenderer(tone).render(samples);
            double own = cleanness(samples, period);
            ours = Math.min(ours, own);
            if (peer.isPresent()) {
                ByteBuffer.wrap(call(peer.get(), "samples", tone))
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asFloatBuffer()
                        .get(samples);
                double other = cleanness(samples, period);
                theirs = Math.min(theirs, other);
                worse += own < other ? 1 : 0;
            }
        }
        report.faster(
                "Synth, signal over aliasing, worst of " + tones + " tones",
                "dB",
                ours,
                peer.isPresent() ? OptionalDouble.of(theirs) : OptionalDouble.empty(),
                1);
        if (peer.isPresent()) {
            report.atMost("Synth, tones with more aliasing than ayumi's", "", worse, 0);
        }
    }

    private static double cleanness(float[] samples, int period) {
        double[] power = new Spectrum(WINDOW).power(samples, WINDOW);
        double binsApart = Registers.hertz(Ym2149.DEFAULT_CLOCK, period) * WINDOW / SECOND;
        double harmonics = 0;
        double rest = 0;
        for (int bin = Spectrum.LOBE + 1; bin < AUDIBLE_HERTZ * WINDOW / SECOND; bin++) {
            boolean harmonic = Math.abs(Math.IEEEremainder(bin - binsApart, 2 * binsApart)) <= Spectrum.LOBE + 1;
            harmonics += harmonic ? power[bin] : 0;
            rest += harmonic ? 0 : power[bin];
        }
        return 10 * Math.log10(harmonics / rest);
    }

    private static void drain(StreamRenderer renderer, float[] block) {
        int rendered;
        do {
            rendered = renderer.render(block);
        } while (rendered > 0);
    }

    /** Sets the registers from R0 up, and leaves them. */
    private static RegisterStream held(int samples, int... registers) {
        RegisterStream.Recorder recorder = new RegisterStream.Recorder();
        for (int register = 0; register < registers.length; register++) {
            recorder.write(0, register, registers[register]);
        }
        return recorder.stream(Ym2149.DEFAULT_CLOCK, samples);
    }

    private static byte[] call(String program, String mode, RegisterStream stream) throws IOException {
        Process process = new ProcessBuilder(program, mode)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (var in = process.outputWriter(StandardCharsets.US_ASCII)) {
            in.write(stream.clock() + " " + stream.samples() + "\n");
            for (RegisterWrite write : stream.writes()) {
                in.write(write.sample() + " " + write.register() + " " + write.value() + "\n");
            }
        }
        return process.getInputStream().readAllBytes();
    }
}
