package deckline.games.takezo.match;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.engine.deck.Input;
import deckline.engine.deck.Key;
import deckline.engine.deck.Launch;
import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class TakezoPropertiesTest {
    @Property(tries = 5, seed = "3", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void anyLegalGameSurvivesAHotSwapAfterEveryTurn(@ForAll int seed) {
        Random random = new Random(seed);
        Scenario scenario = scenario(random);
        Launch launch = Launch.DEFAULT.withSeed(seed);
        TakezoDeck steady = TakezoDeck.playing(scenario, launch);
        TakezoDeck swapped = TakezoDeck.playing(scenario, launch);
        Match rules = TakezoDeck.match(scenario, seed);
        while (rules.position().result() == Result.PLAYING) {
            List<Move> moves = rules.legalMoves();
            Move move = moves.get(random.nextInt(moves.size()));
            List<Input> keys = new ArrayList<>(MoveKeys.of(rules.position(), move));
            steady.deck().play(keys);
            keys.add(random.nextInt(keys.size()), Input.Event.SWAP);
            keys.add(Input.Event.SWAP);
            swapped.deck().play(keys);
            rules.play(move);
            while (rules.position().result() == Result.PLAYING
                    && rules.position().toMove() == Side.OPPONENT) {
                rules.play(rules.choose(Bot.opponentOf(scenario)));
            }
            assertThat(steady.position().state()).isEqualTo(rules.position().state());
            assertThat(swapped.position().state()).isEqualTo(rules.position().state());
        }
        assertThat(swapped.deck().result()).isPresent().isEqualTo(steady.deck().result());
    }

    @Property(tries = 5, seed = "4", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void noKeySequenceRaisesOrDrawsOutsideTheCartsRows(@ForAll int seed) {
        Random random = new Random(seed);
        Launch launch = Launch.DEFAULT.withSeed(seed).withReputation(random.nextInt(2) * 40);
        TakezoDeck takezo = TakezoDeck.playing(scenario(random), launch);
        for (int i = 0; i < 150; i++) {
            takezo.deck().play(input(random));
        }
        assertThat(takezo.deck().warnings()).isEmpty();
    }

    /** Any input, but with enough of those that make moves for games to end. */
    static List<Input> input(Random random) {
        return switch (random.nextInt(24)) {
            case 0, 1 -> Input.parse("pad-0 eval");
            case 2, 3, 4 -> Input.parse("cdr pad-" + (1 + random.nextInt(9)) + " eval");
            case 5 ->
                Input.parse(List.of("info:double", "info:long", "swap", "beat", "cons:long")
                        .get(random.nextInt(5)));
            default -> List.of(Input.tap(Key.values()[random.nextInt(Key.values().length)]));
        };
    }

    /** A short, crowded game of any size and objective. */
    static Scenario scenario(Random random) {
        int size = Scenario.SIZES.get(random.nextInt(4));
        int corner = random.nextInt(2) * (size - 5);
        List<Square> free = new ArrayList<>();
        for (int cell = 0; cell < 25; cell++) {
            free.add(new Square(corner + cell / 5, corner + cell % 5));
        }
        Collections.shuffle(free, random);
        List<Unit> ours = army(free.subList(0, 3 + random.nextInt(4)), random);
        List<Unit> theirs = army(free.subList(12, 13 + random.nextInt(5)), random);
        List<Objective> objectives = List.of(
                new Objective.Shares(null),
                new Objective.Capture(theirs.get(0).at()),
                new Objective.Survive(),
                new Objective.Pattern(Objective.Shape.SQUARE));
        return new Scenario(
                "Random",
                ContractClass.values()[random.nextInt(ContractClass.values().length)],
                size,
                2 + random.nextInt(4),
                1000,
                "",
                objectives.get(random.nextInt(4)),
                free.subList(10, 11 + random.nextInt(3)),
                free.subList(20, 20 + random.nextInt(5)),
                free.subList(0, random.nextInt(2)),
                new Scenario.Operator(ours),
                new Scenario.Opponent(
                        Personality.values()[random.nextInt(4)], 1 + random.nextInt(3), theirs, List.of()),
                Map.of());
    }

    /** The first two are an Executive and its Comms, paired, so that some turns have two moves. */
    private static List<Unit> army(List<Square> cells, Random random) {
        List<Unit> units = new ArrayList<>();
        for (Square cell : cells) {
            String type = switch (units.size()) {
                case 0 -> "executive";
                case 1 -> "comms";
                default -> TakezoDeck.TYPES.get(random.nextInt(TakezoDeck.TYPES.size()));
            };
            units.add(new Unit(type, cell, 1 + random.nextInt(100), units.size() == 1 ? cells.get(0) : null));
        }
        return units;
    }
}
