package deckline.linker.source;

import deckline.engine.form.Form;
import deckline.engine.form.Origin;
import deckline.engine.symbols.Place;
import deckline.engine.symbols.StateField;
import deckline.linker.code.Declaration;
import deckline.linker.code.Expr;
import deckline.linker.problem.LinkException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Everything that a set of source files declares, in source order. */
public final class Program {
    /** How a global name or a macro came to be. */
    record Introduction(Origin origin, String form, String parameters, boolean macro) {
        Outline.Entry entry(Outline.Site site) {
            return new Outline.Entry(site, form, parameters);
        }
    }

    public final Map<String, Declaration> declarations = new LinkedHashMap<>();

    /** The constants whose value is known at link time. */
    final Map<String, Expr.Const> constants = new HashMap<>();

    public final Map<String, String> files = new LinkedHashMap<>();
    public final Map<String, Origin> exported = new LinkedHashMap<>();
    public final Map<String, Origin> exposed = new LinkedHashMap<>();
    final Map<String, Introduction> introductions = new HashMap<>();
    public final List<List<String>> enums = new ArrayList<>();
    public final Set<String> externals = new LinkedHashSet<>();
    public final List<StateField> fields = new ArrayList<>();

    /** The objects that the pager may keep loaded, or 0 if the source does not say. */
    public int room;

    /** Whether a paged cart keeps its variables in vectors, but for those that are exported, exposed or {@link #named}. */
    public boolean packsVariables;

    /** The variables that the studio reads from a running cart. */
    public final Set<String> named = new LinkedHashSet<>();

    /** The functions that lead to the code of ordinary keys, and those that such keys seldom call. */
    public final Set<String> working = new LinkedHashSet<>();

    public final Set<String> seldom = new HashSet<>();

    private final Map<String, TreeMap<Integer, String>> namesByOffset = new HashMap<>();
    private final Map<String, TreeMap<Integer, Set<String>>> localsByForm = new HashMap<>();
    private final Map<String, int[]> linesByOffset = new HashMap<>();

    void declare(Declaration declaration) {
        Declaration earlier = declarations.putIfAbsent(declaration.name(), declaration);
        if (earlier != null) {
            throw new LinkException(
                    declaration.origin(), declaration.name() + " is already defined at " + earlier.origin());
        }
        Origin origin = declaration.origin();
        namesByOffset.computeIfAbsent(origin.name(), file -> new TreeMap<>()).put(origin.offset(), declaration.name());
    }

    void noteTopLevel(Origin form) {
        localsByForm.computeIfAbsent(form.name(), file -> new TreeMap<>()).put(form.offset(), new HashSet<>());
    }

    /** The locals that the top-level form round this place binds, as far as it has been resolved. */
    Set<String> localsAround(Origin where) {
        Map.Entry<Integer, Set<String>> form = formAround(where);
        return form == null ? new HashSet<>() : form.getValue();
    }

    boolean inOneForm(Origin one, Origin other) {
        return one.name().equals(other.name()) && Objects.equals(formAround(one), formAround(other));
    }

    private Map.@Nullable Entry<Integer, Set<String>> formAround(Origin where) {
        return localsByForm.getOrDefault(where.name(), new TreeMap<>()).floorEntry(where.offset());
    }

    Outline.Site site(String file, int offset) {
        String text = files.getOrDefault(file, "");
        int line = linesByOffset.computeIfAbsent(file, name -> lines(text))[offset];
        return new Outline.Site(file, line, offset - text.lastIndexOf('\n', offset - 1));
    }

    Declaration declaration(String name, Origin where) {
        Declaration declaration = declarations.get(name);
        if (declaration == null) {
            throw new LinkException(where, name + " is not defined");
        }
        return declaration;
    }

    public Map<String, Float> numbers() {
        Map<String, Float> numbers = new HashMap<>();
        constants.forEach((name, constant) -> {
            if (constant.value() instanceof Form.Num number) {
                numbers.put(name, number.value());
            }
        });
        return numbers;
    }

    /** A list's line, and the definition whose text it is in. One form may make several, so {@code within} is preferred. */
    public Place place(Origin origin, Declaration within) {
        Map.Entry<Integer, String> owner =
                namesByOffset.getOrDefault(origin.name(), new TreeMap<>()).floorEntry(origin.offset());
        int line = files.containsKey(origin.name())
                ? site(origin.name(), origin.offset()).line()
                : 1;
        String name = owner == null ? "" : owner.getValue();
        boolean own = owner != null
                && origin.name().equals(within.origin().name())
                && owner.getKey() == within.origin().offset();
        name = own ? within.name() : name;
        return new Place(origin.name(), line, name.isEmpty() || name.startsWith("%statement") ? "top level" : name);
    }

    private static int[] lines(String text) {
        int[] lines = new int[text.length() + 1];
        for (int at = 0, line = 1; at < lines.length; at++) {
            lines[at] = line;
            line += text.startsWith("\n", at) ? 1 : 0;
        }
        return lines;
    }
}
