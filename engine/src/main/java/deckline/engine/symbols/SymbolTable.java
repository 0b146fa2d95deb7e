package deckline.engine.symbols;

import deckline.engine.form.Origin;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What the linker knows about linked code that its bytes no longer say.
 *
 * @param globals the linked name of each global that has one, by its source name
 * @param constants every numeric constant, by its source name
 * @param enums the members of each {@code defenum}, in the order of their values
 */
public record SymbolTable(
        Map<String, String> globals,
        Map<String, Float> constants,
        List<List<String>> enums,
        List<StateField> fields,
        CodeMap map) {
    /** The table of a cart that came from elsewhere. */
    public static final SymbolTable EMPTY = new SymbolTable(Map.of(), Map.of(), List.of(), List.of(), CodeMap.NONE);

    /** The linked name of a global that is known to be there. */
    public String global(String name) {
        String linked = globals.get(name);
        if (linked == null) {
            throw new IllegalArgumentException("the linked code has no global " + name);
        }
        return linked;
    }

    public int constant(String name) {
        Float value = constants.get(name);
        if (value == null) {
            throw new IllegalArgumentException("the linked code has no constant " + name);
        }
        return value.intValue();
    }

    /** The members of the enum that has this one, in the order of their values. */
    public List<String> enumOf(String member) {
        return enums.stream()
                .filter(members -> members.contains(member))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the linked code has no enum with " + member));
    }

    public StateField field(String name) {
        for (StateField field : fields) {
            if (field.name().equals(name)) {
                return field;
            }
        }
        throw new IllegalArgumentException("the linked code has no field " + name);
    }

    /** The text with which every cart of this code starts, whatever its data. */
    public String code() {
        return map.text();
    }

    /** Each function that the code reaches, by its source name. */
    public Map<String, Routine> functions() {
        return map.functions();
    }

    public Footprint footprint() {
        return map.footprint();
    }

    /** The functions that are not among those entered, as a profile gives them. One that was inlined goes with its caller, and the library's own, whose names start with %, are left out. */
    public List<Place> unreached(Set<Origin> entered) {
        Set<String> reached = entered.stream()
                .flatMap(origin -> locate(origin).stream())
                .map(Place::function)
                .collect(Collectors.toSet());
        return functions().values().stream()
                .filter(function -> !function.page().equals(Routine.INLINED))
                .map(Routine::place)
                .filter(place ->
                        !reached.contains(place.function()) && !place.function().startsWith("%"))
                .sorted(Comparator.comparing(Place::file)
                        .thenComparing(Place::line)
                        .thenComparing(Place::function))
                .toList();
    }

    /** The source name of a local variable that the list at this origin can see. */
    public String localName(Origin frame, String linkedName) {
        return map.find(frame).map(entry -> entry.locals().get(linkedName)).orElse(linkedName);
    }

    /** The source of a list that the deck read or built, such as a frame of a backtrace. */
    public Optional<Place> locate(Origin origin) {
        return map.find(origin).map(SourceMap.Entry::place);
    }
}
