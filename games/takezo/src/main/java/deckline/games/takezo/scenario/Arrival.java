package deckline.games.takezo.scenario;

import deckline.content.cart.Game;
import deckline.content.event.MissionTrigger;
import deckline.content.event.Triggered;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.engine.form.Keywords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A unit that one of a scenario's triggers brings on.
 *
 * @param pointer of the action in the scenario
 */
public record Arrival(String pointer, Side side, String type, Square at) {
    private static final String ACTION = "bring-on";
    private static final String AT = "at";

    /** Those whose cell can be read. */
    public static List<Arrival> all(Scenario scenario, Game game) {
        List<Arrival> arrivals = new ArrayList<>();
        for (int trigger = 0; trigger < scenario.triggers().size(); trigger++) {
            List<MissionTrigger.Deed> deeds = scenario.triggers().get(trigger).deeds();
            for (int index = 0; index < deeds.size(); index++) {
                MissionTrigger.Deed deed = deeds.get(index);
                String pointer = Triggered.POINTER + Pointers.of(trigger, "do", index);
                Side side = Keywords.find(Side.class, field(game, deed, "side")).orElse(Side.OPPONENT);
                cellOf(deed).ifPresent(at -> arrivals.add(new Arrival(pointer, side, field(game, deed, "unit"), at)));
            }
        }
        return arrivals;
    }

    /** The triggers, with each arrival's cell moved. */
    static List<MissionTrigger> moved(List<MissionTrigger> triggers, UnaryOperator<Square> move) {
        return triggers.stream()
                .map(trigger -> Records.with(
                        trigger,
                        "/do",
                        trigger.deeds().stream()
                                .map(deed -> cellOf(deed)
                                        .filter(at -> !move.apply(at).equals(at))
                                        .map(at -> Records.with(
                                                deed,
                                                "/fields/" + AT,
                                                move.apply(at).toString()))
                                        .orElse(deed))
                                .toList()))
                .toList();
    }

    private static Optional<Square> cellOf(MissionTrigger.Deed deed) {
        try {
            return Optional.of(Square.parse(deed.fields().getOrDefault(AT, "A1").toString()))
                    .filter(at -> deed.action().equals(ACTION));
        } catch (IllegalArgumentException reportedElsewhere) {
            return Optional.empty();
        }
    }

    private static String field(Game game, MissionTrigger.Deed deed, String key) {
        return Optional.ofNullable(game.definition().actions().get(ACTION))
                .map(action -> action.fields().get(key))
                .map(field -> game.figures().value(deed.fields(), key, field).toString())
                .orElse("");
    }
}
