package deckline.content.game;

import deckline.content.asset.Problems;
import deckline.content.event.MissionTrigger;
import deckline.content.event.OccasionRules;
import deckline.content.event.Signals;
import deckline.content.event.Triggered;
import deckline.content.json.Spelling;
import java.util.List;
import java.util.Map;

/** Checks a mission's triggers against what its game declares. */
public final class MissionTriggerRules {
    private final Figures game;
    private final Signals signals;
    private final Problems problems;

    private MissionTriggerRules(Figures game, Problems problems) {
        this.game = game;
        this.problems = problems;
        signals = game.signals();
    }

    public static void check(Triggered mission, Figures game, Problems problems) {
        List<MissionTrigger> triggers = mission.triggers();
        MissionTriggerRules rules = new MissionTriggerRules(game, problems);
        if (rules.fits(Triggered.POINTER, triggers.size(), MissionTrigger.MOST, "triggers")) {
            rules.fits(
                    Triggered.POINTER,
                    MissionTrigger.inPlay(triggers).size(),
                    MissionTrigger.MOST_THAT_CHANGE_PLAY,
                    "triggers that change play");
            for (int i = 0; i < triggers.size(); i++) {
                rules.trigger(triggers.get(i), "trigger " + (i + 1), Triggered.POINTER + "/" + i);
            }
        }
    }

    private void trigger(MissionTrigger trigger, String subject, String at) {
        new OccasionRules(signals, problems).check(trigger, subject, at);
        if (trigger.changesPlay()) {
            ruled(trigger, subject, at);
            if (fits(at + "/do", trigger.deeds().size(), MissionTrigger.MOST_DEEDS, "actions in one trigger")) {
                for (int i = 0; i < trigger.deeds().size(); i++) {
                    deed(trigger.deeds().get(i), at + "/do/" + i);
                }
            }
        } else if (trigger.music() == null && trigger.texts().values().stream().allMatch(String::isBlank)) {
            problems.warning(at + "/hint", subject + " does nothing; give it a hint, lines or music");
        }
    }

    /** The solver runs only the rules, so what changes play must follow from them alone. */
    private void ruled(MissionTrigger trigger, String subject, String at) {
        List<String> events = signals.events().stream()
                .filter(Signals.Event::ruled)
                .map(Signals.Event::name)
                .toList();
        List<String> values = signals.values().stream()
                .filter(Signals.Value::ruled)
                .map(Signals.Value::name)
                .toList();
        if (!events.contains(trigger.on())) {
            problems.error(
                    at + "/on",
                    subject + " changes play, so it needs an event that the rules raise: " + listed(events));
        }
        for (int i = 0; i < trigger.when().size(); i++) {
            if (!values.contains(trigger.when().get(i).value())) {
                problems.error(
                        at + "/when/" + i + "/value",
                        subject + " changes play, so it can test only values that the rules keep: " + listed(values));
            }
        }
    }

    private static String listed(List<String> names) {
        return names.isEmpty() ? "the game's game.json marks none with \"rules\"" : String.join(", ", names);
    }

    private void deed(MissionTrigger.Deed deed, String at) {
        Map<String, Definition.Action> actions = game.definition().actions();
        Definition.Action action = actions.get(deed.action());
        if (action == null) {
            problems.error(
                    at + "/action",
                    signals.who() + " has no action " + Spelling.quote(deed.action())
                            + (actions.isEmpty() ? "; remove it" : Spelling.advice(deed.action(), actions.keySet())));
        } else {
            DefinitionRules.checkFields(game, action.fields(), deed.fields(), at + "/fields", problems);
        }
    }

    private boolean fits(String at, int count, int most, String what) {
        if (count > most) {
            problems.error(at, "there are " + count + " " + what + "; the limit is " + most);
        }
        return count <= most;
    }
}
