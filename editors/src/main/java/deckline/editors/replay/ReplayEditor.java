package deckline.editors.replay;

import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.json.BadInputException;
import deckline.content.replay.Replay;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Inspector;
import deckline.editors.kit.look.Labels;
import deckline.engine.deck.MissionResult.Outcome;
import deckline.exporters.replay.Replayer;
import deckline.exporters.replay.Rerun;
import deckline.exporters.replay.Rerun.Divergence;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import org.kordamp.ikonli.feather.Feather;

/** A replay's keys, and whether it still ends as it was saved. */
final class ReplayEditor implements Editor {
    private final EditorContext<Replay> context;
    private final Job job;
    private final ObjectProperty<Optional<Rerun>> rerun = new SimpleObjectProperty<>(Optional.empty());
    private final Label verdict = Controls.paragraph("");
    private final KeyStrip keys = new KeyStrip(this::goTo);
    private final Action watch;
    private final Action take;
    private final Action accept;
    private final Action renew;

    ReplayEditor(EditorContext<Replay> context) {
        this.context = context;
        job = context.job("Running the replay");
        watch = Action.of("Watch on the deck", () -> context.bench().deck().watch(request(Integer.MAX_VALUE)))
                .icon(Feather.PLAY)
                .shortcut("F5");
        take = Action.of("Take the deck's run", this::takeRun)
                .icon(Feather.DOWNLOAD)
                .when(context.bench().deck().request().map(Optional::isPresent));
        Renewing renewing = new Renewing(context.bench());
        renew = Action.of(
                        "Find a new winning run",
                        () -> renewing.start(List.of(context.ref().id())))
                .icon(Feather.REFRESH_CW)
                .when(rerun.map(run -> run.filter(
                                it -> it.divergence().isPresent() && it.replay().outcome() == Outcome.COMPLETE)
                        .isPresent()));
        accept = Action.of("Expect this result", this::acceptResult)
                .icon(Feather.CHECK)
                .when(rerun.map(run -> run.filter(
                                it -> it.fault() == null && !it.accepted().equals(it.replay()))
                        .isPresent()));
    }

    @Override
    public Node view() {
        verdict.setId("replay-verdict");
        verdict.setPadding(new Insets(12));
        verdict.setGraphicTextGap(8);
        BorderPane run = new BorderPane(keys);
        run.setTop(verdict);
        BorderPane view = new BorderPane(run);
        view.setTop(Controls.tools(watch.button(), take.button(), accept.button(), renew.button()));
        view.setRight(inspector());
        context.project().subscribe(this::run);
        return view;
    }

    @Override
    public List<Action> actions() {
        return List.of(watch, take, accept, renew);
    }

    private Inspector inspector() {
        Fields start = context.fields("Start");
        start.text("Name", "name");
        start.choice(
                "Cart",
                "cart",
                () -> project().ids(AssetKind.of(Cart.class)),
                id -> Labels.of(project(), AssetRef.of(Cart.class, id)));
        start.choice(
                        "Mission",
                        "mission",
                        () -> missionKind().map(project()::ids).orElse(List.of()),
                        id -> missionKind()
                                .map(kind -> Labels.of(project(), new AssetRef(kind, id)))
                                .orElse(id))
                .unset("Mission board");
        start.number("Seed", "seed");
        start.number("Reputation", "reputation");
        start.number("Credits", "credits");
        start.lines("Keys", "keys");
        Fields end = context.fields("Expected end");
        end.choice("Outcome", "outcome").unset("Still playing");
        end.number("Payout", "payout").unset("Any");
        return new Inspector(start, end);
    }

    private void run(Project project) {
        Replay replay = context.get();
        String id = context.ref().id();
        Replayer replayer = new Replayer(context.bench().deck().builder(), project);
        rerun.set(Optional.empty());
        say(Controls.icon(Feather.CLOCK), "Running the replay…");
        job.start(
                progress -> {
                    Optional<Problem> obstacle = Replayer.obstacle(project, id);
                    if (obstacle.isPresent()) {
                        throw new BadInputException("It cannot be run until this is mended: " + obstacle.get());
                    }
                    return replayer.run(replay, deck -> progress.onCancel(deck::cancel));
                },
                this::show,
                failure -> say(Controls.severity(true), String.valueOf(failure.getMessage())));
    }

    private void show(Rerun result) {
        rerun.set(Optional.of(result));
        Optional<Divergence> divergence = result.divergence();
        keys.show(result.replay().inputs(), divergence.map(Divergence::key).orElse(0));
        divergence.ifPresentOrElse(
                found -> say(
                        Controls.severity(!found.excused()),
                        "T" + found.message().substring(1) + "."),
                () -> say(
                        Controls.icon(Feather.CHECK_CIRCLE, "good"),
                        "As expected, the mission " + result.ending() + "."));
    }

    private void say(Node icon, String text) {
        verdict.setGraphic(icon);
        verdict.setText(text);
    }

    private void goTo(int played) {
        context.bench().deck().play(request(played));
    }

    private Playback.Request request(int mostKeys) {
        Replayer.obstacle(project(), context.ref().id()).ifPresent(problem -> {
            throw new BadInputException(problem.toString());
        });
        Replay replay = context.get();
        AssetRef mission = Optional.ofNullable(replay.mission())
                .flatMap(id -> missionKind().map(kind -> new AssetRef(kind, id)))
                .orElse(null);
        return new Playback.Request(
                replay.cart(),
                mission,
                replay.launch(0),
                replay.inputs().stream().limit(mostKeys).toList());
    }

    private void takeRun() {
        new RunSaver(context.bench())
                .capture(context.get().name(), taken -> context.edit("Take the deck's run", old -> taken));
    }

    private void acceptResult() {
        rerun.get().ifPresent(result -> context.edit("Expect this result", old -> result.accepted()));
    }

    private Optional<AssetKind<?>> missionKind() {
        return project()
                .find(Cart.class, context.get().cart())
                .flatMap(cart -> Game.withId(context.project().getValue(), cart.game()))
                .filter(Game::hasMissions)
                .map(game -> AssetKind.of(game.missionType()));
    }

    private Project project() {
        return context.project().getValue();
    }
}
