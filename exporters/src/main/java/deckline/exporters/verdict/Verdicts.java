package deckline.exporters.verdict;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.DeckText;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.json.BadInputException;
import deckline.content.json.Records;
import deckline.engine.lisp.value.LispError;
import deckline.exporters.check.Checking;
import deckline.exporters.difficulty.Grader;
import deckline.exporters.difficulty.Mission;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A mission's verdicts, each remembered until the mission or its tuning changes. One with errors has none. */
public record Verdicts(Checking checking, Mission mission) {
    /** Every mission of a project, cart by cart, under the tuning of the first cart that carries it. */
    public static List<Mission> missions(Project project) {
        Map<AssetRef, Mission> missions = new LinkedHashMap<>();
        project.all(Cart.class)
                .values()
                .forEach(cart ->
                        Mission.of(project, cart).forEach(mission -> missions.putIfAbsent(mission.ref(), mission)));
        for (Game game : Game.all(project)) {
            project.all(game.missionType()).forEach((id, asset) -> {
                if (game.plays(asset)) {
                    missions.computeIfAbsent(
                            AssetRef.of(game.missionType(), id),
                            ref -> new Mission(ref, asset, game, Mission.tuningOf(game.cartFor(project, id))));
                }
            });
        }
        return List.copyOf(missions.values());
    }

    /** A mission without its words, which no verdict depends on. */
    public static Mission unworded(Mission mission) {
        List<String> texts = new ArrayList<>();
        Records.walk(mission.asset(), (pointer, field, value) -> {
            if (value instanceof String && field.annotation(DeckText.class).isPresent()) {
                texts.add(pointer);
            }
        });
        Asset asset = mission.asset();
        for (String pointer : texts) {
            asset = Records.with(asset, pointer, "x");
        }
        return new Mission(mission.ref(), asset, mission.game(), mission.tuning());
    }

    public Optional<String> win() {
        return ask(
                "win",
                String.class,
                () -> Assessor.of(mission.game()).flatMap(assessor -> assessor.win(checking, mission)));
    }

    public Optional<Bots> bots() {
        return ask(
                "bots",
                Bots.class,
                () -> Assessor.of(mission.game()).flatMap(assessor -> assessor.bots(checking, mission)));
    }

    /** The threat that it plays as, to one decimal, in a game that can tell that quickly. */
    public Optional<Double> level() {
        return ask(
                "level",
                Double.class,
                () -> Grader.of(mission.game().id())
                        .filter(Grader::isQuick)
                        .map(grader -> Math.round(grader.grade(checking.builder(), mission)
                                                .level()
                                        * 10)
                                / 10.0));
    }

    private <V> Optional<V> ask(String question, Class<V> type, Supplier<Optional<V>> work) {
        if (!checking.links(mission.game().id())
                || checking.problemsIn(mission.ref()).stream()
                        .anyMatch(problem -> Validation.stopsPlay(checking.project(), problem))) {
            return Optional.empty();
        }
        return checking
                .remember(List.of(question, mission.ref()), List.of(unworded(mission)), type, () -> {
                    try {
                        return work.get().stream().toList();
                    } catch (LispError | BadInputException listedAsAProblem) {
                        return List.of();
                    }
                })
                .stream()
                .findFirst();
    }
}
