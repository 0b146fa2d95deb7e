package deckline.benchmarks.synth;

import com.google.auto.service.AutoService;
import com.sun.management.ThreadMXBean;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Launcher;
import deckline.benchmarks.Report;
import deckline.content.files.Folders;
import deckline.exporters.machine.DumpFiles;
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
import java.util.Random;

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
    private static final int TIMES = 3;
    private static final int WINDOW = 32_768;
    private static final double AUDIBLE_HERTZ = 20_000;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Override
    public String name() {
        return "synth";
    }

    @Override
    public void run(Report report) throws IOException, InterruptedException {
        // Three high tones, the fastest noise and the fastest envelope, on every channel.
        RegisterStream worst = held(60 * SECOND, 7, 0, 9, 0, 11, 0, 1, 0, 16, 16, 16, 1, 0, 10);
        speed("Synth, worst case", worst, report);
        // With noise on one channel only, the gates are open more, and nearly every tick is an edge.
        speed(
                "Synth, worst case, one noisy channel",
                held(60 * SECOND, 7, 0, 9, 0, 11, 0, 1, 0b011_000, 16, 16, 16, 1, 0, 10),
                report);
        speed("Synth, random writes", random(60), report);
        command("random writes", Dump.of("", random(180)), report);
        command("random writes", Dump.of("", random(3000)), report);
        for (String tune : Report.peer("DECKLINE_TUNES")
                .map(list -> List.of(list.split(File.pathSeparator)))
                .orElse(List.of())) {
            Path file = Path.of(tune);
            Dump dump = Dump.read(Files.readAllBytes(file));
            speed("Synth, " + file.getFileName(), dump.stream(), report);
            command(file.getFileName().toString(), dump, report);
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
        double ours = 0;
        double theirs = 0;
        float[] block = new float[1024];
        for (int round = 0; round < ROUNDS; round++) {
            StreamRenderer renderer = new StreamRenderer(stream);
            long start = threads.getCurrentThreadCpuTime();
            drain(renderer, block);
            ours = Math.max(ours, stream.seconds() * 1e9 / (threads.getCurrentThreadCpuTime() - start));
            theirs = Math.max(theirs, peerSpeed(stream).orElse(0));
        }
        report.faster(
                what, "x real time", ours, theirs > 0 ? OptionalDouble.of(theirs) : OptionalDouble.empty(), TIMES);
    }

    /** Ours is all of a cold command, which reads a file and writes one. The peer's is its rendering alone. */
    private static void command(String what, Dump dump, Report report) throws IOException, InterruptedException {
        double seconds = dump.stream().seconds();
        Path folder = Files.createTempDirectory("deckline-synth");
        try {
            Path in = folder.resolve("in.vgm");
            DumpFiles.write(dump, in);
            double ours = Launcher.cpuSeconds(
                    folder.resolve("log"), "audio", "render", in, "--out", folder.resolve("out.wav"));
            report.faster(
                    "`audio render`, " + Math.round(seconds) + " s of " + what,
                    "x real time",
                    seconds / ours,
                    peerSpeed(dump.stream()),
                    TIMES);
        } finally {
            Folders.delete(folder);
        }
    }

    private static OptionalDouble peerSpeed(RegisterStream stream) throws IOException {
        Optional<String> peer = Report.peer("DECKLINE_EMU2149");
        return peer.isEmpty()
                ? OptionalDouble.empty()
                : OptionalDouble.of(stream.seconds()
                        / Double.parseDouble(new String(call(peer.get(), "time", stream), StandardCharsets.US_ASCII)));
    }

    /** Every register is given a random value 50 times a second. */
    private static RegisterStream random(int seconds) {
        Random random = new Random(seconds);
        RegisterStream.Recorder recorder = new RegisterStream.Recorder();
        for (long sample = 0; sample < (long) seconds * SECOND; sample += SECOND / 50) {
            for (int register = 0; register < Registers.COUNT; register++) {
                recorder.write(sample, register, Registers.mask(register, random.nextInt(256)));
            }
        }
        return recorder.stream(Ym2149.DEFAULT_CLOCK, (long) seconds * SECOND);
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
