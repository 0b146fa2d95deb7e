package deckline.content.event;

import deckline.engine.cipher.Slot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The events and values by which a game tells its sound, its voice and its missions' triggers what is happening. A
 * name's index is its number in the cart.
 *
 * @param who the game's name, or empty text if these are the signals of several games
 */
public record Signals(String who, List<Event> events, List<Value> values) {
    /**
     * @param aside whether the sound follows it only where it is named
     * @param ruled whether the rules raise it, so that it can change play
     * @param remembers for an event that the voice remembers, the value that goes in each slot
     */
    public record Event(
            String name,
            String help,
            boolean aside,
            boolean ruled,
            @Nullable Map<Slot, String> remembers) {}

    /**
     * @param names of the numbers from {@code first} on, if they have any
     * @param text the most characters of a value that is words, which no condition can test; 0 for a number
     */
    public record Value(String name, String help, List<String> names, int first, int text, boolean ruled) {}

    /** All that any of several games signals. */
    public static Signals union(List<Signals> all) {
        Map<String, Event> events = new LinkedHashMap<>();
        Map<String, Value> values = new LinkedHashMap<>();
        for (Signals signals : all) {
            signals.events.forEach(event -> events.putIfAbsent(event.name(), event));
            signals.values.forEach(value -> values.putIfAbsent(value.name(), value));
        }
        return new Signals(
                all.size() == 1 ? all.get(0).who : "", List.copyOf(events.values()), List.copyOf(values.values()));
    }

    public List<String> eventNames() {
        return events.stream().map(Event::name).toList();
    }

    /** The values that a condition can test. */
    public List<String> valueNames() {
        return values.stream()
                .filter(value -> value.text() == 0)
                .map(Value::name)
                .toList();
    }

    public Optional<Event> event(String name) {
        return events.stream().filter(event -> event.name().equals(name)).findFirst();
    }

    public Optional<Value> value(String name) {
        return values.stream().filter(value -> value.name().equals(name)).findFirst();
    }

    /** A value's number in the cart, or -1 if the game has none of that name. */
    public int numberOf(String value) {
        return value(value).map(values::indexOf).orElse(-1);
    }

    /** What an event means, or nothing if the game does not say. */
    public String eventHelp(String name) {
        return event(name).map(Event::help).orElse("");
    }

    public String valueHelp(String name) {
        return value(name).map(Value::help).orElse("");
    }

    /** A condition as a range of numbers. Empty if it names something that the game lacks. */
    public Optional<Condition> range(Condition condition) {
        return value(condition.value()).filter(value -> value.text() == 0).flatMap(value -> {
            if (condition.is() == null) {
                return Optional.of(condition);
            }
            int index = value.names().indexOf(condition.is());
            int number = value.first() + index;
            return index < 0 ? Optional.empty() : Optional.of(new Condition(value.name(), number, number));
        });
    }

    /** Whether some values would meet all of the conditions at once. */
    public boolean canAllHold(List<Condition> conditions) {
        List<Condition> ranges = conditions.stream()
                .map(condition -> range(condition).orElse(condition))
                .toList();
        return ranges.stream()
                .allMatch(one -> ranges.stream()
                        .allMatch(other -> !one.value().equals(other.value()) || one.min() <= other.max()));
    }
}
