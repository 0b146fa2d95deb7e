package deckline.games.takezo.match;

import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.event.MissionTrigger;
import deckline.content.event.Triggered;
import deckline.content.json.Records;
import deckline.exporters.difficulty.Mission;
import deckline.games.takezo.scenario.Arrival;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;

/** A scenario under a cart's tuning, without anything that cannot change a game. Equal setups play equal games. */
public record Setup(Tuning tuning, Scenario scenario) {
    public static Setup of(Tuning tuning, Scenario scenario) {
        Scenario bare = Records.with(Records.with(scenario, "/name", ""), "/briefing", "");
        return new Setup(tuning, Records.with(bare, Triggered.POINTER, MissionTrigger.inPlay(scenario.triggers())));
    }

    public static Setup of(Mission mission) {
        return of(Tuning.of(mission.game(), mission.tuning()), (Scenario) mission.asset());
    }

    public Game game() {
        return tuning.game();
    }

    /** A number as it is played, which the scenario may have changed. */
    public int number(String key) {
        return tuning.with(scenario.tuning()).number(key);
    }

    public Setup against(Personality personality, int threat) {
        Scenario.Opponent now = scenario.opponent();
        Scenario.Opponent other = new Scenario.Opponent(personality, threat, now.units(), now.fortified());
        return new Setup(tuning, Records.with(scenario, "/opponent", other));
    }

    public boolean isPuzzle() {
        return scenario.objective() instanceof Objective.Pattern;
    }

    public boolean isSolitaire() {
        return scenario.opponent().units().isEmpty()
                && Arrival.all(scenario, game()).stream().noneMatch(arrival -> arrival.side() == Side.OPPONENT);
    }
}
