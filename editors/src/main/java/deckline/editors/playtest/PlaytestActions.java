package deckline.editors.playtest;

import deckline.content.asset.Project;
import deckline.content.replay.Replay;
import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.editors.replay.RunSaver;
import deckline.exporters.playtest.Attempt;
import deckline.exporters.replay.Replayer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.stage.FileChooser.ExtensionFilter;
import org.kordamp.ikonli.feather.Feather;

/** What can be done with playtests, from the menus and from the panel. */
record PlaytestActions(Workbench bench, PlaytestModel model) {
    static final String TITLE = "Playtests";

    List<Action> all() {
        return Stream.of(
                        List.of(Action.of("Show the playtests", () -> bench.showPanel(TITLE)), bringIn()),
                        onTheRun(),
                        List.of(Action.of("Take back the last import or removal of runs", model::takeBack)
                                .when(model.canTakeBack())))
                .flatMap(List::stream)
                .map(action -> action.in(TITLE))
                .toList();
    }

    List<Action> onTheRun() {
        return List.of(
                watch(),
                keep(),
                onChosen(
                        "Remove the tester's run",
                        entry -> model.remove(
                                entry.attempt().run()::equals,
                                "a run by " + entry.attempt().tester())),
                onChosen(
                        "Remove all of the tester's runs",
                        entry -> model.remove(
                                run -> run.tester().equals(entry.attempt().run().tester()),
                                "the runs by " + entry.attempt().tester())));
    }

    Action bringIn() {
        return Action.of(
                        "Import playtests…",
                        () -> bringIn(FileDialogs.openMany(
                                bench.window(), "Import playtests", new ExtensionFilter("Playtest files", "*.json"))))
                .icon(Feather.DOWNLOAD);
    }

    void bringIn(List<Path> files) {
        if (!files.isEmpty()) {
            bench.showPanel(TITLE);
            model.add(files);
        }
    }

    Action watch() {
        return onChosen("Watch the tester's run", this::watch).icon(Feather.PLAY);
    }

    Action keep() {
        return onChosen("Keep the tester's run as a replay", this::keep).icon(Feather.FILM);
    }

    private Action onChosen(String label, Consumer<Entry> body) {
        return Action.of(label, () -> model.chosen().get().ifPresent(body))
                .when(model.chosen().map(Optional::isPresent));
    }

    private void watch(Entry entry) {
        Attempt attempt = entry.attempt();
        Replay replay = attempt.replay("");
        bench.deck()
                .watch(
                        new Playback.Request(
                                replay.cart(),
                                Optional.ofNullable(replay.mission())
                                        .map(attempt.cart().cart()::mission)
                                        .orElse(null),
                                replay.launch(0),
                                replay.inputs()),
                        entry.watchFrom());
        bench.keysToDeck();
        bench.say("Watching " + attempt.tester() + "'s run"
                + (attempt.today().words().isEmpty()
                        ? ""
                        : " on today's cart (" + attempt.today().words() + ")"));
    }

    private void keep(Entry entry) {
        Project project = bench.project().getValue();
        Replayer replayer = new Replayer(bench.deck().builder(), project);
        bench.background()
                .job("Recording the run")
                .start(progress -> entry.attempt().kept(project, replayer), replay -> RunSaver.add(bench, replay));
    }
}
