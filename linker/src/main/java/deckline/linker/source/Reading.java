package deckline.linker.source;

import deckline.engine.form.Form;
import deckline.engine.form.Origin;
import deckline.linker.code.Declaration;
import deckline.linker.code.Definition;
import deckline.linker.code.Effort;
import deckline.linker.code.Expr;
import deckline.linker.code.Peephole;
import deckline.linker.problem.LinkException;
import deckline.linker.problem.LinkProblem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;

/** One reading of a source, and the link-time Lisp that it has set up. */
public final class Reading {
    private static final String LIBRARY = "lib/";
    public static final Origin PRELUDE = new Origin(LIBRARY + "prelude.lsp", "", 0);

    /** Evals are counted, but a primitive's time on a long string is not. */
    private static final int MOST_SECONDS = 30;

    /** Room for the deepest forms and calls that the limits allow, whatever thread asks for the link. */
    private static final long STACK_BYTES = 64L << 20;

    private final Program program = new Program();
    private final Effort effort = new Effort(PRELUDE);
    private final Macros macros = new Macros(effort);
    private final Definitions definitions;
    private final Loader loader;
    private final Texts texts;
    private boolean abandoned;

    public Reading(Function<String, Optional<String>> sources, Map<String, String> renames) {
        texts = new Texts(program, macros, effort);
        Resolver resolver = new Resolver(program, macros, effort, renames);
        definitions = new Definitions(program, resolver, macros, effort);
        macros.answerConstants((form, where) -> resolver.constant(form, where).map(Expr.Const::value));
        loader = new Loader(sources, program, macros, resolver, effort);
    }

    public void load(List<String> files, Map<String, Form> constants) {
        loader.include(PRELUDE.name());
        Origin studio = new Origin("the game's definition", "", 0);
        new TreeMap<>(constants).forEach((name, value) -> loader.defineConstant(name, Form.quote(value), studio));
        files.forEach(loader::include);
    }

    public Program program() {
        return program;
    }

    public Peephole peephole() {
        return macros.peephole();
    }

    /** Whether the language binds the name. */
    public boolean isStandard(String name) {
        return macros.isStandard(name);
    }

    /** Whether the name is a kernel form's or a host primitive's. */
    public boolean isPrimitive(String name) {
        return macros.isPrimitive(name);
    }

    /** @see Definitions#reachedFrom */
    public List<Definition> reachedFrom(Map<String, Origin> roots) {
        if (!loader.problems().isEmpty()) {
            throw new LinkException(loader.problems());
        }
        return definitions.reachedFrom(roots);
    }

    /** These definitions, with a number for each text that they show. */
    public Texts.Numbered numberTexts(List<Definition> reached) {
        return texts.number(reached);
    }

    /** {@code needed} are the library's names that the linker itself asks for. */
    public Outline outline(List<String> needed) {
        Map<String, Origin> roots = new LinkedHashMap<>(program.exported);
        roots.putAll(program.exposed);
        needed.forEach(name -> roots.put(name, PRELUDE));
        program.declarations.forEach((name, declaration) -> {
            // The library may rest on names that only the games which use it define.
            if (declaration.kind() == Declaration.Kind.STATEMENT
                    || !declaration.origin().name().startsWith(LIBRARY)) {
                roots.put(name, declaration.origin());
            }
        });
        List<LinkProblem> problems = new ArrayList<>(loader.problems());
        try {
            definitions.reachedFrom(roots);
        } catch (LinkException mistakes) {
            // A form that could not be read leaves names undefined, which are not mistakes of their own.
            problems.addAll(problems.isEmpty() ? mistakes.problems() : List.of());
        }
        List<String> builtins = new ArrayList<>(macros.primitives());
        builtins.addAll(program.externals);
        return Mentions.outline(program, builtins, problems);
    }

    /** Whether work on it was stopped part of the way, so that it must not be used again. */
    public boolean isAbandoned() {
        return abandoned;
    }

    /** Does work on this reading on a thread of its own, which an interrupt or too long a wait abandons at once. */
    public <T> T confined(Supplier<T> work) {
        FutureTask<T> task = new FutureTask<>(work::get);
        Thread thread = new Thread(null, task, "linker", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get(MOST_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException interrupt) {
            abandon(task);
            Thread.currentThread().interrupt();
            throw new CancellationException("the link was cancelled");
        } catch (TimeoutException late) {
            abandon(task);
            throw new LinkException(effort.last(), "linking has not ended after " + MOST_SECONDS + " seconds");
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof RuntimeException cause) {
                throw cause;
            }
            if (failure.getCause() instanceof VirtualMachineError) {
                abandoned = true;
                throw new LinkException(effort.last(), "the program is too large to link");
            }
            throw new IllegalStateException(failure.getCause());
        }
    }

    private void abandon(FutureTask<?> task) {
        abandoned = true;
        macros.cancel();
        task.cancel(true);
    }
}
