package deckline.editors.replay;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.game.GameFile;
import deckline.content.game.GameFolder;
import deckline.editors.kit.bench.Extension;
import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.engine.display.Phosphor;
import deckline.engine.symbols.Place;
import deckline.exporters.check.Checking;
import deckline.exporters.picture.Film;
import deckline.exporters.picture.Gif;
import deckline.exporters.picture.Png;
import deckline.exporters.picture.Still;
import deckline.exporters.replay.ReplayCheck;
import deckline.preview.instruments.ConsolePanel;
import deckline.preview.instruments.ProfilerPanel;
import deckline.preview.instruments.StatePanel;
import deckline.preview.session.CartImage;
import deckline.preview.session.DeckSession;
import deckline.preview.session.Timeline;
import java.util.List;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;

/** The deck's instruments, and the menu items that step through a run and save it. */
@AutoService(Extension.class)
public final class TimeTravelExtension implements Extension {
    @Override
    public List<Panel> panels(Workbench bench) {
        DeckSession session = bench.deck().session();
        return List.of(
                new Panel("State", () -> new StatePanel(session)),
                new Panel("Console", () -> new ConsolePanel(session)),
                new Panel(
                        "Profile",
                        () -> new ProfilerPanel(session, place -> showSource(bench, place.file(), place.line()))));
    }

    /** A cart from a file has no source in the project, and nothing happens. */
    private static void showSource(Workbench bench, String file, int line) {
        Project project = bench.project().getValue();
        bench.deck()
                .request()
                .getValue()
                .flatMap(run -> project.find(Cart.class, run.cartId()))
                .filter(cart -> !file.isEmpty()
                        && GameFolder.of(project, cart.game()).read(file).isPresent())
                .ifPresent(cart -> bench.open(GameFile.ref(cart.game(), file), GameFile.pointer(line)));
    }

    @Override
    public Map<Place, List<Action>> actions(Workbench bench) {
        DeckSession session = bench.deck().session();
        ObservableValue<Boolean> loaded = session.cartProperty().isNotNull();
        ObservableValue<Timeline> timeline = session.timelineProperty();
        Job replays = bench.background().job("Running replays");
        return Map.of(
                Place.DECK,
                List.of(
                        Action.of("Step back", () -> session.step(-1))
                                .icon(Feather.CHEVRON_LEFT)
                                .shortcut("F7")
                                .when(timeline.map(run -> run.position() > 0)),
                        Action.of("Step forward", () -> session.step(1))
                                .icon(Feather.CHEVRON_RIGHT)
                                .shortcut("F8")
                                .when(timeline.map(run -> !run.isAtEnd())),
                        RunSaver.action(bench),
                        Action.of("Run all replays", () -> runAll(bench, replays))
                                .icon(Feather.CHECK_CIRCLE),
                        Action.of("Renew replays from earlier rules", new Renewing(bench)::outdated)
                                .icon(Feather.REFRESH_CW),
                        Action.of("Save screenshot…", () -> saveScreenshot(bench, session, false))
                                .icon(Feather.CAMERA)
                                .shortcut("F12")
                                .when(loaded),
                        Action.of("Save run as GIF…", () -> saveFilm(bench, session, false))
                                .icon(Feather.VIDEO)
                                .when(loaded),
                        Action.of("Save screenshot with the OLED…", () -> saveScreenshot(bench, session, true))
                                .shortcut("Shortcut+F12")
                                .when(loaded),
                        Action.of("Save run as GIF with the OLED…", () -> saveFilm(bench, session, true))
                                .when(loaded)));
    }

    private static void runAll(Workbench bench, Job job) {
        Checking checking = bench.checker().begin(bench.project().getValue(), true);
        job.start(
                progress -> {
                    progress.onCancel(checking::cancel);
                    return new ReplayCheck().run(checking);
                },
                found -> bench.say(found.summary().stream()
                        .map(line -> "R" + line.substring(1) + (found.problems().isEmpty() ? "." : "; see Problems."))
                        .findFirst()
                        .orElse("The project has no replays.")));
    }

    private static void saveScreenshot(Workbench bench, DeckSession session, boolean withOled) {
        Still still = new Still(
                session.frameProperty().get(), withOled ? session.oledProperty().get() : null);
        Phosphor phosphor = session.phosphorProperty().get();
        FileDialogs.save(bench, "screenshot", "screen.png", progress -> Png.of(still, phosphor));
    }

    private static void saveFilm(Workbench bench, DeckSession session, boolean withOled) {
        CartImage cart = session.cart().orElseThrow();
        Timeline run = session.timeline();
        Phosphor phosphor = session.phosphorProperty().get();
        FileDialogs.save(bench, "GIF", "run.gif", progress -> {
            Film film = new Film(cart.container(), cart.profile(), run.launch(), withOled);
            progress.onCancel(film::cancel);
            return Gif.of(film.shoot(run.inputs()), phosphor);
        });
    }
}
