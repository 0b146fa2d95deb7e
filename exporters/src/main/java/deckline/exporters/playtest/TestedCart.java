package deckline.exporters.playtest;

import static java.util.Objects.requireNonNullElse;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.json.BadInputException;
import deckline.content.replay.Replay;
import deckline.engine.playtest.RunLog;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.map.Mapper;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One of the project's carts, as runs are matched to it.
 *
 * @param build as a run names it, or empty text if the cart cannot be built
 * @param trouble why it cannot be built, or empty text
 */
public record TestedCart(
        String id, Cart cart, Game game, Set<String> existing, Optional<Mapper> mapper, String build, String trouble) {
    /** The carts that any of the runs were played on. */
    static List<TestedCart> of(Project project, CartBuilder builder, Collection<Run> runs) {
        Set<Long> numbers = runs.stream().map(Run::cart).collect(Collectors.toSet());
        return project.all(Cart.class).entrySet().stream()
                .filter(entry -> numbers.contains(number(entry.getValue()))
                        && Game.withId(project, entry.getValue().game()).isPresent())
                .map(entry -> of(project, builder, entry.getKey(), entry.getValue()))
                .toList();
    }

    private static TestedCart of(Project project, CartBuilder builder, String id, Cart cart) {
        Game game = cart.rules(project);
        String build = "";
        String trouble = "";
        try {
            build = RunLog.build(builder.build(project, id).container());
        } catch (BadInputException unbuilt) {
            trouble = String.valueOf(unbuilt.getMessage());
        }
        return new TestedCart(
                id, cart, game, project.all(game.missionType()).keySet(), Mapper.of(game.id()), build, trouble);
    }

    /** Two carts may have one number, and then the build tells them apart. */
    static Optional<TestedCart> forRun(List<TestedCart> carts, Run run) {
        return carts.stream()
                .filter(each -> number(each.cart) == run.cart())
                .min(Comparator.comparing(each -> !each.isBuildOf(run)));
    }

    static long number(Cart cart) {
        return Integer.toUnsignedLong(cart.cartId().bits());
    }

    boolean isBuildOf(Run run) {
        return build.equals(run.build());
    }

    /** A cart file that was played by itself knows its missions only by their numbers. */
    String missionOf(Run.Go attempt) {
        return requireNonNullElse(attempt.id(), numbered(attempt.mission()));
    }

    private String numbered(int number) {
        return number <= cart.missions().size() ? cart.missions().get(number - 1) : "mission " + number;
    }

    /** The mission that a run was started in, if it was not started at the board. */
    Optional<String> contract(Run run) {
        return run.mission() == 0
                ? Optional.empty()
                : run.attempts().stream()
                        .findFirst()
                        .filter(first -> first.mission() == run.mission())
                        .map(this::missionOf)
                        .or(() -> Optional.of(numbered(run.mission())));
    }

    /** A run's first so many inputs. Empty if it was started in a mission that has since been deleted. */
    public Optional<Replay> replay(Run run, String name, int inputs) {
        Optional<String> mission = contract(run);
        return mission.isPresent() && !existing.contains(mission.get())
                ? Optional.empty()
                : Optional.of(Replay.of(
                        name,
                        id,
                        mission.orElse(null),
                        run.launch(),
                        inputs == 0 ? List.of() : run.inputs().subList(0, inputs)));
    }
}
