package deckline.editors.code;

import deckline.content.asset.Project;
import deckline.content.game.GameFile;
import deckline.editors.code.area.SourceArea;
import deckline.editors.code.text.Flaw;
import deckline.editors.code.text.Source;
import deckline.editors.code.text.Vocabulary;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Controls;
import deckline.exporters.cart.CartBuilder;
import deckline.preview.session.DeckStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.util.Duration;

/** Keeps what is shown around the text up to date: the underlines, the margin, the tests and the line of advice below. */
final class Annotations {
    /** The deck gets its build first, and a word is not called wrong between two of its letters. */
    private static final Duration PAUSE = Duration.millis(250);

    private final EditorContext<GameFile> context;
    private final SourceArea text;
    private final String file;
    private final Margin margin;
    private final TestsPanel tests;
    private final Job job;
    private final PauseTransition pause = new PauseTransition(PAUSE);
    private final BooleanProperty unused = new SimpleBooleanProperty();
    private final Label advice = Controls.label("", "small");
    private final Label position = Controls.label("", "muted", "small");
    private Optional<Insight> insight = Optional.empty();
    private Costs costs = Costs.NONE;
    private boolean current;

    Annotations(EditorContext<GameFile> context, SourceArea text) {
        this.context = context;
        this.text = text;
        file = GameFile.fileOf(context.ref());
        margin = new Margin(text.area());
        tests = new TestsPanel(context, this::showMargin);
        job = context.job("Reading the Lisp");
        context.bench().deck().giveWay(pause, this::study);
        context.project().addListener((value, before, now) -> {
            current = false;
            job.cancel();
            pause.playFromStart();
        });
        context.showing().addListener((value, before, shown) -> {
            pause.stop();
            if (shown) {
                study();
            }
        });
        context.problems().addListener((value, before, now) -> underline());
        context.bench()
                .deck()
                .session()
                .statusProperty()
                .map(DeckStatus::profile)
                .when(context.showing())
                .addListener((value, before, now) -> showMargin());
        text.sourceProperty().subscribe(source -> showMargin());
        text.area().caretPositionProperty().subscribe(caret -> advise());
    }

    TestsPanel tests() {
        return tests;
    }

    /** Whether the game is linked without reading this file. */
    ObservableValue<Boolean> unused() {
        return unused;
    }

    Node statusLine() {
        advice.setId("code-advice");
        position.setMinWidth(Region.USE_PREF_SIZE);
        return Controls.styled(Controls.row(advice, Controls.spacer(), position), "code-status");
    }

    void stop() {
        pause.stop();
    }

    private void study() {
        tests.run();
        if (text.source().language() == Source.Language.JSON) {
            current = true;
            underline();
            return;
        }
        Project project = context.project().getValue();
        CartBuilder builder = context.bench().deck().builder();
        job.start(
                progress -> {
                    Insight found = Insight.of(builder, project, context.ref());
                    progress.publish(() -> show(found, project));
                    return Costs.of(builder, found.game(), file);
                },
                linked -> {
                    costs = linked.orElse(costs);
                    showMargin();
                });
    }

    private void show(Insight found, Project project) {
        insight = Optional.of(found);
        current = true;
        unused.set(!found.texts().containsKey(file)
                && found.outline().problems().isEmpty()
                && project.find(context.ref()).isPresent());
        underline();
    }

    /** The linker's mistakes, which have columns, and the rest of the file's problems, which have only lines. */
    private void underline() {
        if (!current) {
            return;
        }
        Source source = text.source();
        List<Flaw> flaws = new ArrayList<>();
        insight.stream()
                .flatMap(found -> found.outline().problems().stream())
                .filter(problem -> problem.file().equals(file))
                .forEach(problem ->
                        flaws.add(Flaw.at(source, problem.line(), problem.column(), problem.message(), true)));
        List<String> told = flaws.stream().map(Flaw::message).toList();
        context.problems().getValue().stream()
                .filter(problem -> GameFile.line(problem.pointer()) > 0 && !told.contains(problem.message()))
                .forEach(problem -> flaws.add(
                        Flaw.at(source, GameFile.line(problem.pointer()), 0, problem.message(), problem.isError())));
        text.annotate(insight.map(Insight::vocabulary).orElse(Vocabulary.BARE), flaws);
        showMargin();
        advise();
    }

    private void showMargin() {
        margin.show(
                text.source(),
                costs.inWords(context.bench().deck().session().status().profile()),
                text.flaws(),
                current ? tests.passedHere() : List.of());
    }

    /** The problem on the caret's line, or else how to call the function whose call the caret is in. */
    private void advise() {
        Source source = text.source();
        int line = source.lineOf(text.caret());
        position.setText("Line " + (line + 1) + ", column " + (text.caret() - source.lineStart(line) + 1));
        Optional<Flaw> flaw = text.flaws().stream()
                .filter(each -> source.lineOf(each.start()) == line)
                .findFirst();
        advice.setGraphic(flaw.map(each -> Controls.severity(each.error())).orElse(null));
        advice.setText(flaw.map(Flaw::message)
                .or(() -> source.listAround(text.caret())
                        .map(source::operator)
                        .flatMap(text.vocabulary()::find)
                        .filter(name -> !name.parameters().isEmpty())
                        .map(Vocabulary.Name::usage))
                .orElse(""));
    }
}
