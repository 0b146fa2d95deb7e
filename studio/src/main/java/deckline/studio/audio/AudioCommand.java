package deckline.studio.audio;

import com.google.auto.service.AutoService;
import deckline.content.json.Json;
import deckline.content.machine.Pitch;
import deckline.exporters.command.Command;
import deckline.exporters.command.Output;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.UsageException;
import deckline.exporters.machine.DumpFiles;
import deckline.psg.chip.Ym2149;
import deckline.psg.dump.AudioFormat;
import deckline.psg.dump.Dump;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Sound files, from a register dump or from a project. */
@AutoService(Command.class)
@CommandLine.Command(
        name = "audio",
        description = "Render, convert or describe a register dump, a PSG state or a played game.",
        subcommands = {AudioCommand.Render.class, AudioCommand.Convert.class, AudioCommand.Info.class})
public final class AudioCommand implements Command {
    @Override
    public int run(Terminal terminal) {
        throw new UsageException("Say what to do: audio render, audio convert or audio info.");
    }

    /** Rendering and converting differ only in what one has in mind: the extension decides. */
    abstract static class Write implements Command {
        @Mixin
        private AudioInput input = new AudioInput();

        @Option(
                names = "--out",
                paramLabel = "FILE",
                required = true,
                description = "A .wav, .vgm, .vgz, .ym or .psg file.")
        @Output
        private Path out = Path.of("");

        @Override
        public int run(Terminal terminal) {
            if (AudioFormat.ofName(out.toString()).isEmpty()) {
                throw new UsageException("--out " + DumpFiles.unknownFormat(out) + ".");
            }
            Dump dump = input.read(terminal);
            dump.leftOut().forEach(what -> terminal.err().println("warning: left out: " + what));
            DumpFiles.write(dump, out).ifPresent(loss -> terminal.err().println("warning: " + loss));
            terminal.out().println(out + ": " + Pitch.plain(dump.stream().seconds(), 2) + " s");
            return SUCCESS;
        }
    }

    @CommandLine.Command(name = "render", description = "Play a dump, a state, a walk or a game into a file.")
    static final class Render extends Write {}

    @CommandLine.Command(name = "convert", description = "Write a dump, or a stretch of it, in another format.")
    static final class Convert extends Write {}

    @CommandLine.Command(name = "info", description = "Print the length, clock and tags.")
    static final class Info implements Command {
        @Mixin
        private AudioInput input = new AudioInput();

        @Option(names = "--json", description = "Print it as JSON.")
        private boolean json;

        @Override
        public int run(Terminal terminal) {
            Dump dump = input.read(terminal);
            Map<String, @Nullable Object> facts = new LinkedHashMap<>();
            facts.put("format", dump.format());
            facts.put("title", dump.tags().title());
            facts.put("author", dump.tags().author());
            facts.put("comment", dump.tags().comment());
            facts.put("chip", dump.ay() ? "AY-3-8910" : "YM2149");
            facts.put("clock", dump.stream().clock());
            facts.put("seconds", seconds(dump.stream().samples()));
            facts.put("loopFrom", dump.loop().isPresent() ? seconds(dump.loop().getAsLong()) : null);
            facts.put("writes", dump.stream().size());
            if (json) {
                facts.put("leftOut", dump.leftOut());
                terminal.out().print(Json.write(facts));
                return SUCCESS;
            }
            facts.put("left out", String.join("; ", dump.leftOut()));
            facts.forEach((name, value) -> {
                if (value != null && !value.equals("")) {
                    terminal.out().printf("%-9s %s%n", name, value);
                }
            });
            return SUCCESS;
        }

        private static double seconds(long samples) {
            return Math.rint(samples * 1e6 / Ym2149.SAMPLE_RATE) / 1e6;
        }
    }
}
