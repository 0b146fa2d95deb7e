package deckline.exporters.playtest;

import static java.util.Objects.requireNonNullElse;

import deckline.content.asset.AssetIds;
import deckline.content.files.Folders;
import deckline.content.json.BadInputException;
import deckline.content.json.Default;
import deckline.content.json.FileFormat;
import deckline.content.json.Json;
import deckline.content.json.JsonMistake;
import deckline.content.json.JsonText;
import deckline.content.json.Pointers;
import deckline.content.json.Spelling;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.playtest.RunLog;
import deckline.exporters.imports.Excerpt;
import deckline.exporters.imports.ImportFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A playtest file. It comes from a stranger, so nothing in it is believed until it has been checked. */
public record PlaytestFile(String kind, @Default("") String tester, List<Run> runs) {
    public static final int MOST_MIB = 8;

    static final int MOST_RUNS = 5000;

    /** The kind is near the start of a file that has been renamed. */
    private static final int GLANCE_BYTES = 256;

    private static final int LONGEST_ID = 64;
    private static final int MOST_ATTEMPTS = 5000;
    private static final int MOST_NOTES = 1000;
    private static final int MOST_MEANS = 9_999_999;
    /** A download or a copy may add to the name, as in {@code x.playtest (1).json}. */
    private static final Pattern NAME = Pattern.compile("(?i).*\\.playtest[^.]*\\.json(\\.txt)?");

    private static final Pattern UNSHOWABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n]]");

    /** Whether a file is meant as one, by its name or else by how it starts. */
    public static boolean isOne(Path file) {
        if (NAME.matcher(Folders.name(file)).matches()) {
            return true;
        } else if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(GLANCE_BYTES), StandardCharsets.ISO_8859_1)
                    .contains('"' + RunLog.KIND + '"');
        } catch (IOException unreadable) {
            return false;
        }
    }

    /**
     * The runs of a file, each under its tester's name.
     *
     * @throws BadInputException naming the file, the place and the cause
     */
    static List<Run> read(Path file, int mostMib) {
        String text = "";
        try {
            if (!Files.isRegularFile(file)) {
                throw new BadInputException(
                        file + ": " + (Files.exists(file) ? "it is not a plain file" : "no such file"));
            }
            text = new ImportFile(file, null, Excerpt.ANY).text(note -> {}, mostMib, "a playtest file");
            PlaytestFile whole = FileFormat.read(text, PlaytestFile.class);
            if (!whole.kind.equals(RunLog.KIND)) {
                throw new JsonMistake("/kind", "it is not a playtest file");
            } else if (whole.runs.size() > MOST_RUNS) {
                throw new JsonMistake("/runs", "it has more than 5,000 runs, the limit for a playtest file");
            }
            return IntStream.range(0, whole.runs.size())
                    .mapToObj(i -> checked(whole.runs.get(i), i, whole.tester))
                    .toList();
        } catch (JsonMistake e) {
            int line = e.line() > 0 ? e.line() : JsonText.lines(text).apply(e.pointer());
            throw new BadInputException(plain(file + ":" + line + ": " + e.getMessage()), e);
        } catch (IOException e) {
            throw BadInputException.of("cannot read", file, e);
        }
    }

    /** A run a line. */
    static String write(List<Run> runs) {
        return RunLog.file("", runs.stream().map(Json::line).toList());
    }

    private static Run checked(Run run, int index, String tester) {
        try {
            return checked(run, tester);
        } catch (IllegalArgumentException damage) {
            throw new JsonMistake(
                    Pointers.of("runs", index), "run " + (index + 1) + " is damaged: " + damage.getMessage());
        }
    }

    private static Run checked(Run run, String tester) {
        require(run.times().size() <= RunLog.MOST_INPUTS, "it has more than 100,000 inputs");
        List<Input> inputs = run.inputs();
        require(
                inputs.size() == run.times().size(),
                "it has " + Spelling.count(inputs.size(), "key") + " but "
                        + Spelling.count(run.times().size(), "time"));
        long before = 0;
        for (long time : run.times()) {
            require(time >= before, "its times run backwards");
            before = time;
        }
        require(isName(run.id()) && isName(run.build()), "its id or its build is not a short name");
        require(Launch.isSave(run.save()), "its save is not Base64");
        require(run.mission() >= 0, "its mission is below 0");
        require(
                Math.min(run.reputation(), run.credits()) >= 0
                        && Math.max(run.reputation(), run.credits()) <= MOST_MEANS,
                "its credits or reputation are out of range");
        require(
                Trace.isSound(requireNonNullElse(run.places(), List.of())) && Trace.isSound(run.falls()),
                "its places are not in threes, in order");
        checkAttempts(run);
        require(run.notes().size() <= MOST_NOTES, "it has more than 1,000 notes");
        for (Run.Note note : run.notes()) {
            require(
                    note.after() >= 0 && note.after() <= inputs.size(),
                    "a note comes after an input that the run lacks");
            require(note.text().length() <= RunLog.LONGEST_NOTE, "a note is longer than 2,000 characters");
        }
        String name = plain(run.tester().isEmpty() ? tester : run.tester())
                .replace('\n', ' ')
                .strip();
        require(name.length() <= RunLog.LONGEST_NAME, "its tester's name is longer than 60 characters");
        String fault = run.fault();
        return new Run(
                run.id(),
                run.cart(),
                run.build(),
                run.mission(),
                run.seed(),
                run.reputation(),
                run.credits(),
                run.save(),
                plain(run.clock()),
                Input.print(inputs),
                run.times(),
                run.places(),
                run.falls(),
                run.end(),
                run.attempts(),
                run.notes().stream()
                        .map(note -> new Run.Note(note.after(), note.time(), plain(note.text())))
                        .toList(),
                fault == null ? null : plain(fault.substring(0, Math.min(fault.length(), RunLog.LONGEST_NOTE))),
                name);
    }

    private static void checkAttempts(Run run) {
        require(run.attempts().size() <= MOST_ATTEMPTS, "it has more than 5,000 attempts");
        int free = 0;
        for (Run.Go attempt : run.attempts()) {
            require(
                    attempt.from() >= free
                            && attempt.to() >= attempt.from()
                            && attempt.to() <= run.times().size(),
                    "its attempts overlap, or reach past its keys");
            String id = attempt.id();
            require(attempt.mission() >= 1 && (id == null || isName(id)), "an attempt names no mission");
            free = attempt.to();
        }
    }

    private static boolean isName(String text) {
        return !text.isEmpty()
                && text.length() <= LONGEST_ID
                && AssetIds.staysInFolder(text)
                && plain(text).equals(text)
                && text.indexOf('\n') < 0;
    }

    /** Without the characters that would steer a terminal, or turn a line round. */
    private static String plain(String text) {
        return UNSHOWABLE.matcher(text.replace("\r\n", "\n")).replaceAll(" ");
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
