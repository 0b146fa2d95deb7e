package deckline.exporters.grammar;

import com.fasterxml.jackson.databind.JsonNode;
import deckline.content.json.Pointers;
import deckline.content.json.Spelling;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Finds the lists of words in JSON that is not a grammar. Each becomes a pool, named for its key. */
final class JsonWords {
    /** The fields that name a record, likeliest first. */
    private static final List<String> NAMING = List.of("word", "name", "text", "title", "term", "label");

    private static final Pattern ABOUT =
            Pattern.compile("(?i)description|sources?|refs|references|meta(data)?|licen[cs]e");

    private final Pools pools;
    private final Notes notes;
    private final Function<String, Integer> lines;

    /** Where a value is, and the pool that its words go in. */
    private record Place(String pointer, String poolPointer, String heading) {
        Place under(String key) {
            String inner = pointer + Pointers.of(key);
            return new Place(inner, inner, key);
        }

        Place at(int index) {
            return new Place(pointer + Pointers.of(index), poolPointer, heading);
        }
    }

    private JsonWords(Pools pools, Notes notes, Function<String, Integer> lines) {
        this.pools = pools;
        this.notes = notes;
        this.lines = lines;
    }

    /** @param lines gives the line of a JSON pointer */
    static Reading read(String name, JsonNode root, Notes notes, Function<String, Integer> lines) {
        JsonWords words = new JsonWords(new Pools(name), notes, lines);
        words.value(root, new Place("", "", name));
        return words.pools.sayingAnyWord(notes);
    }

    private void value(JsonNode value, Place place) {
        if (value.isArray()) {
            array(value, place);
        } else if (value.isObject()) {
            object(value, place);
        } else if (value.isTextual() || value.isNumber()) {
            add(value.asText(), place);
        } else {
            note(place, "left out: " + value + ", which is no word");
        }
    }

    private void array(JsonNode array, Place place) {
        List<JsonNode> records = array.valueStream().filter(JsonNode::isObject).toList();
        Optional<String> field = naming(records).or(() -> mostVaried(records));
        field.ifPresent(chosen -> noteField(place, chosen, records));
        for (int index = 0; index < array.size(); index++) {
            JsonNode entry = array.get(index);
            if (entry.isObject() && field.isPresent()) {
                record(entry, field.get(), place.at(index));
            } else {
                value(entry, place.at(index));
            }
        }
    }

    /** Lists under their keys, perhaps with a description; or else a dictionary, whose keys are the words. */
    private void object(JsonNode object, Place place) {
        List<JsonNode> values = object.valueStream().toList();
        if (values.stream().allMatch(JsonNode::isValueNode) || areRecords(values, place)) {
            dictionary(object, place);
            return;
        }
        long lists = object.propertyStream()
                .filter(field -> field.getValue().isContainerNode()
                        && !ABOUT.matcher(field.getKey()).matches())
                .count();
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            if (ABOUT.matcher(field.getKey()).matches() && lists > 0) {
                note(
                        place.under(field.getKey()),
                        "left out, as it describes the file: " + Spelling.quote(field.getKey()));
            } else if (field.getValue().isContainerNode()) {
                value(field.getValue(), place.under(field.getKey()));
            } else {
                note(place.under(field.getKey()), "left out, as it is not a list: " + Spelling.quote(field.getKey()));
            }
        }
    }

    /** Objects with plain fields, or several with the same fields. One alone is a record only as an entry of a list. */
    private static boolean areRecords(List<JsonNode> values, Place place) {
        return (values.size() > 1 || !place.pointer().equals(place.poolPointer()))
                && values.stream().allMatch(JsonNode::isObject)
                && (values.stream().allMatch(value -> value.valueStream().anyMatch(JsonNode::isValueNode))
                        || 2
                                        * values.stream()
                                                .map(value -> value.propertyStream()
                                                        .map(Map.Entry::getKey)
                                                        .toList())
                                                .distinct()
                                                .count()
                                < values.size());
    }

    private void dictionary(JsonNode object, Place place) {
        List<JsonNode> records = object.valueStream().filter(JsonNode::isObject).toList();
        boolean numbered = object.propertyStream().allMatch(entry -> WordTable.isNumber(entry.getKey()));
        Optional<String> field = naming(records).or(() -> mostVaried(records).filter(any -> numbered));
        if (field.isPresent()) {
            noteField(place, field.get(), records);
            object.forEach(entry -> record(entry, field.get(), place));
        } else if (!object.isEmpty()) {
            boolean values = numbered && object.valueStream().allMatch(JsonNode::isTextual);
            note(
                    place,
                    "took the " + (values ? "values" : "keys") + " of " + Spelling.quote(place.heading())
                            + " as its words");
            object.forEachEntry((key, value) -> add(values ? value.asText() : key, place));
        }
    }

    private void record(JsonNode record, String field, Place place) {
        if (record.path(field).isTextual() || record.path(field).isNumber()) {
            add(record.path(field).asText(), place);
        } else {
            note(place, "left out: an entry with no " + Spelling.quote(field));
        }
    }

    private static Optional<String> naming(List<JsonNode> records) {
        List<String> fields = textFields(records);
        return NAMING.stream()
                .flatMap(name -> Spelling.match(name, fields).stream())
                .findFirst()
                .or(() -> fields.stream()
                        .filter(field -> field.toLowerCase(Locale.ROOT).endsWith("name"))
                        .findFirst());
    }

    /** The first field that tells most of the records apart, unless it is a code; or else the first of text. */
    private static Optional<String> mostVaried(List<JsonNode> records) {
        List<String> fields = textFields(records);
        return fields.stream()
                .filter(field -> !field.matches("(?i)id|code|key|.*url"))
                .filter(field -> 2
                                * records.stream()
                                        .map(record -> record.path(field))
                                        .distinct()
                                        .count()
                        > records.size())
                .findFirst()
                .or(() -> fields.stream().findFirst());
    }

    /** The fields that are text in most of the records, in the file's order. */
    private static List<String> textFields(List<JsonNode> records) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        records.forEach(record ->
                record.forEachEntry((key, value) -> counts.merge(key, value.isTextual() ? 1 : 0, Integer::sum)));
        return counts.keySet().stream()
                .filter(key -> 2 * counts.getOrDefault(key, 0) >= records.size())
                .toList();
    }

    private void noteField(Place place, String field, List<JsonNode> records) {
        Set<String> others = new LinkedHashSet<>();
        records.forEach(record -> record.fieldNames().forEachRemaining(others::add));
        others.remove(field);
        if (!others.isEmpty()) {
            note(
                    place,
                    "took the " + Spelling.quote(field) + " of each entry of " + Spelling.quote(place.heading())
                            + ", and left out " + Spelling.quote(String.join(", ", others)));
        }
    }

    private void add(String text, Place place) {
        String word = Pools.tidied(text);
        if (!word.isEmpty()) {
            pools.add(pools.name(place.poolPointer(), place.heading()), word);
        }
    }

    private void note(Place place, String message) {
        notes.add(() -> lines.apply(place.pointer()), message);
    }
}
