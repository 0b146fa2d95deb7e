package deckline.exporters.playtest;

import deckline.content.asset.Asset;
import deckline.content.asset.Project;
import deckline.content.json.BadInputException;
import deckline.content.replay.Replay;
import deckline.content.replay.ReplayKind;
import deckline.exporters.map.Mapper;
import deckline.exporters.replay.Replayer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One go at a mission, or else all of a run that lies outside its missions.
 *
 * @param mission its id, or empty text for what lies outside the missions
 * @param from how many of the run's inputs had been played when it began
 * @param today for a run from another build, how the same keys would end now
 */
public record Attempt(
        TestedCart cart,
        Run run,
        String mission,
        int from,
        int to,
        Ending ending,
        long millis,
        List<Mark> marks,
        Today today) {
    /** @param ending null if the keys no longer start the mission, or nothing is known */
    public record Today(Standing standing, @Nullable Ending ending) {
        private static Today of(Ending then, Optional<Ending> now) {
            return new Today(now.equals(Optional.of(then)) ? Standing.SAME : Standing.DIFFERENT, now.orElse(null));
        }

        /** Empty text for the present build. */
        public String words() {
            return switch (standing) {
                case CURRENT -> "";
                case SAME -> "older build; it would still end the same";
                case DIFFERENT ->
                    "older build; "
                            + (ending == null
                                    ? "its keys no longer reach this mission"
                                    : "it would now "
                                            + switch (ending) {
                                                case WON -> "be won";
                                                case LOST -> "be lost";
                                                case GAVE_UP -> "be given up";
                                                case UNFINISHED -> "not be over yet";
                                                case FAULT -> "stop the cart";
                                            });
                case PENDING -> "older build";
                case UNKNOWN -> "perhaps an older build; it cannot be played again now";
            };
        }
    }

    public enum Standing {
        CURRENT,
        SAME,
        DIFFERENT,
        PENDING,
        UNKNOWN
    }

    public String tester() {
        return run.tester().isEmpty() ? "Someone" : run.tester();
    }

    /** @throws BadInputException if the mission that its run was started in has been deleted */
    public Replay replay(String name) {
        return cart.replay(run, name, to)
                .orElseThrow(() -> new BadInputException("the run's mission is no longer in the project"));
    }

    /** The same, for the project to keep: it expects what the keys do now. */
    public Replay kept(Project project, Replayer replayer) {
        if (to > ReplayKind.MAX_KEYS) {
            throw new BadInputException("the run has more than 20,000 keys by then, which is the limit for a replay");
        }
        String played = project.find(cart.cart().mission(mission))
                .map(Asset::name)
                .orElse(cart.cart().name());
        return replayer.run(replay(played + " by " + tester())).accepted();
    }

    /** @param retrace null to play nothing again, which leaves {@link #today} pending for an older build */
    static List<Attempt> of(
            Run run, TestedCart cart, @Nullable BiFunction<Run, TestedCart, Optional<Retracing>> retrace) {
        boolean current = cart.isBuildOf(run);
        Optional<Retracing> again =
                retrace == null || (current && run.places() != null) ? Optional.empty() : retrace.apply(run, cart);
        Today otherwise =
                new Today(current ? Standing.CURRENT : retrace == null ? Standing.PENDING : Standing.UNKNOWN, null);
        Pace pace = new Pace(run);
        List<Run.Note> notes = new ArrayList<>(run.notes());
        List<Attempt> attempts = new ArrayList<>();
        for (int i = 0; i < run.attempts().size(); i++) {
            Run.Go go = run.attempts().get(i);
            boolean last = i == run.attempts().size() - 1;
            Ending ending = Ending.of(go.outcome(), last && run.fault() != null);
            int index = i;
            Today today = again.filter(result -> !current)
                    .map(result -> Today.of(ending, result.endings().get(index)))
                    .orElse(otherwise);
            // Keys that now end otherwise have gone astray, and say nothing of where the tester was.
            Trace trace = run.trace()
                    .or(() -> again.filter(result -> today.standing() != Standing.DIFFERENT)
                            .map(Retracing::trace))
                    .orElse(Trace.NONE);
            List<Mark> marks = marks(cart, run, go, ending, trace, pace);
            // A note on a debrief is about the mission that has just ended, so each attempt has those up to the next.
            int until = last ? Integer.MAX_VALUE : run.attempts().get(i + 1).from();
            Predicate<Run.Note> own = note -> note.after() >= go.from() && note.after() < until;
            notes.stream()
                    .filter(own)
                    .forEach(note -> marks.add(new Mark(
                            Mark.Kind.NOTE,
                            note.after(),
                            note.after() <= go.to() ? trace.placeAfter(note.after()) : null,
                            note.text())));
            notes.removeIf(own);
            marks.sort(Comparator.comparing(Mark::after));
            attempts.add(new Attempt(
                    cart,
                    run,
                    cart.missionOf(go),
                    go.from(),
                    go.to(),
                    ending,
                    pace.millis(go.from(), go.to()),
                    List.copyOf(marks),
                    today));
        }
        boolean faultOutside =
                run.fault() != null && attempts.stream().noneMatch(attempt -> attempt.ending == Ending.FAULT);
        if (attempts.isEmpty() || !notes.isEmpty() || faultOutside) {
            attempts.add(outside(
                    cart,
                    run,
                    notes,
                    faultOutside,
                    pace.millis(0, run.times().size())
                            - attempts.stream().mapToLong(Attempt::millis).sum(),
                    again.filter(result -> !current)
                            .map(result -> Today.of(
                                    Ending.of(null, run.fault() != null),
                                    Optional.of(Ending.of(null, result.faulted()))))
                            .orElse(otherwise)));
        }
        return attempts;
    }

    private static List<Mark> marks(TestedCart cart, Run run, Run.Go go, Ending ending, Trace trace, Pace pace) {
        List<Mark> marks = new ArrayList<>(trace.falls(go.from(), go.to()));
        // The key that gives up may also start the mission again, so the place that counts is the one before it.
        int end = ending == Ending.GAVE_UP ? Math.max(go.from(), go.to() - 1) : go.to();
        if (ending == Ending.LOST && cart.mapper().filter(Mapper::hasPieces).isEmpty()) {
            marks.add(new Mark(Mark.Kind.LOST, end, trace.placeAfter(end), ""));
        } else if (ending == Ending.GAVE_UP || ending == Ending.UNFINISHED) {
            marks.add(new Mark(Mark.Kind.GAVE_UP, end, trace.placeAfter(end), ""));
        } else if (ending == Ending.FAULT) {
            marks.add(new Mark(Mark.Kind.FAULT, end, trace.placeAfter(end), String.valueOf(run.fault())));
        }
        pace.hesitations(go)
                .forEach(pause -> marks.add(new Mark(
                        Mark.Kind.HESITATED,
                        pause.after(),
                        trace.placeAfter(pause.after()),
                        MissionFigures.clock(pause.millis()))));
        return marks;
    }

    private static Attempt outside(
            TestedCart cart, Run run, List<Run.Note> notes, boolean fault, long millis, Today today) {
        int inputs = run.times().size();
        List<Mark> marks = Stream.concat(
                        notes.stream().map(note -> new Mark(Mark.Kind.NOTE, note.after(), null, note.text())),
                        fault
                                ? Stream.of(new Mark(Mark.Kind.FAULT, inputs, null, String.valueOf(run.fault())))
                                : Stream.empty())
                .toList();
        return new Attempt(cart, run, "", 0, inputs, Ending.of(null, fault), Math.max(0, millis), marks, today);
    }
}
