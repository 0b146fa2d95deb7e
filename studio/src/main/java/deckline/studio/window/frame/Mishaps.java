package deckline.studio.window.frame;

import static java.util.Objects.requireNonNull;

import deckline.content.files.AtomicFiles;
import deckline.content.json.BadInputException;
import deckline.editors.kit.look.Action;
import deckline.engine.container.BadCartException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.function.Consumer;

/** Where exceptions end up. Bad input is told to the designer; anything else is logged, and the studio carries on. */
public final class Mishaps implements Thread.UncaughtExceptionHandler {
    private static final long LARGEST_LOG = 1 << 20;
    private static final String TOPIC = "mishap";

    private final Path log;
    private final Notices notices;
    private final Consumer<Path> opener;

    public Mishaps(Path log, Notices notices, Consumer<Path> opener) {
        this.log = log;
        this.notices = notices;
        this.opener = opener;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        report("The last action", failure);
    }

    /** The subject starts the sentence, as in "Solving the chain". Call it on the FX thread. */
    public void report(String subject, Throwable failure) {
        notices.clear(TOPIC);
        if (failure instanceof BadInputException || failure instanceof BadCartException) {
            notices.show(TOPIC, sentence(failure), notices.dismissal(TOPIC));
            return;
        }
        String message = subject + " failed because of a fault in the studio. Your work is kept. (" + failure + ")";
        if (write(subject, failure)) {
            notices.show(TOPIC, message, Action.of("Show the log", () -> opener.accept(log)), notices.dismissal(TOPIC));
        } else {
            notices.show(TOPIC, message, notices.dismissal(TOPIC));
        }
    }

    /** A refusal's message, with a capital unless it starts with a file's name. */
    public static String sentence(Throwable failure) {
        String text = String.valueOf(failure.getMessage());
        return text.matches("(?s)[a-z]+ .*") ? Character.toUpperCase(text.charAt(0)) + text.substring(1) : text;
    }

    private boolean write(String subject, Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        try {
            AtomicFiles.createFolder(requireNonNull(log.toAbsolutePath().getParent()));
            boolean full = log.toFile().length() > LARGEST_LOG;
            Files.writeString(
                    log,
                    Instant.now() + " " + subject + "\n" + trace + "\n",
                    StandardOpenOption.CREATE,
                    full ? StandardOpenOption.TRUNCATE_EXISTING : StandardOpenOption.APPEND);
            return true;
        } catch (IOException unwritable) {
            return false;
        }
    }
}
