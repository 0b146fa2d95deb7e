package deckline.exporters.difficulty;

import static java.util.Objects.requireNonNull;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.json.Records;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A mission, under the tuning of a cart. Equal missions are equally hard. */
public record Mission(AssetRef ref, Asset asset, Game game, Cart tuning) {
    /** A cart's missions in order, without any that are missing. */
    public static List<Mission> of(Project project, Cart cart) {
        return Game.withId(project, cart.game()).stream()
                .flatMap(game -> cart.missions().stream()
                        .map(cart::mission)
                        .flatMap(ref ->
                                project.find(ref).map(asset -> new Mission(ref, asset, game, tuningOf(cart))).stream()))
                .toList();
    }

    /** A cart with the same rules, and nothing else. */
    public static Cart tuningOf(Cart cart) {
        Cart bare = Cart.of("Tuning", cart.game(), List.of());
        return Records.with(Records.with(bare, "/tuning", cart.tuning()), "/tables", cart.tables());
    }

    /** The errors that would make any figure for a mission misleading: its own, text aside, and those of its cart's tuning. */
    public static List<Problem> errors(Project project, AssetRef mission, Optional<String> cartId) {
        return errors(project, mission, cartId, ref -> Validation.of(project, ref));
    }

    static List<Problem> errors(
            Project project, AssetRef mission, Optional<String> cartId, Function<AssetRef, List<Problem>> problemsIn) {
        Stream<Problem> ofTuning = cartId.stream()
                .flatMap(id -> problemsIn.apply(AssetRef.of(Cart.class, id)).stream())
                .filter(problem -> problem.pointer().startsWith("/tuning")
                        || problem.pointer().startsWith("/tables"));
        return Stream.concat(problemsIn.apply(mission).stream(), ofTuning)
                .filter(problem -> Validation.stopsPlay(project, problem))
                .toList();
    }

    /** The threat that it is labelled with, in a game that has such labels. */
    public int threat() {
        return (Integer) requireNonNull(Records.get(asset, threatPointer()));
    }

    public String threatPointer() {
        return game.threats().orElseThrow().pointer();
    }
}
