package deckline.content.history;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.event.MissionTrigger;
import deckline.content.event.Triggered;
import deckline.content.grammar.Alternative;
import deckline.content.grammar.Grammar;
import deckline.content.json.Records;
import deckline.content.machine.Machine;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Takes a new name in a grammar or a machine on to the missions' triggers that use the old one. A mission that is also on
 * a cart where the old name still means something keeps it, so that renaming in one cart never breaks another.
 */
public final class Renames {
    private Renames() {}

    /** @param project with the pool or the production already renamed in its grammar */
    public static Project followSymbol(Project project, String grammar, String from, String to) {
        return follow(
                project,
                cart -> grammar.equals(cart.grammar()),
                cart -> Optional.ofNullable(cart.grammar())
                        .flatMap(id -> project.find(Grammar.class, id))
                        .filter(its -> its.defines(from))
                        .isPresent(),
                trigger -> {
                    MissionTrigger changed = trigger;
                    for (Map.Entry<String, String> text : trigger.texts().entrySet()) {
                        Alternative line = new Alternative(1, text.getValue()).renamed(Map.of(from, to));
                        changed = Records.with(changed, text.getKey(), line.text());
                    }
                    return changed;
                });
    }

    /** @param project with the state already renamed in its machine */
    public static Project followState(Project project, String machine, String from, String to) {
        return follow(
                project,
                cart -> machine.equals(cart.machine()),
                cart -> Optional.ofNullable(cart.machine())
                        .flatMap(id -> project.find(Machine.class, id))
                        .filter(its -> its.stateIds().contains(from))
                        .isPresent(),
                trigger -> from.equals(trigger.music()) ? Records.with(trigger, "/music", to) : trigger);
    }

    private static Project follow(
            Project project, Predicate<Cart> follows, Predicate<Cart> keeps, UnaryOperator<MissionTrigger> change) {
        Set<AssetRef> missions = missions(project, follows);
        missions.removeAll(missions(project, keeps));

        Project changed = project;
        for (AssetRef ref : missions) {
            if (project.find(ref).orElse(null) instanceof Triggered mission) {
                Triggered followed = Records.with(
                        mission,
                        Triggered.POINTER,
                        mission.triggers().stream().map(change).toList());
                changed = followed.equals(mission) ? changed : changed.with(ref, followed);
            }
        }
        return changed;
    }

    private static Set<AssetRef> missions(Project project, Predicate<Cart> carts) {
        Set<AssetRef> missions = new LinkedHashSet<>();
        project.all(Cart.class).values().stream()
                .filter(carts)
                .forEach(cart -> cart.missions().forEach(id -> missions.add(cart.mission(id))));
        return missions;
    }
}
