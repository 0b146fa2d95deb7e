package deckline.linker;

import deckline.engine.form.Form;
import deckline.linker.Declaration.Kind;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Links a game's source into text that uses only kernel forms and primitives. Equal inputs give equal text. */
public final class Linker {
    private static final String PRELUDE = "lib/prelude.lsp";

    private final Program program = new Program();
    private final Macros macros = new Macros();
    private final Definitions definitions;
    private final Map<String, String> renames;

    /**
     * Reads the source.
     *
     * @param constants defined ahead of the source, as if by {@code defconst} of a quoted value
     * @param renames the firmware's own name for each call or hook that it names differently
     * @throws LinkException naming the file and line of a mistake
     */
    public Linker(Sources sources, List<String> files, Map<String, Form> constants, Map<String, String> renames) {
        this.renames = renames;
        Resolver resolver = new Resolver(program, macros, renames);
        definitions = new Definitions(program, resolver, macros);
        macros.answerConstants(form -> resolver.constant(form, null).map(Expr.Const::value));
        Loader loader = new Loader(sources, program, macros, resolver);
        loader.include(PRELUDE);
        new TreeMap<>(constants).forEach((name, value) -> loader.defineConstant(name, Form.quote(value), null));
        files.forEach(loader::include);
    }

    /** The text of each file that was read, by name. */
    public Map<String, String> files() {
        return Map.copyOf(program.files);
    }

    public synchronized LinkedCode link(Target target) {
        Set<String> roots = roots(target);
        List<Definition> reached = definitions.reachedFrom(roots);
        if (target.forDeck()) {
            Placement placement = new Placement(reached, roots);
            placement.moveIntoPages();
            placement.inlineSingleUses(macros);
            reached = placement.definitions();
        } else {
            reached = reached.stream().map(Definition::resident).toList();
        }
        Layout layout = Layout.of(reached, program, target);
        Map<String, String> kept = new HashMap<>();
        program.exported.forEach(name -> kept.put(name, renames.getOrDefault(name, name)));
        kept.keySet().retainAll(target == Target.RULES ? Set.of() : roots);
        Names names = new Names(layout.everything(), kept, this::isTaken, target.names);
        return new Printout(program, names, target).print(layout);
    }

    private Set<String> roots(Target target) {
        Set<String> roots = new LinkedHashSet<>(List.of(Packer.TEXT, Packer.HEX, Layout.READ_FORM));
        if (target == Target.RULES) {
            roots.addAll(program.exposed);
            return roots;
        }
        roots.addAll(program.exported);
        if (target.forDeck() && !program.bankOfPage.isEmpty()) {
            roots.addAll(List.of(Pages.ENTRY, Pages.DROP));
        }
        if (target.pretty()) {
            roots.add(Printout.STORE_PAGE);
        }
        program.declarations.values().stream()
                .filter(declaration -> declaration.kind() == Kind.STATEMENT)
                .forEach(statement -> roots.add(statement.name()));
        return roots;
    }

    private boolean isTaken(String name) {
        return macros.isStandard(name) || program.externals.contains(name) || renames.containsValue(name);
    }
}
