package deckline.games.takezo.match;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.engine.form.Form;
import deckline.engine.symbols.SymbolTable;
import deckline.exporters.cart.CartPart;
import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.ScenarioKind;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Takezo;
import deckline.linker.Data;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Takezo's scenarios, and the limits that its Lisp must leave room for. */
@AutoService(CartPart.class)
public final class TakezoPart implements CartPart {
    @Override
    public String subject() {
        return "missions";
    }

    @Override
    public boolean serves(Game game) {
        return game.id().equals(Takezo.ID);
    }

    @Override
    public Map<String, Form> constants(Game game) {
        return Map.of(
                "SIDE-UNITS", Form.num(Scenario.MOST_UNITS),
                "MOST-POINTS", Form.num(Scenario.MOST_CONTROL_POINTS),
                "MOST-FORTS", Form.num(Scenario.MOST_FORTS));
    }

    @Override
    public void verify(Game game, SymbolTable rules) {
        Layout layout = new Layout(rules);
        layout.requireExposed(Match.EXPOSED);
        Stream.<Enum<?>[]>of(
                        Side.values(),
                        Result.values(),
                        Ending.values(),
                        Routine.values(),
                        Personality.values(),
                        ContractClass.values(),
                        Objective.Shape.values())
                .flatMap(Stream::of)
                .forEach(layout::number);
        MissionBytes.of(new ScenarioKind().blank(""), Tuning.standard(game), layout);
    }

    @Override
    public Map<String, Data> data(Project project, Cart cart, SymbolTable symbols) {
        Tuning tuning = Tuning.of(project, cart);
        Layout layout = new Layout(symbols);
        List<Data> missions = cart.missions(project, Scenario.class).stream()
                .map(scenario -> Data.of(MissionBytes.of(scenario, tuning, layout)))
                .toList();
        return Map.of("*large-icons*", LargeIcons.of(project, cart), "*missions*", Data.of(missions));
    }
}
