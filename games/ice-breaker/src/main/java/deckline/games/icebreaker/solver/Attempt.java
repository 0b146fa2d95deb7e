package deckline.games.icebreaker.solver;

import static java.util.Objects.requireNonNull;

import deckline.content.game.Row;
import deckline.content.json.BadInputException;
import deckline.engine.search.BeamSearch;
import deckline.engine.search.ExhaustiveSearch;
import deckline.engine.search.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The work on one question: beams that look for a run and then for a cheaper one, and failing that a proof. */
final class Attempt {
    /** More than any loadout costs, and the most that the rules can count. */
    private static final int ENDLESS_CREDITS = 0xFFFF;

    private static final int WIDENING = 6;

    /** Where any run will do, narrow beams are tried first. */
    private static final float GLANCE = 0.1f;

    /** Once this many states have been tried, the cheapest run so far is good enough. */
    private static final int ENOUGH_STATES = 300_000;

    private static final int QUICK_POSITIONS = 20_000;
    private static final int THOROUGH_POSITIONS = 1_500_000;

    /**
     * One beam. Any move costs {@code step}. A breaker also costs its price times {@code thrift}, and its share of a
     * slot times {@code slotCost}. The unit is that of the goal's estimate: trace for a win, credits for a perfect run.
     */
    private record Pass(int width, float step, float thrift, float slotCost) {
        Pass scaled(float times) {
            return new Pass((int) (width * times), step, thrift, slotCost);
        }
    }

    private static final Pass UNARMED = new Pass(120, 0.3f, 0, 0);

    // Each list's first pass is the best at saving credits, and its second at saving slots.
    private static final List<Pass> WIN_PASSES = List.of(
            new Pass(80, 0.3f, 1.2f, 0),
            new Pass(80, 0.3f, 0, 70),
            new Pass(80, 0.3f, 0.7f, 0),
            new Pass(80, 0.3f, 0, 30));
    private static final List<Pass> PERFECT_PASSES =
            List.of(new Pass(120, 1, 0.8f, 0), new Pass(120, 1, 0, 45), new Pass(120, 1, 0.2f, 30));

    private final ChainRules rules;
    private final Question question;
    private final BeamSearch beam;
    private @Nullable Solution best;
    private long states;
    private int furthest;

    Attempt(ChainRules rules, Question question) {
        this.rules = rules;
        this.question = question;
        beam = new BeamSearch(rules.guided(), rules.advancingMoves());
    }

    /** @param thrifty whether to go on from the first run that is found, to look for cheaper ones */
    Answer answer(boolean thrifty) {
        Answer answer = withinMeans(thrifty);
        if (answer.solution().isPresent() || question.loadout().isPresent() || question.credits() >= ENDLESS_CREDITS) {
            return answer;
        }
        Answer rich = new Attempt(
                        rules, new Question(question.goal(), Optional.empty(), question.thorough(), ENDLESS_CREDITS))
                .withinMeans(true);
        states += rich.states();
        Solution dearer = rich.solution().orElse(null);
        if (dearer != null && dearer.price() <= question.credits()) {
            return solved(dearer);
        } else if (rich.verdict() == Answer.Verdict.IMPOSSIBLE) {
            return unsolved(Answer.Verdict.IMPOSSIBLE, rich.system());
        }
        return new Answer(
                answer.verdict() == Answer.Verdict.IMPOSSIBLE ? Answer.Verdict.UNAFFORDABLE : answer.verdict(),
                Optional.empty(),
                answer.system(),
                states,
                dearer == null ? OptionalInt.empty() : OptionalInt.of(dearer.price()));
    }

    private Answer withinMeans(boolean thrifty) {
        Optional<Integer> doomed = systems()
                .filter(system -> {
                    prepare(question.loadout(), system, system);
                    return rules.doomed();
                })
                .boxed()
                .findFirst();
        if (doomed.isPresent() && rules.provable()) {
            return unsolved(Answer.Verdict.IMPOSSIBLE, doomed.get());
        }
        if (thrifty && question.loadout().isEmpty()) {
            search(Optional.of(Loadout.EMPTY), UNARMED);
        }
        List<Pass> passes = question.goal() == Goal.WIN ? WIN_PASSES : PERFECT_PASSES;
        if (!thrifty && passes.stream().anyMatch(pass -> search(question.loadout(), pass.scaled(GLANCE)))) {
            return solved(requireNonNull(best));
        }
        passes.forEach(this::improve);
        if (best == null && question.thorough()) {
            passes.forEach(pass -> improve(pass.scaled(WIDENING)));
        }
        // A narrower beam is quicker and takes another path, so it often finds what the wide one passed over.
        for (int turn = 0, failures = 0; best != null && failures < passes.size() && states < ENOUGH_STATES; turn++) {
            failures = improve(passes.get(turn % passes.size()).scaled(0.5f)) ? 0 : failures + 1;
        }
        if (best != null) {
            return solved(best);
        }
        return rules.provable() ? prove() : unsolved(Answer.Verdict.NOT_FOUND, furthest);
    }

    /** Looks for a first run or a cheaper one, if either is still wanted. True if it found one. */
    private boolean improve(Pass pass) {
        boolean wanted = best == null || (question.loadout().isEmpty() && best.price() > 0);
        return wanted && search(question.loadout(), pass);
    }

    private boolean search(Optional<Loadout> loadout, Pass pass) {
        float[] costs = rules.moveCosts(pass.step(), breaker -> cost(breaker, pass));
        prepare(loadout, 0, rules.systems());
        Outcome outcome = beam.run(pass.width(), costs);
        states += outcome.states();
        if (outcome instanceof Outcome.Found found) {
            best = Playthrough.of(rules, found.moves());
        } else if (outcome instanceof Outcome.GaveUp stuck) {
            furthest = Math.max(furthest, rules.system(stuck.furthest()));
        }
        return outcome instanceof Outcome.Found;
    }

    private float cost(Row breaker, Pass pass) {
        return pass.thrift() * rules.price(breaker) + pass.slotCost() / rules.stack(breaker);
    }

    /**
     * A system that cannot be passed with no trace and the whole loadout cannot be passed at all, so the one where the
     * beams stuck is tried alone first. That is far smaller than the chain.
     */
    private Answer prove() {
        if (furthest > 0 && exhaust(furthest, furthest) instanceof Outcome.Exhausted) {
            return unsolved(Answer.Verdict.IMPOSSIBLE, furthest);
        }
        Outcome whole = exhaust(0, rules.systems());
        if (whole instanceof Outcome.Found found) {
            return solved(Playthrough.of(rules, found.moves()));
        }
        return unsolved(
                whole instanceof Outcome.Exhausted ? Answer.Verdict.IMPOSSIBLE : Answer.Verdict.NOT_FOUND, furthest);
    }

    private Outcome exhaust(int first, int last) {
        prepare(question.loadout(), first, last);
        Outcome outcome =
                ExhaustiveSearch.run(rules.exhaustive(), question.thorough() ? THOROUGH_POSITIONS : QUICK_POSITIONS);
        states += outcome.states();
        return outcome;
    }

    /** Stands at the gate of system {@code first}. With no loadout given, only a cheaper run is of interest. */
    private void prepare(Optional<Loadout> loadout, int first, int last) {
        rules.restart();
        rules.aim(question.goal(), last);
        loadout.ifPresentOrElse(
                this::carry,
                () -> rules.shop(best == null ? Math.min(question.credits(), ENDLESS_CREDITS) : best.price() - 1));
        rules.enter(first);
    }

    private void carry(Loadout loadout) {
        for (Row breaker : loadout.breakers()) {
            if (!rules.onSale(breaker)) {
                throw new BadInputException("the loadout " + loadout + " cannot be bought: the chain sells "
                        + (rules.bought().breakers().contains(breaker) ? "fewer " : "no ") + breaker.name());
            }
            if (!rules.buy(breaker)) {
                throw new BadInputException("the loadout " + loadout + " does not fit the cart's slots: there is no"
                        + " room for all of its " + breaker.name() + ", which stacks " + rules.stack(breaker)
                        + " to a slot");
            }
        }
        if (rules.spent() > question.credits()) {
            throw new BadInputException("the loadout " + loadout + " costs " + rules.spent()
                    + " credits, and the operator has " + question.credits());
        }
    }

    private IntStream systems() {
        return IntStream.range(0, rules.systems());
    }

    private Answer solved(Solution solution) {
        return new Answer(
                Answer.Verdict.SOLVED, Optional.of(solution), rules.systems() - 1, states, OptionalInt.empty());
    }

    private Answer unsolved(Answer.Verdict verdict, int system) {
        return new Answer(verdict, Optional.empty(), system, states, OptionalInt.empty());
    }
}
