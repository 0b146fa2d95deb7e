package deckline.games.takezo.balance;

import deckline.content.json.Records;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Takezo;
import deckline.games.takezo.scenario.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A random scenario with more units than it needs, from which a harder or an easier one can be cut. */
final class Draft {
    /** The weakest that the last unit of a cut army is left, as a share of full health. */
    private static final double WEAKEST = 0.2;

    private final Order order;
    private final Scenario base;
    private final Random random;
    private final int size;
    private final Set<Square> taken = new HashSet<>();
    private final List<Square> blocked;
    private final Scenario full;

    Draft(Order order, Random random) {
        this.order = order;
        this.random = random;
        base = order.base();
        ContractClass contract = order.contractClass();
        size = isBoardLocked()
                ? base.size()
                : Math.max(contract.size().min(), Math.min(7, contract.size().max()));
        blocked = blockedCells();
        taken.addAll(blocked);
        for (Side side : Side.values()) {
            if (locks(side)) {
                base.units(side).forEach(unit -> taken.add(unit.at()));
                taken.addAll(base.forts(side));
            }
        }
        full = compose(contract);
    }

    private Scenario compose(ContractClass contract) {
        int turns = order.locks(Order.Part.OBJECTIVE)
                ? base.maxTurns()
                : isTactical() ? ScenarioGenerator.tacticalTurns(order.winRate()) : within(contract.turns(), 1);
        List<Unit> theirs = army(
                Side.OPPONENT,
                isPuzzle() ? 0 : isTactical() ? 3 + random.nextInt(2) : Math.min(Scenario.MOST_UNITS, size + 1));
        Objective objective = order.locks(Order.Part.OBJECTIVE) ? base.objective() : objective(theirs, turns);
        if (objective instanceof Objective.Capture && !locks(Side.OPPONENT) && !theirs.isEmpty()) {
            objective = new Objective.Capture(theirs.get(0).at());
        }
        int ours = objective instanceof Objective.Pattern pattern
                ? pattern.shape().units()
                : isTactical() ? 3 : locks(Side.OPPONENT) ? Scenario.MOST_UNITS : size / 2 + 1;
        boolean character = order.locks(Order.Part.CHARACTER);
        boolean terms = order.locks(Order.Part.CONTRACT);
        return new Scenario(
                base.name(),
                contract,
                size,
                turns,
                terms ? base.payout() : within(contract.payout(), 50),
                terms ? base.briefing() : "",
                objective,
                order.locks(Order.Part.CONTROL_POINTS) ? base.controlPoints() : controlPoints(),
                blocked,
                forts(Side.OPERATOR),
                new Scenario.Operator(army(Side.OPERATOR, ours)),
                new Scenario.Opponent(
                        character ? base.opponent().personality() : any(List.of(Personality.values())),
                        character
                                ? base.opponent().threat()
                                : isTactical()
                                        ? contract.threat().nearest(turns > 2 ? turns : 1)
                                        : contract.threat().min(),
                        theirs,
                        forts(Side.OPPONENT)),
                base.tuning());
    }

    /** Whether {@link #cut} depends on its argument. */
    boolean isAdjustable() {
        return !isTactical() && !full.opponent().units().isEmpty() && !(locks(Side.OPERATOR) && locks(Side.OPPONENT));
    }

    /** @param hardness from 0 to 1. It grows the opponent's army, or if that is locked, shrinks the operator's */
    Scenario cut(double hardness) {
        if (!isAdjustable()) {
            return full;
        }
        Side side = locks(Side.OPPONENT) ? Side.OPERATOR : Side.OPPONENT;
        List<Unit> pool = full.units(side);
        double force = Math.max(WEAKEST, pool.size() * (side == Side.OPPONENT ? hardness : 1 - hardness));
        List<Unit> army = new ArrayList<>(pool.subList(0, (int) force));
        if (force % 1 >= WEAKEST) {
            Unit last = pool.get((int) force);
            army.add(new Unit(last.type(), last.at(), tenthsOfHealth((int) (10 * (force % 1))), null));
        }
        return Records.with(full, Scenario.unitsPointer(side), army);
    }

    private int tenthsOfHealth(int tenths) {
        return (int) Math.ceil(tenths * Setup.of(order.tuning(), base).number(Takezo.FULL_HEALTH) / 10.0);
    }

    private boolean isPuzzle() {
        return order.contractClass() == ContractClass.PATTERN_RECOGNITION;
    }

    private boolean isTactical() {
        return order.contractClass() == ContractClass.TACTICAL_PUZZLE;
    }

    /** The units of either kind of puzzle stand anywhere, and it has no control points. */
    private boolean isScattered() {
        return isPuzzle() || isTactical();
    }

    private boolean locks(Side side) {
        return order.locks(side == Side.OPERATOR ? Order.Part.OPERATOR : Order.Part.OPPONENT);
    }

    private Objective objective(List<Unit> theirs, int turns) {
        if (theirs.isEmpty()) {
            return new Objective.Pattern(any(List.of(Objective.Shape.values())));
        }
        return isTactical() || random.nextInt(3) == 0
                ? new Objective.Capture(theirs.get(0).at())
                : new Objective.Shares(Math.max(1, Math.min(10, turns / 3)));
    }

    /** The base's blocked cells stay as long as something on its board does. A Tactical Puzzle has a few of its own. */
    private List<Square> blockedCells() {
        if (isBoardLocked()) {
            return base.blocked();
        }
        return IntStream.range(0, isTactical() ? 4 : 0)
                .mapToObj(i -> new Square(random.nextInt(size), random.nextInt(size)))
                .distinct()
                .toList();
    }

    private boolean isBoardLocked() {
        return Stream.of(Order.Part.OPERATOR, Order.Part.OPPONENT, Order.Part.CONTROL_POINTS)
                .anyMatch(order::locks);
    }

    private List<Square> forts(Side side) {
        return locks(side) ? base.forts(side) : List.of();
    }

    /** An Executive leads, near the middle of its side's home rows. */
    private List<Unit> army(Side side, int count) {
        if (locks(side)) {
            return base.units(side);
        }
        List<Square> cells = new ArrayList<>();
        for (int cell = 0; cell < size * (isScattered() ? size : 2); cell++) {
            cells.add(new Square(side == Side.OPERATOR ? size - 1 - cell / size : cell / size, cell % size));
        }
        cells.removeAll(taken);
        Collections.shuffle(cells, random);
        if (!isScattered()) {
            cells.sort(Comparator.comparing(cell -> Math.abs(cell.column() - size / 2) / 3));
        }
        List<String> ranks = order.tuning().game().figures().keys(Takezo.UNITS).stream()
                .filter(type -> !type.equals(Takezo.EXECUTIVE))
                .toList();
        List<Unit> army = new ArrayList<>();
        for (Square at : cells.subList(0, Math.min(count, cells.size()))) {
            String type = army.isEmpty() && !isPuzzle() ? Takezo.EXECUTIVE : any(ranks);
            boolean hurt = isTactical() && random.nextBoolean();
            army.add(new Unit(type, at, hurt ? tenthsOfHealth(2 + random.nextInt(8)) : null, null));
            taken.add(at);
        }
        return army;
    }

    /** The centre, a pair on the flanks, or all three. */
    private List<Square> controlPoints() {
        int middle = size / 2;
        Square flank = new Square(middle - 1 + random.nextInt(3), random.nextInt(Math.max(1, middle - 1)));
        Square facing = new Square(size - 1 - flank.row(), size - 1 - flank.column());
        Square centre = new Square(middle, middle);
        return isScattered()
                ? List.of()
                : any(List.of(List.of(centre), List.of(flank, facing), List.of(flank, centre, facing)));
    }

    private int within(ContractClass.Span span, int step) {
        return span.min() + step * random.nextInt((span.max() - span.min()) / step + 1);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
