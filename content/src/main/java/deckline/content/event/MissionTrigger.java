package deckline.content.event;

import deckline.content.asset.DeckText;
import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Key;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Something that a mission makes happen as it is played. */
public record MissionTrigger(
        @Default("")
        @Help("The game event that fires it. With none, it fires after any event at which its conditions hold.")
        String on,

        @Help("Conditions on the game's values, all of which must hold.")
        List<Condition> when,

        @Default("true") @Help("Whether it fires only the first time in each play of the mission.")
        boolean once,

        @DeckText
        @Default("")
        @Help("Advice that the game shows on its screen. {name} stands for a value of the game or a pool.")
        String hint,

        @DeckText @Help("Lines for the voice to say. {name} stands for a value of the game or a pool.")
        List<String> say,

        @Help("The state of the cart's PSG machine to change to.") @Nullable
        String music,

        @Key("do") @Help("What it changes in play, by the actions that the game declares.")
        List<Deed> deeds)
        implements Occasion {

    /** A cart has a bit for each of a mission's triggers, and a game's state one for each that changes play. */
    public static final int MOST = 32;

    public static final int MOST_THAT_CHANGE_PLAY = 8;
    public static final int MOST_DEEDS = 16;

    /** One use of an action of the game's. */
    public record Deed(
            @Help("An action that the game's game.json declares.")
            String action,

            @Help("The action's fields. One that is left out has its standard value.")
            Map<String, Object> fields) {
        public Deed {
            action = action.strip().toLowerCase(Locale.ROOT);
            Map<String, Object> sorted = new TreeMap<>();
            fields.forEach((key, value) -> sorted.put(key.toLowerCase(Locale.ROOT), value));
            fields = Collections.unmodifiableMap(sorted);
        }
    }

    public MissionTrigger {
        on = on.strip().toLowerCase(Locale.ROOT);
        when = List.copyOf(when);
        say = List.copyOf(say);
        deeds = List.copyOf(deeds);
    }

    /** One that fires once, and does nothing yet. */
    public static MissionTrigger at(String event) {
        return new MissionTrigger(event, List.of(), true, "", List.of(), null, List.of());
    }

    /** All of some triggers that bears on play, so that the rest can be edited without solving anything again. */
    public static List<MissionTrigger> inPlay(List<MissionTrigger> triggers) {
        return triggers.stream()
                .filter(MissionTrigger::changesPlay)
                .map(whole -> new MissionTrigger(whole.on, whole.when, whole.once, "", List.of(), null, whole.deeds))
                .toList();
    }

    public boolean changesPlay() {
        return !deeds.isEmpty();
    }

    /** Its hint and its lines, each by its pointer within the trigger. */
    public Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>(Map.of("/hint", hint));
        for (int line = 0; line < say.size(); line++) {
            texts.put("/say/" + line, say.get(line));
        }
        return texts;
    }
}
