package deckline.games.takezo.editor;

import deckline.content.asset.AssetIds;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Tuning;
import deckline.content.json.BadInputException;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.bench.Workbench;
import deckline.games.takezo.match.Position;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Takezo;
import java.util.Optional;

/** Turns the game on the deck into a new scenario of the project. */
record DeckPosition(Workbench bench) {
    /** @throws BadInputException if the deck holds none of the project's Takezo carts */
    void save() {
        Project project = bench.project().getValue();
        Playback.Request request = bench.deck()
                .request()
                .getValue()
                .filter(run -> project.find(Cart.class, run.cartId())
                        .filter(cart -> cart.game().equals(Takezo.ID))
                        .isPresent())
                .orElseThrow(() -> new BadInputException("the deck is not playing Takezo; play a scenario first"));
        bench.deck()
                .session()
                .ask(
                        (deck, symbols) ->
                                new Position((byte[]) deck.lisp().global(symbols.global(Position.STATE)), symbols),
                        position -> add(project, request, position));
    }

    private void add(Project project, Playback.Request request, Position position) {
        Cart cart = project.get(Cart.class, request.cartId());
        // The deck plays a scenario that its cart does not list as one more mission, at the end.
        Optional<String> playedId = position.mission() < cart.missions().size()
                ? Optional.of(cart.missions().get(position.mission()))
                : Optional.ofNullable(request.mission()).map(AssetRef::id);
        Optional<Scenario> played = playedId.flatMap(id -> project.find(Scenario.class, id));
        if (position.size() == 0 || played.isEmpty()) {
            bench.say("No game is under way on the deck. Start one, and try again");
            return;
        }
        String suffix = ", turn " + position.turn();
        String stem = played.get().name();
        String name = stem.substring(0, Math.min(stem.length(), Scenario.LONGEST_NAME - suffix.length())) + suffix;
        Scenario made = position.toScenario(
                played.get(),
                name,
                Setup.of(Tuning.of(project, cart), played.get()).number(Takezo.FULL_HEALTH));
        String id = AssetIds.suggest(bench.project().getValue(), AssetKind.of(Scenario.class), name);
        bench.edit("New scenario from the deck", null, now -> now.with(id, made));
        bench.open(AssetRef.of(Scenario.class, id), "");
    }
}
