package deckline.linker;

import deckline.engine.form.Form;
import deckline.engine.form.Origin;
import deckline.linker.Declaration.Kind;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Links a game's source into text that uses only kernel forms and primitives. Equal inputs give equal text. The source
 * need not be trusted. It is read once, when first needed, and an interrupt ends any call with a
 * {@code CancellationException}.
 */
public final class Linker {
    private final Sources sources;
    private final List<String> files;
    private final Map<String, Form> constants;
    private final Map<String, String> renames;
    private @Nullable Reading reading;

    /**
     * @param constants defined ahead of the source, as if by {@code defconst} of a quoted value
     * @param renames the firmware's own name for each call or hook that it names differently
     */
    public Linker(Sources sources, List<String> files, Map<String, Form> constants, Map<String, String> renames) {
        this.sources = sources;
        this.files = List.copyOf(files);
        this.constants = Map.copyOf(constants);
        this.renames = Map.copyOf(renames);
    }

    /** The text of each file that was read, by name. */
    public Map<String, String> files() {
        return with(read -> Map.copyOf(read.program.files));
    }

    /** The source's names and mistakes. */
    public Outline outline() {
        return with(Reading::outline);
    }

    /** @throws LinkException with the file and line of each mistake */
    public LinkedCode link(Target target) {
        return with(read -> link(read, target));
    }

    private synchronized <T> T with(Function<Reading, T> work) {
        Reading known = reading;
        if (known != null && !known.isAbandoned()) {
            return known.confined(() -> work.apply(known));
        }
        Reading fresh = new Reading(sources, renames);
        fresh.confined(() -> {
            fresh.load(files, constants);
            return fresh;
        });
        reading = fresh;
        return fresh.confined(() -> work.apply(fresh));
    }

    private LinkedCode link(Reading read, Target target) {
        Program program = read.program;
        Map<String, Origin> asked = roots(program, target, read.effort.last());
        Set<String> roots = asked.keySet();
        List<Definition> reached = read.reachedFrom(asked);
        if (target.forDeck()) {
            Placement placement = new Placement(reached, roots);
            placement.moveIntoPages();
            placement.inlineSingleUses(read.macros, new Effort(read.effort.last()));
            reached = placement.definitions();
        } else {
            reached = reached.stream().map(Definition::resident).toList();
        }
        Layout layout = Layout.of(reached, program, target);
        Map<String, String> kept = new HashMap<>();
        program.exported.keySet().forEach(name -> kept.put(name, renames.getOrDefault(name, name)));
        kept.keySet().retainAll(target == Target.RULES ? Set.of() : roots);
        Names names = new Names(
                layout.everything(),
                kept,
                name -> read.macros.isStandard(name) || program.externals.contains(name) || renames.containsValue(name),
                target.names);
        return new Printout(program, names, target).print(layout);
    }

    private static Map<String, Origin> roots(Program program, Target target, Origin library) {
        Map<String, Origin> roots = new LinkedHashMap<>();
        List.of(Packer.TEXT, Packer.HEX, Layout.READ_FORM).forEach(name -> roots.put(name, library));
        if (target == Target.RULES) {
            roots.putAll(program.exposed);
            return roots;
        }
        roots.putAll(program.exported);
        if (target.forDeck() && !program.bankOfPage.isEmpty()) {
            List.of(Pages.ENTRY, Pages.DROP).forEach(name -> roots.put(name, library));
        }
        if (target.pretty()) {
            roots.put(Printout.STORE_PAGE, library);
        }
        program.declarations.values().stream()
                .filter(declaration -> declaration.kind() == Kind.STATEMENT)
                .forEach(statement -> roots.put(statement.name(), statement.origin()));
        return roots;
    }
}
