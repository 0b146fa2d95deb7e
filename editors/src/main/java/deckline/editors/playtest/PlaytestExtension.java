package deckline.editors.playtest;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.game.Level;
import deckline.content.game.StockGame;
import deckline.editors.kit.bench.Extension;
import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.engine.symbols.Place;
import deckline.exporters.picture.MapPicture;
import deckline.exporters.playtest.PlaytestFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The Playtests panel and its actions, and a mission's picture. */
@AutoService(Extension.class)
public final class PlaytestExtension implements Extension {
    private static final double HEIGHT = 320;

    private @Nullable PlaytestActions actions;

    @Override
    public List<Panel> panels(Workbench bench) {
        PlaytestActions shared = shared(bench);
        return List.of(
                new Panel(PlaytestActions.TITLE, () -> new PlaytestsPanel(bench, shared.model(), shared), HEIGHT));
    }

    @Override
    public Map<Place, List<Action>> actions(Workbench bench) {
        ObservableValue<Boolean> isMission = bench.active()
                .map(active -> active.filter(ref -> ref.kind().type() == Level.class
                                || StockGame.all().stream()
                                        .anyMatch(game ->
                                                game.missionType() == ref.kind().type()))
                        .isPresent());
        return Map.of(
                Place.CART,
                shared(bench).all(),
                Place.FILE,
                List.of(Action.of("Save the mission as a picture…", () -> savePicture(bench))
                        .when(isMission)));
    }

    @Override
    public Optional<Intake> intake(Workbench bench) {
        return Optional.of(new Intake(PlaytestFile::isOne, shared(bench)::bringIn));
    }

    private static void savePicture(Workbench bench) {
        Project project = bench.project().getValue();
        bench.active()
                .getValue()
                .ifPresent(mission -> FileDialogs.save(
                        bench,
                        "mission's picture",
                        mission.id() + ".png",
                        progress -> MapPicture.png(project, mission, null)));
    }

    private PlaytestActions shared(Workbench bench) {
        if (actions == null) {
            actions = new PlaytestActions(bench, new PlaytestModel(bench));
        }
        return actions;
    }
}
