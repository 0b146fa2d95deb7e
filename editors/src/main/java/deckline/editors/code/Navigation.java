package deckline.editors.code;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.game.GameFile;
import deckline.content.json.Spelling;
import deckline.editors.code.area.SourceArea;
import deckline.editors.code.text.Source;
import deckline.editors.code.text.Token;
import deckline.editors.code.text.Vocabulary.Name;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Job;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.game.GameTests;
import deckline.linker.source.Outline;
import deckline.linker.source.Outline.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Going to a name's definition and finding its uses. Each asks the linker afresh, so neither is ever out of date. */
final class Navigation {
    private final EditorContext<GameFile> context;
    private final SourceArea text;
    private final Trail trail;
    private final Job job;

    /** @param places where it is written. The definition is among them if it has one in the source */
    private record Found(List<Trail.Use> places, String otherwise) {}

    Navigation(EditorContext<GameFile> context, SourceArea text, Trail trail) {
        this.context = context;
        this.text = text;
        this.trail = trail;
        job = context.job("Looking the name up");
    }

    void goToDefinition() {
        Source source = text.source();
        Optional<Token> included = source.includeAt(text.caret());
        Spot here = spot(source, text.caret());
        if (included.isPresent()) {
            trail.go(
                    here, new Spot(GameFile.ref(GameFile.gameOf(context.ref()), source.content(included.get())), 0, 0));
            return;
        }
        find(
                false,
                found -> found.places().stream()
                        .filter(Trail.Use::defines)
                        .findFirst()
                        .ifPresentOrElse(
                                use -> trail.go(here, use.spot()),
                                () -> context.bench().say(found.otherwise())));
    }

    void findUses() {
        Spot here = spot(text.source(), text.caret());
        String name =
                text.source().symbolAt(text.caret()).map(text.source()::text).orElse("");
        find(true, found -> {
            long count = found.places().stream().filter(use -> !use.defines()).count();
            trail.list(here, found.places());
            context.bench().say(name + " is used in " + Spelling.count(count, "place"));
        });
    }

    private void find(boolean inTests, Consumer<Found> then) {
        Source source = text.source();
        Optional<Token> word = source.symbolAt(text.caret());
        if (word.isEmpty()) {
            context.bench().say("Put the caret on a name first");
            return;
        }
        Project project = context.project().getValue();
        CartBuilder builder = context.bench().deck().builder();
        job.start(progress -> search(builder, project, source, word.get(), inTests), then);
    }

    private Found search(CartBuilder builder, Project project, Source source, Token word, boolean inTests) {
        String name = source.text(word);
        Insight own = Insight.of(builder, project, context.ref());
        List<Trail.Use> global = new ArrayList<>(places(own, name));
        Spot here = spot(source, word.start());
        Optional<Name> known = own.vocabulary().find(name);
        boolean read = own.texts().containsKey(GameFile.fileOf(context.ref()));
        if (!global.isEmpty()
                && (!read || global.stream().anyMatch(use -> use.spot().equals(here)))) {
            for (String file : inTests ? GameTests.files(project, own.game().id()) : List.<String>of()) {
                global.addAll(places(
                                Insight.of(
                                        builder,
                                        project,
                                        GameFile.ref(own.game().id(), file)),
                                name)
                        .stream()
                        .filter(use -> !use.defines())
                        .toList());
            }
            return new Found(global.stream().distinct().toList(), "");
        }
        boolean builtIn = global.isEmpty() && known.isPresent();
        Stream<Trail.Use> same = builtIn
                ? own.texts().entrySet().stream()
                        .sorted(Map.Entry.comparingByKey())
                        .flatMap(file -> mentions(
                                GameFile.ref(own.game().id(), file.getKey()),
                                new Source(file.getValue(), Source.Language.LISP),
                                name))
                : Stream.empty();
        return builtIn
                ? new Found(same.toList(), name + " is built in: the manual's page on KEC Lisp lists it")
                : new Found(locals(source, word), name + " is not defined");
    }

    /** A local variable is defined where its form first names it, unless that is in a call of it. */
    private List<Trail.Use> locals(Source source, Token word) {
        List<Token> same = source.symbolsAround(word.start()).stream()
                .filter(token -> source.text(token).equals(source.text(word)))
                .toList();
        return same.stream()
                .map(token -> use(context.ref(), source, token.start(), same.size() > 1 && token.equals(same.get(0))))
                .toList();
    }

    private static Stream<Trail.Use> mentions(AssetRef file, Source source, String name) {
        return source.tokens().stream()
                .filter(token -> source.text(token).equals(name))
                .map(token -> use(file, source, token.start(), false));
    }

    private static List<Trail.Use> places(Insight insight, String name) {
        Outline outline = insight.outline();
        Optional<Site> definition = Optional.ofNullable(outline.definitions().get(name))
                .map(Outline.Entry::site)
                .filter(site -> insight.texts().containsKey(site.file()));
        Map<String, Source> sources = new HashMap<>();
        return Stream.concat(
                        definition.stream(),
                        outline.uses().getOrDefault(name, List.of()).stream().sorted(Comparator.comparing(Site::file)))
                .map(site -> {
                    Source source = sources.computeIfAbsent(
                            site.file(),
                            file -> new Source(insight.texts().getOrDefault(file, ""), Source.Language.LISP));
                    return use(
                            GameFile.ref(insight.game().id(), site.file()),
                            source,
                            source.lineStart(site.line() - 1) + site.column() - 1,
                            definition.equals(Optional.of(site)));
                })
                .toList();
    }

    private static Trail.Use use(AssetRef file, Source source, int offset, boolean defines) {
        int line = source.lineOf(offset);
        return new Trail.Use(
                Spot.of(file, source, offset),
                source.text().substring(source.textStart(line), source.lineEnd(line)),
                defines);
    }

    private Spot spot(Source source, int offset) {
        return Spot.of(context.ref(), source, offset);
    }
}
