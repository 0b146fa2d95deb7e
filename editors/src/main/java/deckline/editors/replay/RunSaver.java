package deckline.editors.replay;

import deckline.content.asset.AssetIds;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.BadInputException;
import deckline.content.replay.Replay;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.engine.deck.MissionResult;
import deckline.exporters.replay.Replayer;
import deckline.preview.session.Timeline;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.kordamp.ikonli.feather.Feather;

/** Turns the run on the deck into a replay. */
public final class RunSaver {
    private final Workbench bench;

    RunSaver(Workbench bench) {
        this.bench = bench;
    }

    public static Action action(Workbench bench) {
        return Action.of("Save run as replay", new RunSaver(bench)::save)
                .icon(Feather.FILM)
                .when(bench.deck().request().map(Optional::isPresent));
    }

    /** Adds the run to the project, and opens it. */
    void save() {
        Playback.Request request = request();
        Project project = bench.project().getValue();
        AssetRef played = request.mission() == null ? AssetRef.of(Cart.class, request.cartId()) : request.mission();
        capture(project.get(played).name() + " run", replay -> add(bench, replay));
    }

    /** Adds a replay to the project, and opens it. */
    public static void add(Workbench bench, Replay replay) {
        String id = AssetIds.suggest(bench.project().getValue(), AssetKind.of(Replay.class), replay.name());
        bench.edit("Save run as replay", null, now -> now.with(id, replay));
        bench.open(AssetRef.of(Replay.class, id), "");
    }

    /** The run is played again from nothing, so that what it expects is what {@code check} will find. */
    void capture(String name, Consumer<Replay> done) {
        Playback.Request request = request();
        AssetRef mission = request.mission();
        Timeline run = bench.deck().session().timeline();
        Replay replay =
                Replay.of(name, request.cartId(), mission == null ? null : mission.id(), run.launch(), run.inputs());
        MissionResult seen = bench.deck().session().status().result();
        Replayer replayer = new Replayer(bench.deck().builder(), bench.project().getValue());
        bench.background()
                .job("Recording the run")
                .start(progress -> replayer.run(replay, deck -> progress.onCancel(deck::cancel)), rerun -> {
                    done.accept(rerun.accepted());
                    if (!Objects.equals(rerun.result(), seen)) {
                        bench.say("Played from the start with nothing reused, the mission " + rerun.ending()
                                + ". That is what was saved.");
                    }
                });
    }

    private Playback.Request request() {
        return bench.deck()
                .request()
                .getValue()
                .orElseThrow(
                        () -> new BadInputException("play one of this project's carts first; there is no run to save"));
    }
}
