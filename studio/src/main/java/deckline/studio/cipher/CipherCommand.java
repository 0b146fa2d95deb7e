package deckline.studio.cipher;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.GrammarKind;
import deckline.content.grammar.Spoken;
import deckline.content.json.BadInputException;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.content.project.ProjectStore;
import deckline.content.replay.Replay;
import deckline.engine.cipher.Analysis;
import deckline.engine.cipher.Beat;
import deckline.engine.cipher.CipherException;
import deckline.engine.cipher.Mode;
import deckline.engine.cipher.ModeAnalysis;
import deckline.engine.cipher.Terms;
import deckline.engine.cipher.Utterance;
import deckline.engine.cipher.Voice;
import deckline.engine.form.Keywords;
import deckline.engine.profile.Cipher;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.command.Command;
import deckline.exporters.command.Refusal;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.UsageException;
import deckline.exporters.grammar.AnalysisText;
import deckline.exporters.grammar.BlockText;
import deckline.exporters.grammar.VoiceLog;
import deckline.exporters.replay.Replayer;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(
        name = "cipher",
        description = "Print what a grammar says: a line a tick, and an empty one for silence.")
public final class CipherCommand implements Command {
    private static final int LINES_A_WRITE = 4096;

    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path folder = Path.of("");

    @Parameters(index = "1", paramLabel = "GRAMMAR", description = "The grammar's id.")
    private String id = "";

    @Option(
            names = "--beat",
            paramLabel = "B",
            description = "bare-deck, mission-brief, active-hack (the default), high-tense, phase-transition,"
                    + " cart-swap-lull, debrief or idle.")
    private String beatName = "active-hack";

    @Option(names = "--count", paramLabel = "N", description = "How many ticks. The default is 20.")
    private long count = 20;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same lines. The default is 1.")
    private long seed = 1;

    @Option(names = "--analyse", description = "Print the exact figures for the beat, and each line's chance.")
    private boolean analyse;

    @Option(names = "--block", description = "Print the grammar as a Lisp block, which 'import' reads back.")
    private boolean block;

    @Option(
            names = "--replay",
            paramLabel = "ID",
            description = "Play this replay with the grammar, and print each line with its key and its source.")
    private @Nullable String replayId;

    @Override
    public int run(Terminal terminal) {
        Beat beat = beat();
        if (count < 0) {
            throw new UsageException("--count cannot be negative");
        } else if (Stream.of(analyse, block, replayId != null)
                        .filter(chosen -> chosen)
                        .count()
                > 1) {
            throw new UsageException("choose one of --analyse, --block and --replay");
        }
        Project project = ProjectStore.load(folder);
        Grammar grammar = project.get(Grammar.class, id);
        Refusal.ofAny(folder, Validation.blocking(project, ProjectSettings.REF));
        // The writer needs to hear a grammar most when it has errors.
        List<Problem> errors = Validation.blocking(project, AssetRef.of(Grammar.class, id));
        ProjectStore.open(folder).withLines(errors).forEach(terminal.err()::println);
        terminal.err().flush();
        Cipher settings = project.profile().cipher();
        if (replayId != null) {
            transcribe(project, replayId, terminal.out());
        } else if (block) {
            terminal.out().print(BlockText.write(grammar));
        } else if (analyse) {
            Analysis analysis = Spoken.analysis(grammar, settings, beat)
                    .orElseThrow(() -> new BadInputException(
                            "a grammar over 32 KB is too large to analyse; without --analyse it still speaks"));
            print(analysis, beat, terminal.out());
        } else {
            Voice voice = new Voice(settings, seed);
            voice.setGrammar(Spoken.block(grammar));
            voice.setBeat(beat);
            speak(voice, grammar, terminal);
        }
        return errors.stream().allMatch(GrammarKind::isExcess) ? SUCCESS : BAD_INPUT;
    }

    private void transcribe(Project project, String replayed, PrintWriter out) {
        Replay replay = project.get(Replay.class, replayed);
        Replayer.obstacle(project, replayed).ifPresent(error -> Refusal.ofAny(folder, List.of(error)));
        Project voiced =
                project.with(replay.cart(), Records.with(project.get(Cart.class, replay.cart()), "/grammar", id));
        for (VoiceLog.Line line : VoiceLog.of(new CartBuilder(), voiced, replay, deck -> {})) {
            out.printf(Locale.ROOT, "%4d %-12s %-32s  %s%n", line.input(), line.key(), line.text(), line.origin());
        }
    }

    private Beat beat() {
        try {
            return Terms.parse(Beat.class, beatName);
        } catch (CipherException unknown) {
            throw new UsageException("--beat: " + unknown.getMessage());
        }
    }

    private void speak(Voice voice, Grammar grammar, Terminal terminal) {
        PrintWriter out = terminal.out();
        StringBuilder lines = new StringBuilder();
        long misworded = 0;
        long abandoned = 0;
        String example = "";
        for (long tick = 1; tick <= count; tick++) {
            Utterance utterance = voice.tick();
            lines.append(utterance.text()).append('\n');
            if (utterance.outcome() == Utterance.Outcome.ABANDONED
                    && grammar.defines(utterance.mode().production())) {
                abandoned++;
            } else if (utterance.outcome() == Utterance.Outcome.MISWORDED
                    && !utterance.fragment().isEmpty()) {
                misworded++;
                example = utterance.fragment();
            }
            if (tick % LINES_A_WRITE == 0 || tick == count) {
                out.append(lines);
                lines.setLength(0);
                if (out.checkError()) {
                    // The reader has gone, as `head` does.
                    return;
                }
            }
        }
        if (abandoned > 0) {
            terminal.err()
                    .println("warning: the deck would give up on " + Spelling.count(abandoned, "line")
                            + ", for an error or for going on too long");
        }
        if (misworded > 0) {
            terminal.err()
                    .println("warning: the deck would not say " + Spelling.count(misworded, "line") + ", such as "
                            + Spelling.quote(example) + "; shorten them, and drop their articles and connectives");
        }
    }

    private static void print(Analysis analysis, Beat beat, PrintWriter out) {
        String layout = "%-9s %7s %20s %8s %9s %9s%n";
        out.printf(Locale.ROOT, layout, AnalysisText.HEADINGS.toArray());
        Mode.SPOKEN.forEach(mode ->
                out.printf(Locale.ROOT, layout, AnalysisText.row(analysis, mode).toArray()));
        out.println("\n" + AnalysisText.summary(analysis, beat));
        for (Mode mode : Mode.SPOKEN) {
            ModeAnalysis figures = analysis.mode(mode);
            out.println("\n" + Keywords.of(mode) + ", longest line: " + figures.longest());
            figures.ranked()
                    .ifPresentOrElse(
                            lines -> lines.forEach(line -> out.printf(
                                    Locale.ROOT,
                                    "%10s  %s%n",
                                    AnalysisText.percent(line.chance()),
                                    AnalysisText.line(line))),
                            () -> out.println("  Too many lines to print; the grammar editor lists them."));
        }
    }
}
