package deckline.editors.kit.bench;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.game.GameFile;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.exporters.budget.Budget;
import deckline.exporters.budget.Gauge;
import deckline.exporters.machine.TrackRoom;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;

/** The room that is left for an asset to grow into: that of the fullest cart that carries it. */
public final class Room {
    private Room() {}

    public static Optional<Budget> of(Workbench bench, AssetRef asset) {
        Project project = bench.project().getValue();
        return bench.budgets().get().stream()
                .filter(budget -> carries(project, budget.cart(), asset))
                .min(Comparator.comparingLong(budget -> budget.arena().left()));
    }

    /** The room for one track of a machine: on the carts that play it, or else on the fullest of all. */
    public static TrackRoom forTrack(Workbench bench, AssetRef machine) {
        return of(bench, machine).map(TrackRoom::of).orElseGet(() -> forTrack(bench));
    }

    public static TrackRoom forTrack(Workbench bench) {
        return bench.budgets().get().stream()
                .map(TrackRoom::of)
                .min(Comparator.comparingInt(TrackRoom::objects))
                .orElse(TrackRoom.USUAL);
    }

    private static boolean carries(Project project, String cartId, AssetRef asset) {
        return asset.kind().type() == GameFile.class
                ? project.find(Cart.class, cartId)
                        .filter(cart -> cart.game().equals(GameFile.gameOf(asset)))
                        .isPresent()
                : project.reachableFrom(AssetRef.of(Cart.class, cartId)).contains(asset);
    }

    /** A note that follows the budget. It is hidden while no playable cart carries the asset. */
    public static Label note(Workbench bench, AssetRef asset, Function<Budget, String> words) {
        Label label = Controls.paragraph("", "muted", "small");
        label.getStyleClass().add("room-left");
        ObservableValue<Optional<Budget>> budget = bench.budgets().map(all -> of(bench, asset));
        label.textProperty().bind(budget.map(known -> known.map(words).orElse("")));
        label.graphicProperty()
                .bind(budget.map(known -> known.filter(
                                it -> it.arena().left() < 0 || it.blobs().left() < 0)
                        .map(over -> Controls.severity(true))
                        .orElse(null)));
        Views.shownWhile(label, label.textProperty().isNotEmpty());
        return label;
    }

    /** Such as "2,950 objects left". The blobs are named in their place when they are the nearer to full. */
    public static String left(Budget budget) {
        Gauge gauge = budget.blobs().share() > budget.arena().share() ? budget.blobs() : budget.arena();
        return String.format(
                Locale.ROOT, "%,d %s %s", Math.abs(gauge.left()), gauge.unit(), gauge.left() < 0 ? "over" : "left");
    }
}
