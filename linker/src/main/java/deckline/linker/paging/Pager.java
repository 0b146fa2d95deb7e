package deckline.linker.paging;

import deckline.engine.form.Form;
import deckline.engine.symbols.Footprint;
import deckline.linker.code.Declaration;
import deckline.linker.code.Definition;
import deckline.linker.code.Emitter;
import deckline.linker.code.Expr;
import deckline.linker.code.Names;
import deckline.linker.code.Sizes;
import deckline.linker.problem.LinkException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes pages of a program, and says what they take of the arena. */
public final class Pager {
    /** The function of lib/long-work.lsp whose callers borrow all the room. */
    static final String BORROW_ALL = "%borrow-all";

    /** If these were, the loan would seem to last for all of the caller's page. */
    public static final Set<String> NEVER_INLINED = Set.of(BORROW_ALL, "drop-pages");

    /** Recursive code is kept while it may be running, which keeps the footprint a true bound, if it comes to no more objects than this. */
    private static final int MOST_RECURSIVE = 1000;

    /** A loaded page's place in the pager's ring, and its number there. */
    private static final int RING = 2;

    /** The macro of a group of sockets, with its variable and that one's number. */
    private static final int MACRO = 5;

    /** A list is kept for good once so many pages hold it that one of them would usually be loaded. */
    private static final int COMMON_PAGES = 4;

    /** The least room that is left when all is borrowed, so that a loop of a few pages need not load them again and again. */
    private static final int ELBOW_ROOM = 240;

    private static final int PAGES_FOR_ONE_MORE = 90;
    private static final int MOST_BYTES = 4 << 20;
    private static final int MOST_SLOTS = 1 << 16;

    /** The language's and the firmware's names, as the output has them. */
    public record Vocabulary(Predicate<String> isPrimitive, Predicate<String> isFirmwareFunction) {}

    /**
     * One page of the result.
     *
     * @param form its code, in which a symbol that starts with a space stands for a page or a value
     * @param start where its bytes start
     */
    public record Sheet(int number, Declaration owner, Form form, int objects, boolean pinned, int start) {}

    private final Plan plan;
    private final Terms terms;
    private final Emitter emitter;
    private final Map<String, Definition> definitions = new HashMap<>();
    private final Map<String, Term> containers = new LinkedHashMap<>();
    private final Map<Page, Form> sockets = new HashMap<>();
    private final Set<String> assigned = new HashSet<>();
    private final List<Integer> starts = new ArrayList<>();
    private final Atoms atoms;
    private final Encoder encoder;
    private final int running;
    private final int trying;
    private final String defeat;
    private final Page runtime;
    private final boolean fetchesUnderRecursion;
    private final List<Page> workingSet;
    private final Set<Page> whileAllIsBorrowed;

    /** {@code names} must already have a symbol for each global that {@link #needsSymbol needs one}. The functions of {@code pager} make a page too, since they are smaller once they have been built from tokens. */
    public Pager(
            List<Definition> program,
            List<Definition> pager,
            Set<String> exported,
            WorkingSet working,
            Names names,
            Vocabulary vocabulary) {
        plan = new Plan(program, exported, working, vocabulary.isPrimitive());
        workingSet = working.code(program).stream()
                .flatMap(expr -> Stream.ofNullable(plan.cuts.get(expr)))
                .filter(page -> !page.pinned)
                .distinct()
                .toList();
        terms = new Terms(vocabulary.isPrimitive(), vocabulary.isFirmwareFunction());
        emitter = new Emitter(names, new Cutter());
        emit(program, names);
        Expr.Call functions =
                Expr.call("do", pager.stream().map(Definition::assignment).toList(), plan.start.origin());
        runtime = plan.add(
                functions,
                new Declaration(
                        "the pager",
                        Declaration.Kind.STATEMENT,
                        Form.NIL,
                        pager.get(0).source().origin()),
                false);
        emitter.emit(functions);
        IntStream.range(0, Format.GROUP.value)
                .forEach(number -> terms.number(number).slot = Format.NUMBERS.value + number);
        List<Term> roots =
                plan.pages.stream().map(page -> terms.code(page.form).cdr()).toList();
        // A working set leaves little room for other pages, so a list of theirs must be far commoner to be kept.
        int common = Math.max(COMMON_PAGES, 2 + roots.size() / PAGES_FOR_ONE_MORE) * (workingSet.isEmpty() ? 1 : 4);
        List<Term> together =
                workingSet.stream().map(page -> roots.get(page.number - 1)).toList();
        atoms = new Atoms(roots, together, List.copyOf(containers.values()), common);
        if (atoms.slots() > MOST_SLOTS) {
            throw new LinkException(
                    plan.start.origin(), "the program has more functions and names than the deck can hold");
        }
        List<Tokenizer> tokens = roots.stream().map(atoms::tokenize).toList();
        encoder = new Encoder(tokens);
        encoder.write(0, atoms.dictionary, false);
        for (Page page : plan.pages) {
            Tokenizer its = tokens.get(page.number - 1);
            // A function's closure takes the place of the first pair of its form.
            page.objects = its.objects + (page.pinned ? 0 : RING) + (page.function ? Sizes.CLOSURE - 1 : 0);
            starts.add(encoder.size());
            encoder.write(page.number, its, page.function);
        }
        if (encoder.size() > MOST_BYTES) {
            throw new LinkException(plan.start.origin(), "the program's code takes more than 4 MiB");
        }
        Chains chains = new Chains(plan, program);
        defeat = hold(chains.recursive());
        chains.underRecursion().forEach(page -> page.underRecursion = true);
        fetchesUnderRecursion = chains.fetchesUnderRecursion();
        encoder.describeFetching(fetchesUnderRecursion);
        whileAllIsBorrowed = chains.whileAllIsBorrowed();
        chains.measureReach();
        running = chains.heaviest();
        trying = chains.heaviestTrying();
    }

    /** Paged code holds functions and constants themselves, and not their names. */
    public static boolean needsSymbol(Definition definition) {
        return !definition.source().isFunction()
                && !Plan.isLiteral(definition)
                && definition.kind() != Declaration.Kind.BYTES
                && definition.kind() != Declaration.Kind.STATEMENT;
    }

    /** Whether the cart's text must give this global its value before the atoms are made. */
    public static boolean comesFirst(Definition definition) {
        return Plan.isContainer(definition) && needsSymbol(definition);
    }

    private void emit(List<Definition> program, Names names) {
        for (Definition definition : program) {
            definitions.put(definition.name(), definition);
            definition.value().walk(part -> {
                if (part instanceof Expr.Assign assign && assign.target() instanceof Expr.Global global) {
                    assigned.add(global.name());
                }
            });
        }
        for (Definition definition : program) {
            if (Plan.isContainer(definition) && !assigned.contains(definition.name())) {
                Form made = needsSymbol(definition)
                        ? names.symbol(definition.name())
                        : Form.list(Form.sym("make-blob"), Form.num(definition.bytes().length));
                containers.put(definition.name(), new Term(Term.Kind.VALUE, made));
            }
        }
        program.stream()
                .filter(definition -> definition.source().isFunction() || Plan.isLiteral(definition))
                .forEach(definition -> emitter.emit(definition.value()));
        emitter.emit(plan.start);
    }

    private static String hold(List<Page> recursive) {
        int objects = recursive.stream().mapToInt(page -> page.objects).sum();
        if (objects <= MOST_RECURSIVE) {
            recursive.forEach(page -> page.recursive = true);
            return "";
        }
        List<String> owners = recursive.stream()
                .map(page -> page.owner.name())
                .distinct()
                .limit(4)
                .toList();
        return "functions of " + objects + " objects in all call one another in a circle, among them "
                + String.join(", ", owners);
    }

    /** Knows the locals in the forms of the sheets. */
    public Emitter emitter() {
        return emitter;
    }

    /** The last two are the program's statements and the pager's own functions. */
    public List<Sheet> sheets() {
        return plan.pages.stream()
                .map(page -> new Sheet(
                        page.number, page.owner, page.form, page.objects, page.pinned, starts.get(page.number - 1)))
                .toList();
    }

    /** The number of the page that gives a function or constant, or 0 if it has none. */
    public int pageOf(Definition definition) {
        Page page = plan.cuts.get(definition.value());
        return page == null ? 0 : page.number;
    }

    /** The slot of a {@code defbytes}. */
    public int slotOf(Definition definition) {
        return Objects.requireNonNull(containers.get(definition.name())).slot;
    }

    public int slots() {
        return atoms.slots();
    }

    /** The forms of the values whose slots follow the sockets. */
    public List<Form> values() {
        return atoms.values.stream().map(value -> value.form).toList();
    }

    public List<Integer> aliases() {
        return encoder.aliases;
    }

    /** The objects that stay for good, apart from symbols. */
    public int resident() {
        return plan.pages.size()
                + 1
                + RING
                + Format.GROUP.value
                + MACRO * (plan.pages.size() / Format.GROUP.value + 1)
                + atoms.dictionary.objects
                + runtime.objects
                + atoms.values.stream().mapToInt(Term::objects).sum()
                + containers.size()
                + plan.pages.stream()
                        .filter(page -> page.pinned)
                        .mapToInt(page -> page.objects)
                        .sum();
    }

    /** The objects in a unit of room. A page's weight in these must fit a byte. */
    public int unit() {
        return largest() / (Format.BYTE_VALUES - 1) + 1;
    }

    /** The units of room for about so many objects. Recursive pages may fill no more than half of it. */
    public int room(int objects) {
        return Math.max(objects / unit(), Math.max(1, 2 * held()));
    }

    /** All pages as one blob. One that is larger than the room has it to itself, but for the recursive pages. */
    public byte[] bytes(int room) {
        int unit = unit();
        int free = room - held();
        plan.pages.forEach(page ->
                encoder.describe(page, page.pinned || runsOnce(page) ? 0 : Math.min(free, units(page, unit))));
        encoder.describeRoom(spare(room), allSpare(room), unit);
        describeWorkingSet(spare(room) * unit);
        return encoder.bytes();
    }

    /** As much of it is held as fits in so many objects. */
    private void describeWorkingSet(int most) {
        List<Page> pages = new ArrayList<>();
        int objects = 0;
        for (Page page : workingSet) {
            if (!page.recursive && objects + page.objects - RING <= most) {
                pages.add(page);
                objects += page.objects - RING;
            }
        }
        encoder.describeWorkingSet(pages, (objects + unit() - 1) / unit());
    }

    /** {@code resident} is all that stays for good, and {@code room} is in units. */
    public Footprint footprint(int resident, int room) {
        int all = droppable().mapToInt(page -> page.objects).sum();
        int full = Math.max(held() * unit() + largest(), room * unit());
        int kept = Math.min(all, full);
        int spare = Math.max(0, allSpare(room) * unit() - (full - kept));
        return new Footprint(resident, kept, full - kept, spare, running, trying, defeat);
    }

    /** The units that can be borrowed, and still leave room for any page. */
    private int spare(int room) {
        return Math.max(0, room - held() - (largest() + unit() - 1) / unit());
    }

    /** The units that {@code borrowing-all-room} takes, which need only leave room for the pages that it leads to. */
    private int allSpare(int room) {
        int unit = unit();
        int held = held();
        int least = whileAllIsBorrowed.stream()
                .filter(page -> !page.pinned)
                .mapToInt(page -> units(page, unit) + (page.underRecursion || fetchesUnderRecursion ? held : 0))
                .reduce(ELBOW_ROOM / unit, Math::max);
        return Math.max(spare(room), room - least);
    }

    private int held() {
        int unit = unit();
        return plan.pages.stream()
                .filter(page -> page.recursive)
                .mapToInt(page -> units(page, unit))
                .sum();
    }

    private static int units(Page page, int unit) {
        return (page.objects + unit - 1) / unit;
    }

    private int largest() {
        return droppable().mapToInt(page -> page.objects).max().orElse(0);
    }

    private Stream<Page> droppable() {
        return plan.pages.stream().filter(page -> !page.pinned && !runsOnce(page));
    }

    /** The last two pages run as the cart loads, which then lets go of them. */
    private boolean runsOnce(Page page) {
        return page.number >= runtime.number - 1;
    }

    private final class Cutter implements Emitter.Cuts {
        @Override
        public boolean isCut(Expr expr) {
            return expr instanceof Expr.Global global
                    ? containers.containsKey(global.name())
                            || (definitions.containsKey(global.name()) && !needsSymbol(definition(global)))
                    : plan.cuts.containsKey(expr);
        }

        @Override
        public Form cut(Expr expr, Supplier<Form> form) {
            if (expr instanceof Expr.Global global) {
                Term container = containers.get(global.name());
                Expr value = definition(global).value();
                Page page = plan.cuts.get(value);
                return container != null
                        ? terms.standIn(container)
                        : page != null ? socket(page) : emitter.whole(value);
            }
            Page page = Objects.requireNonNull(plan.cuts.get(expr));
            Form whole = form.get();
            // The deck loses its place in a list that is reset while it runs, unless that list is a do.
            page.form = expr.isCallOf("do") ? whole : Form.list(Form.sym("do"), whole);
            return socket(page);
        }

        private Definition definition(Expr.Global global) {
            return Objects.requireNonNull(definitions.get(global.name()));
        }

        private Form socket(Page page) {
            return sockets.computeIfAbsent(page, entered -> {
                Term socket = new Term(Term.Kind.SOCKET, Form.NIL);
                socket.slot = Format.SOCKETS.value + page.number;
                return terms.standIn(socket);
            });
        }
    }
}
