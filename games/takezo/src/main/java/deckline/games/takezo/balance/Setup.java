package deckline.games.takezo.balance;

import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.exporters.difficulty.Mission;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;

/** A scenario under a cart's tuning, without anything that cannot change a game. Equal setups play equal games. */
public record Setup(Cart cart, Scenario scenario) {
    public static Setup of(Cart cart, Scenario scenario) {
        return new Setup(Mission.tuningOf(cart), Records.with(Records.with(scenario, "/name", ""), "/briefing", ""));
    }

    public Setup against(Personality personality, int threat) {
        Scenario.Opponent now = scenario.opponent();
        Scenario.Opponent other = new Scenario.Opponent(personality, threat, now.units(), now.fortified());
        return new Setup(cart, Records.with(scenario, "/opponent", other));
    }

    public boolean isPuzzle() {
        return scenario.objective() instanceof Objective.Pattern;
    }

    public boolean isSolitaire() {
        return scenario.opponent().units().isEmpty();
    }
}
