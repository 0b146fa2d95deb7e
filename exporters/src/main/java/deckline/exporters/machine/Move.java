package deckline.exporters.machine;

import deckline.content.event.Condition;
import deckline.content.event.Signals;
import deckline.content.json.BadInputException;
import deckline.content.json.Spelling;
import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One step of a walk through a machine: something that a game or a designer does to it. */
public sealed interface Move {
    /** As it is written in a walk. */
    String word();

    /** Raises a game event. */
    record Raise(String event) implements Move {
        @Override
        public String word() {
            return event;
        }
    }

    /** Sets a game value. */
    record Assign(String value, int number) implements Move {
        @Override
        public String word() {
            return value + "=" + number;
        }
    }

    /** Goes straight to the start of a state. */
    record Enter(String state) implements Move {
        @Override
        public String word() {
            return "@" + quoted(state);
        }
    }

    /** Plays a cue, whatever its conditions. */
    record Strike(String cue) implements Move {
        @Override
        public String word() {
            return "!" + quoted(cue);
        }
    }

    /** Lets the music play. */
    record Wait(long millis) implements Move {
        @Override
        public String word() {
            return Pitch.plain(millis / 1000.0, 3) + "s";
        }
    }

    /**
     * Reads a walk such as {@code jack-in 2s trace=70 sweep 1.5s @board !select}.
     *
     * @throws BadInputException naming a word that the machine or its game does not know
     */
    static List<Move> parse(String walk, Machine machine, Signals signals) {
        return Pattern.compile("[@!]'[^']*'|\\S+")
                .matcher(walk)
                .results()
                .map(word -> parseWord(word.group(), machine, signals))
                .toList();
    }

    private static Move parseWord(String word, Machine machine, Signals signals) {
        String lower = word.toLowerCase(Locale.ROOT);
        String name = word.substring(1).replaceAll("^'(.*)'$", "$1");
        Matcher wait = Pattern.compile("(\\d{1,9}(?:[.,]\\d+)?)(m?s)").matcher(lower);
        Matcher assign = Pattern.compile("(.+)=(.*)").matcher(lower);
        if (word.startsWith("@")) {
            return new Enter(known("state", name, machine.stateIds()));
        } else if (word.startsWith("!")) {
            return new Strike(
                    known("cue", name, machine.cues().stream().map(Cue::id).toList()));
        } else if (wait.matches()) {
            return new Wait(Math.round(Double.parseDouble(wait.group(1).replace(',', '.'))
                    * (wait.group(2).equals("s") ? 1000 : 1)));
        } else if (!assign.matches()) {
            return new Raise(known("event", lower, signals.eventNames()));
        } else if (!assign.group(2).matches("\\d{1,3}") || Integer.parseInt(assign.group(2)) > Condition.MOST) {
            throw new BadInputException(
                    "in " + Spelling.quote(word) + ", the value must be a whole number from 0 to " + Condition.MOST);
        }
        return new Assign(known("value", assign.group(1), signals.valueNames()), Integer.parseInt(assign.group(2)));
    }

    /** @throws BadInputException with advice, if the name is not among the known ones */
    static String known(String kind, String name, Collection<String> known) {
        return Spelling.match(name, known)
                .orElseThrow(() -> new BadInputException(
                        "there is no " + kind + " " + Spelling.quote(name) + Spelling.advice(name, known)));
    }

    private static String quoted(String name) {
        return name.matches("\\S+") ? name : "'" + name + "'";
    }
}
