package deckline.games.takezo.match;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.campaign.Campaign;
import deckline.content.cart.Cargo;
import deckline.content.cart.Cart;
import deckline.content.cart.Tuning;
import deckline.content.project.AssetText;
import deckline.content.project.Starter;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.form.FormReader;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Limits;
import deckline.engine.lisp.value.Printer;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.ScenarioKind;
import deckline.games.takezo.scenario.Takezo;
import java.util.List;

/** The starter project's Takezo cart on a metered deck. */
public record TakezoDeck(Deck deck, BuiltCart built) {
    public static final CartBuilder BUILDER = new CartBuilder();

    /** Proxy Fight and Night Raid are laid out here, so that retuning the starter campaign does not move the tests' pieces. */
    public static final Project PROJECT = Cargo.unloaded(Starter.project(), AssetRef.of(Campaign.class, "the-oar"))
            .with("proxy-fight", AssetText.read(new ScenarioKind(), """
            { "format": 1, "name": "Proxy Fight", "class": "tactical-analysis", "size": 7, "maxTurns": 20, "payout": 450,
              "objective": { "type": "shares", "count": 6 }, "controlPoints": ["D4"],
              "operator": { "units": [
                { "type": "finance", "at": "F3" }, { "type": "legal", "at": "F4" }, { "type": "security", "at": "G5" } ] },
              "opponent": { "personality": "defensive", "threat": 2, "units": [
                { "type": "acquisition", "at": "A3" }, { "type": "legal", "at": "A5" } ] } }
            """))
            .with("night-raid", AssetText.read(new ScenarioKind(), """
            { "format": 1, "name": "Night Raid", "class": "tactical-analysis", "size": 7, "maxTurns": 15, "payout": 650,
              "objective": { "type": "survive" }, "fortified": ["F4"],
              "operator": { "units": [
                { "type": "finance", "at": "F3" }, { "type": "legal", "at": "F4" }, { "type": "ip", "at": "G4" } ] },
              "opponent": { "threat": 2, "units": [
                { "type": "military", "at": "B1" }, { "type": "acquisition", "at": "E1", "health": 60 } ] } }
            """));

    static final Cart CART = PROJECT.get(Cart.class, "takezo");
    static final Tuning TUNING = Tuning.of(PROJECT, CART);
    static final List<String> TYPES = TUNING.game().figures().keys(Takezo.UNITS);
    private static final BuiltCart BUILT = BUILDER.build(PROJECT, "takezo");

    static TakezoDeck start(Launch launch) {
        return new TakezoDeck(Deck.start(BUILT.container(), PROJECT.profile(), launch), BUILT);
    }

    static TakezoDeck playing(String id, int reputation) {
        return start(Launch.DEFAULT.withMission(CART.missions().indexOf(id) + 1).withReputation(reputation));
    }

    /** With this scenario in place of the first mission. */
    static TakezoDeck playing(Scenario scenario, Launch launch) {
        BuiltCart built = BUILDER.build(PROJECT.with(CART.missions().get(0), scenario), "takezo");
        return new TakezoDeck(Deck.start(built.container(), PROJECT.profile(), launch.withMission(1)), built);
    }

    public static Scenario scenario(String id) {
        return PROJECT.get(Scenario.class, id);
    }

    static Match match(Scenario scenario, int seed) {
        return new Match(BUILDER, TUNING.game(), Lisp.metered(Limits.UNLIMITED)).setUp(TUNING, scenario, seed);
    }

    TakezoDeck press(String keys) {
        deck.play(Input.parse(keys));
        return this;
    }

    String screen() {
        return String.join("\n", deck.frame().text());
    }

    Object global(String name) {
        return deck.lisp().global(built.symbols().global(name));
    }

    Position position() {
        return new Position((byte[]) global(Position.STATE), built.symbols());
    }

    /** As the deck's REPL would print it. */
    String evaluate(String source) {
        return Printer.write(deck.evaluate(FormReader.read("test", source).get(0)));
    }
}
