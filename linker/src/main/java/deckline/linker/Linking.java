package deckline.linker;

import deckline.engine.form.FormPrinter;
import deckline.engine.form.Origin;
import deckline.engine.profile.FirmwareCalls;
import deckline.engine.symbols.Footprint;
import deckline.linker.code.Declaration;
import deckline.linker.code.Definition;
import deckline.linker.code.Expr;
import deckline.linker.code.Inliner;
import deckline.linker.code.Names;
import deckline.linker.code.Slots;
import deckline.linker.paging.Pager;
import deckline.linker.paging.WorkingSet;
import deckline.linker.source.Program;
import deckline.linker.source.Reading;
import deckline.linker.source.Texts;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** One link of a source that has been read. */
final class Linking {
    /** A program of no more expressions than this is not worth a pager. Each comes to a little over one object. */
    private static final int LARGEST_UNPAGED = 2500;

    private final Reading reading;
    private final Program program;
    private final Target target;
    private final Map<String, String> renames;
    private final Set<String> firmware = new HashSet<>();

    Linking(Reading reading, Target target, Map<String, String> renames) {
        this.reading = reading;
        this.program = reading.program();
        this.target = target;
        this.renames = renames;
        program.externals.forEach(name -> firmware.add(renames.getOrDefault(name, name)));
    }

    LinkedCode link() {
        Map<String, Origin> roots = new LinkedHashMap<>(target == Target.RULES ? program.exposed : program.exported);
        program.declarations.values().stream()
                .filter(declaration -> declaration.kind() == Declaration.Kind.STATEMENT && target != Target.RULES)
                .forEach(statement -> roots.put(statement.name(), statement.origin()));
        List<Definition> reached = reading.reachedFrom(roots);
        int size = reached.stream()
                .filter(definition -> definition.kind() != Declaration.Kind.BYTES)
                .mapToInt(definition -> definition.value().size())
                .sum();
        boolean paged = target.forDeck() && size > (program.room > 0 ? program.room : LARGEST_UNPAGED);
        return paged ? paged(reading.numberTexts(reached), roots.keySet()) : plain(roots);
    }

    private LinkedCode plain(Map<String, Origin> roots) {
        roots.putAll(library(Layout.ROOTS));
        Texts.Numbered numbered = reading.numberTexts(reading.reachedFrom(roots));
        List<Definition> reached = numbered.program();
        Layout layout =
                new Layout(target.forDeck() ? Inliner.inline(reached, roots.keySet(), reading.peephole()) : reached);
        Names names = names();
        layout.name(names);
        Printout out = new Printout(program, names, target, this::isFree);
        layout.print(out, names);
        return out.finish(reached, new Footprint(out.objects, 0, 0, 0, 0, 0, ""), Map.of(), numbered.shown());
    }

    private LinkedCode paged(Texts.Numbered numbered, Set<String> roots) {
        List<Definition> reached = numbered.program();
        List<Definition> runtime = Inliner.inline(
                reading.reachedFrom(library(PagedLayout.ROOTS)), Set.copyOf(PagedLayout.ROOTS), reading.peephole());
        Set<String> shared = runtime.stream().map(Definition::name).collect(Collectors.toSet());
        List<Definition> own = reached.stream()
                .filter(definition -> !shared.contains(definition.name()))
                .toList();
        Set<String> kept = new HashSet<>(roots);
        kept.addAll(Pager.NEVER_INLINED);
        WorkingSet working = new WorkingSet(program.working, program.working.isEmpty() ? Set.of() : program.seldom);
        kept.addAll(working.roots());
        kept.addAll(working.seldom());
        Set<Expr> busy =
                working.code(own).stream().filter(Expr.Global.class::isInstance).collect(Collectors.toSet());
        Slots slots = new Slots(
                own,
                name -> program.packsVariables
                        && !roots.contains(name)
                        && !busy.contains(new Expr.Global(name))
                        && !program.exposed.containsKey(name)
                        && !program.named.contains(name));
        List<Definition> code = Inliner.inlineBeneath(slots.program(), kept, reading.peephole());
        Names names = names();
        // Hardly any page mentions the pager's globals, so that pages name their locals alike and have more in common.
        runtime.forEach(definition -> names.add(definition.name()));
        code.stream().filter(Pager::needsSymbol).forEach(definition -> names.add(definition.name()));
        Set<String> declarations = FirmwareCalls.DECLARATIONS.stream()
                .map(name -> renames.getOrDefault(name, name))
                .collect(Collectors.toSet());
        Pager.Vocabulary vocabulary = new Pager.Vocabulary(
                reading::isPrimitive, name -> firmware.contains(name) && !declarations.contains(name));
        Pager pager =
                new Pager(code, PagedLayout.rebuilt(runtime), program.exported.keySet(), working, names, vocabulary);
        Printout out = new Printout(program, names, target, this::isFree);
        PagedLayout layout = new PagedLayout(code, names, pager, out);
        Footprint footprint = layout.print(runtime, program.room);
        layout.listCalls(firmware::contains);
        Map<String, String> unnamed = new HashMap<>(layout.unnamed());
        slots.readers(names).forEach((name, form) -> unnamed.put(name, FormPrinter.dense(form)));
        return out.finish(reached, footprint, unnamed, numbered.shown());
    }

    private Names names() {
        Map<String, String> fixed = new HashMap<>();
        if (target != Target.RULES) {
            program.exported.keySet().forEach(name -> fixed.put(name, renames.getOrDefault(name, name)));
        }
        return new Names(
                fixed,
                name -> isFree(name) || program.externals.contains(name) || renames.containsValue(name),
                target.forDeck());
    }

    private boolean isFree(String name) {
        return reading.isStandard(name) || firmware.contains(name);
    }

    private static Map<String, Origin> library(List<String> names) {
        Map<String, Origin> roots = new LinkedHashMap<>();
        names.forEach(name -> roots.put(name, Reading.PRELUDE));
        return roots;
    }
}
