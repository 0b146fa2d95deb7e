package deckline.editors.kit.job;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A question that changes with the designer's edits, and its answer, which is worked out in the background. An answer
 * is kept with the question that it answers, so it can never pass for the answer to another.
 */
public final class Inquiry<Q, A> {
    /** Runs off the FX thread. */
    @FunctionalInterface
    public interface Answerer<Q, A> {
        A answer(Q question, Progress progress);
    }

    private record Answered<Q, A>(Q question, A answer) {}

    private final Job job;
    private final Answerer<Q, A> answerer;
    private final List<Runnable> listeners = new ArrayList<>();
    private Q question;
    private @Nullable Answered<Q, A> answered;
    private @Nullable A earlier;
    private String failure = "";

    public Inquiry(Job job, Q question, Answerer<Q, A> answerer) {
        this.job = job;
        this.question = question;
        this.answerer = answerer;
        job.running().addListener((value, before, now) -> announce());
    }

    /** Runs whenever anything here changes. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public Q question() {
        return question;
    }

    /** Returns whether it is a new question, in which case work on the old one has been stopped. */
    public boolean pose(Q now) {
        if (now.equals(question)) {
            return false;
        }
        question = now;
        failure = "";
        job.cancel();
        announce();
        return true;
    }

    /** Starts work, unless the question has been answered or is being answered. */
    public void start() {
        if (current().isPresent() || job.running().get()) {
            return;
        }
        Q asked = question;
        failure = "";
        job.start(
                progress -> answerer.answer(asked, progress),
                answer -> {
                    earlier = answered == null ? null : answered.answer();
                    answered = new Answered<>(asked, answer);
                    announce();
                },
                thrown -> refuse(Objects.requireNonNullElse(thrown.getMessage(), thrown.toString())));
    }

    /** Gives the reason why the present question has no answer. */
    public void refuse(String reason) {
        failure = reason;
        announce();
    }

    public Job job() {
        return job;
    }

    /** The answer to the present question. */
    public Optional<A> current() {
        return answered != null && answered.question().equals(question) ? latest() : Optional.empty();
    }

    /** The last answer, which may be to an earlier question. */
    public Optional<A> latest() {
        return Optional.ofNullable(answered).map(Answered::answer);
    }

    /** The answer before the last, to compare it with. */
    public Optional<A> earlier() {
        return Optional.ofNullable(earlier);
    }

    /** Why there is no answer, or empty text. */
    public String failure() {
        return failure;
    }

    private void announce() {
        listeners.forEach(Runnable::run);
    }
}
