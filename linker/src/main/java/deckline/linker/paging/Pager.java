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
    /** Recursive code is pinned, which keeps the footprint a true bound, if it comes to no more objects than this. */
    private static final int MOST_RECURSIVE = 1000;

    /** A loaded page's place in the pager's ring. */
    private static final int RING = 1;

    /** A socket is a pair and its page's number. */
    private static final int SOCKET = 2;

    private static final int BANKS = 4;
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

    /** {@code names} must already have a symbol for each global that {@link #needsSymbol needs one}. */
    public Pager(List<Definition> program, Set<String> exported, Names names, Vocabulary vocabulary, int commonPages) {
        plan = new Plan(program, exported, vocabulary.isPrimitive());
        terms = new Terms(vocabulary.isPrimitive(), vocabulary.isFirmwareFunction());
        emitter = new Emitter(names, new Cutter());
        emit(program, names);
        List<Term> roots =
                plan.pages.stream().map(page -> terms.code(page.form)).toList();
        List<Term> banks = IntStream.rangeClosed(1, BANKS)
                .mapToObj(bank -> terms.number(bank * Format.BYTE_VALUES))
                .toList();
        atoms = new Atoms(
                roots,
                Stream.concat(banks.stream(), containers.values().stream()).toList(),
                commonPages);
        if (atoms.slots() > MOST_SLOTS) {
            throw new LinkException(
                    plan.start.origin(), "the program has more functions and names than the deck can hold");
        }
        List<Tokenizer> tokens = roots.stream().map(atoms::tokenize).toList();
        encoder = new Encoder(tokens, banks);
        encoder.write(0, atoms.dictionary, false);
        for (Page page : plan.pages) {
            Tokenizer its = tokens.get(page.number - 1);
            // A function's page drops the first pair of its form, and keeps the closure, quoted.
            page.objects = its.objects + RING + (page.function ? Sizes.CLOSURE + 1 : 0);
            starts.add(encoder.size());
            encoder.write(page.number, its, page.function);
        }
        Chains chains = new Chains(plan, program);
        defeat = pin(chains.recursive());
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

    private static String pin(List<Page> recursive) {
        int objects = recursive.stream().mapToInt(page -> page.objects).sum();
        if (objects <= MOST_RECURSIVE) {
            recursive.forEach(page -> page.pinned = true);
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

    /** The last is the program's statements. */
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
        return SOCKET * (plan.pages.size() + 1)
                + atoms.dictionary.objects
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

    /** All pages as one blob, for a pager with this many units of room. A page that is larger has the room to itself. */
    public byte[] bytes(int room) {
        int unit = unit();
        plan.pages.forEach(page ->
                encoder.weigh(page.number, page.pinned ? 0 : Math.min(room, (page.objects + unit - 1) / unit)));
        return encoder.bytes();
    }

    /** {@code resident} is all that stays for good, and {@code room} is in units. */
    public Footprint footprint(int resident, int room) {
        int all = plan.pages.stream()
                .filter(page -> !page.pinned)
                .mapToInt(page -> page.objects)
                .sum();
        return new Footprint(resident, Math.min(all, Math.max(largest(), room * unit())), running, trying, defeat);
    }

    private int largest() {
        return plan.pages.stream()
                .filter(page -> !page.pinned)
                .mapToInt(page -> page.objects)
                .max()
                .orElse(0);
    }

    private final class Cutter implements Emitter.Cuts {
        @Override
        public boolean isCut(Expr expr) {
            return expr instanceof Expr.Global global
                    ? containers.containsKey(global.name()) || !needsSymbol(definition(global))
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
            page.form = expr instanceof Expr.Call call && !call.isCallOf("do")
                    ? Form.list(Form.sym("do"), whole)
                    : whole instanceof Form.Str ? Form.quote(whole) : whole;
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
