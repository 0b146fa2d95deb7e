package deckline.linker;

import deckline.engine.form.Form;
import deckline.engine.form.Origin;
import deckline.engine.symbols.Place;
import deckline.engine.symbols.StateField;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Everything that a set of source files declares, in source order. */
final class Program {
    final Map<String, Declaration> declarations = new LinkedHashMap<>();

    /** The constants whose value is known at link time. */
    final Map<String, Expr.Const> constants = new HashMap<>();

    final Map<String, String> files = new HashMap<>();
    final Set<String> exported = new LinkedHashSet<>();
    final Set<String> exposed = new LinkedHashSet<>();
    final Set<String> externals = new LinkedHashSet<>();
    final Map<String, String> bankOfPage = new LinkedHashMap<>();
    final List<StateField> fields = new ArrayList<>();

    private final Map<String, TreeMap<Integer, String>> namesByOffset = new HashMap<>();
    private final Map<String, int[]> linesByOffset = new HashMap<>();

    void declare(Declaration declaration) {
        Declaration earlier = declarations.putIfAbsent(declaration.name(), declaration);
        if (earlier != null) {
            throw new LinkException(
                    declaration.origin(), declaration.name() + " is already defined at " + earlier.origin());
        }
        Origin origin = declaration.origin();
        if (origin != null) {
            namesByOffset
                    .computeIfAbsent(origin.name(), file -> new TreeMap<>())
                    .put(origin.offset(), declaration.name());
        }
    }

    Declaration declaration(String name, @Nullable Origin where) {
        Declaration declaration = declarations.get(name);
        if (declaration == null) {
            throw new LinkException(where, name + " is not defined");
        }
        return declaration;
    }

    List<String> banks() {
        return bankOfPage.values().stream().distinct().toList();
    }

    Map<String, Float> numbers() {
        Map<String, Float> numbers = new HashMap<>();
        constants.forEach((name, constant) -> {
            if (constant.value() instanceof Form.Num number) {
                numbers.put(name, number.value());
            }
        });
        return numbers;
    }

    Place place(Origin origin) {
        Map.Entry<Integer, String> owner =
                namesByOffset.getOrDefault(origin.name(), new TreeMap<>()).floorEntry(origin.offset());
        int[] lines = linesByOffset.computeIfAbsent(origin.name(), file -> lines(origin.text()));
        return new Place(origin.name(), lines[origin.offset()], owner == null ? "top level" : owner.getValue());
    }

    private static int[] lines(String text) {
        int[] lines = new int[text.length()];
        for (int at = 0, line = 1; at < lines.length; at++) {
            lines[at] = line;
            line += text.charAt(at) == '\n' ? 1 : 0;
        }
        return lines;
    }
}
