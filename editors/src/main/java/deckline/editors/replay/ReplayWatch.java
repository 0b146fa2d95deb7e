package deckline.editors.replay;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.json.Spelling;
import deckline.content.replay.Replay;
import deckline.editors.kit.Job;
import deckline.editors.kit.Progress;
import deckline.editors.kit.Workbench;
import deckline.exporters.replay.Replayer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javafx.animation.PauseTransition;
import javafx.util.Duration;

/** Answers "did my change break it?": after an edit, plays the replays that it could affect, and lists those that diverge. */
final class ReplayWatch {
    private static final Duration QUIET = Duration.millis(700);

    private final Workbench bench;
    private final Job job;
    private final PauseTransition quiet = new PauseTransition(QUIET);
    private final Set<String> stale = new TreeSet<>();
    private final Map<String, Problem> diverged = new TreeMap<>();

    ReplayWatch(Workbench bench) {
        this.bench = bench;
        job = bench.background().job("Running replays");
        quiet.setOnFinished(event -> run(() -> {}));
        bench.project().addListener((value, before, now) -> edited(before, now));
    }

    void runAll() {
        Set<String> all = bench.project().getValue().all(Replay.class).keySet();
        stale.addAll(all);
        run(() -> bench.say(
                diverged.isEmpty()
                        ? "No divergence in " + Spelling.count(all.size(), "replay") + "."
                        : diverged.size() + " of " + Spelling.count(all.size(), "replay")
                                + " diverged; see Problems."));
    }

    private void edited(Project before, Project now) {
        Map<String, Replay> replays = now.all(Replay.class);
        replays.forEach((id, replay) -> {
            if (isAffected(AssetRef.of(Replay.class, id), before, now)) {
                stale.add(id);
            }
        });
        stale.retainAll(replays.keySet());
        // A verdict on the project as it was is withdrawn at once.
        if (diverged.keySet().removeIf(id -> stale.contains(id) || !replays.containsKey(id))) {
            bench.report(this, List.copyOf(diverged.values()));
        }
        job.cancel();
        if (!stale.isEmpty()) {
            quiet.playFromStart();
        }
    }

    /** A replay depends on its cart and its own mission, and not on the cart's other missions, sound or voice. */
    private static boolean isAffected(AssetRef replay, Project before, Project now) {
        return !before.find(replay).equals(now.find(replay))
                || !before.profile().equals(now.profile())
                || now.references(replay).stream()
                        .anyMatch(used -> !before.find(used.target()).equals(now.find(used.target())));
    }

    private void run(Runnable then) {
        Project project = bench.project().getValue();
        List<String> ids = new ArrayList<>(stale);
        Replayer replayer = new Replayer(bench.deck().builder(), project);
        job.start(progress -> divergences(project, replayer, ids, progress), found -> {
            ids.forEach(stale::remove);
            ids.forEach(diverged::remove);
            diverged.putAll(found);
            bench.report(this, List.copyOf(diverged.values()));
            then.run();
        });
    }

    private static Map<String, Problem> divergences(
            Project project, Replayer replayer, List<String> ids, Progress progress) {
        Map<String, Problem> found = new HashMap<>();
        for (int done = 0; done < ids.size() && !progress.cancelled(); done++) {
            String id = ids.get(done);
            progress.report((double) done / ids.size());
            if (Replayer.obstacle(project, id).isEmpty()) {
                replayer.run(project.get(Replay.class, id), deck -> progress.onCancel(deck::cancel))
                        .divergence()
                        .ifPresent(at ->
                                found.put(id, Problem.error(AssetRef.of(Replay.class, id), "/keys", at.message())));
            }
        }
        return found;
    }
}
