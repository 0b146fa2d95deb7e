package deckline.exporters.difficulty;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.engine.lisp.value.LispError;
import deckline.exporters.check.Checking;
import deckline.exporters.check.Findings;
import deckline.exporters.check.ProjectCheck;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/**
 * What a game can tell of each of its missions by running its rules. Register a subclass with {@code
 * @AutoService(ProjectCheck.class)}. It is asked about each mission under the tuning of each cart that carries it, and
 * again only when one of those changes.
 */
public abstract class MissionCheck implements ProjectCheck {
    private final String name;

    protected MissionCheck(String name) {
        this.name = name;
    }

    protected abstract boolean serves(Game game);

    /** The mission has no errors, except perhaps in its text. */
    protected abstract List<Problem> problems(Checking checking, Mission mission);

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final Findings run(Checking checking) {
        List<List<Problem>> found = checking.each(
                missions(checking).entrySet(),
                entry -> checking.remember(
                        entry.getKey(),
                        List.of(entry.getValue()),
                        Problem.class,
                        () -> problemsOrFault(checking, entry.getValue())));
        return new Findings(
                found.stream().flatMap(List::stream).distinct().toList(), List.of(), Map.of("checked", found.size()));
    }

    /** A project's own Lisp may raise, or never end. */
    private List<Problem> problemsOrFault(Checking checking, Mission mission) {
        try {
            return problems(checking, mission);
        } catch (LispError error) {
            String message = "the rules of " + mission.game().title() + " fail on this mission: " + error.explained();
            return List.of(
                    guardsExport()
                            ? Problem.error(mission.ref(), "", message)
                            : Problem.warning(mission.ref(), "", message + "; so it could not be analysed"));
        }
    }

    /** By subject. A mission that no cart carries is judged as its editor judges it. */
    private Map<List<?>, Mission> missions(Checking checking) {
        Project project = checking.project();
        Map<List<?>, Mission> missions = new LinkedHashMap<>();
        Map<String, Cart> carts = checking.carts();
        for (Game game : Game.all(project)) {
            if (!serves(game) || !checking.links(game.id())) {
                continue;
            }
            Class<? extends Asset> type = game.missionType();
            Set<String> loose = new TreeSet<>(project.all(type).keySet());
            loose.removeIf(id -> !game.plays(project.get(type, id)));
            BiConsumer<String, Optional<String>> take = (id, cartId) -> {
                AssetRef ref = AssetRef.of(type, id);
                Cart cart = cartId.map(carts::get).orElseGet(game::standardCart);
                project.find(ref)
                        .filter(game::plays)
                        .filter(asset -> Mission.errors(project, ref, cartId, checking::problemsIn)
                                .isEmpty())
                        .ifPresent(asset -> missions.put(
                                List.of(name, ref, cartId), new Mission(ref, asset, game, Mission.tuningOf(cart))));
            };
            carts.forEach((cartId, cart) -> {
                if (cart.game().equals(game.id())) {
                    cart.missions().forEach(id -> take.accept(id, Optional.of(cartId)));
                    cart.missions().forEach(loose::remove);
                }
            });
            if (checking.coversProject()) {
                loose.forEach(id -> take.accept(id, game.cartIdFor(project, id)));
            }
        }
        return missions;
    }
}
