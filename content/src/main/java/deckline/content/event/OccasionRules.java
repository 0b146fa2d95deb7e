package deckline.content.event;

import deckline.content.asset.Problems;
import deckline.content.json.Spelling;
import java.util.List;

/** Checks that an event and some conditions name what the game has, and can come about. */
public record OccasionRules(Signals signals, Problems problems) {
    /** A rule's size is one byte in the cart. */
    public static final int MOST_CONDITIONS = 16;

    /** @param subject as in "the cue “blip”" */
    public void check(Occasion occasion, String subject, String at) {
        if (!occasion.on().isEmpty()) {
            event(occasion.on(), at + "/on");
        } else if (occasion.when().isEmpty()) {
            problems.warning(at + "/on", subject + " has no event or condition, so it never fires");
        }
        conditions(occasion.when(), subject, at + "/when");
    }

    public void event(String name, String at) {
        known(name, signals.eventNames(), "raises the event", at);
    }

    public void conditions(List<Condition> conditions, String subject, String at) {
        if (conditions.size() > MOST_CONDITIONS) {
            problems.error(at, subject + " has more than " + MOST_CONDITIONS + " conditions");
            return;
        }
        for (int i = 0; i < conditions.size(); i++) {
            condition(conditions.get(i), at + "/" + i);
        }
        if (!signals.canAllHold(conditions)) {
            problems.warning(at, "the conditions of " + subject + " can never hold");
        }
    }

    private void condition(Condition condition, String at) {
        known(condition.value(), signals.valueNames(), "sets the value", at + "/value");
        String name = condition.is();
        signals.value(condition.value())
                .filter(value -> name != null && !value.names().contains(name))
                .ifPresent(value -> problems.warning(
                        at + "/is",
                        value.name() + " is never " + Spelling.quote(String.valueOf(name))
                                + (value.names().isEmpty()
                                        ? "; it is a number, so give min or max"
                                        : Spelling.advice(String.valueOf(name), value.names()))));
    }

    private void known(String name, List<String> known, String verb, String at) {
        if (!known.contains(name)) {
            String who = signals.who().isEmpty() ? "no game" : signals.who() + " never";
            problems.warning(at, who + " " + verb + " " + Spelling.quote(name) + Spelling.advice(name, known));
        }
    }
}
