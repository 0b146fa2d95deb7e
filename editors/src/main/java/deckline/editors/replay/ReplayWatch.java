package deckline.editors.replay;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.json.Spelling;
import deckline.content.replay.Replay;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.job.Progress;
import deckline.exporters.replay.Replayer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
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
        Set<AssetRef> changed = now.changedSince(before);
        Set<String> changedIds = changed.stream().map(AssetRef::id).collect(Collectors.toSet());
        boolean newDeck = !before.profile().equals(now.profile());
        now.assets().forEach((ref, asset) -> {
            if (asset instanceof Replay replay
                    && (newDeck
                            || changed.contains(ref)
                            || (mentionsAny(replay, changedIds) && usesAny(now, ref, changed)))) {
                stale.add(ref.id());
            }
        });
        Predicate<String> gone = id -> now.find(Replay.class, id).isEmpty();
        stale.removeIf(gone);
        // A verdict on the project as it was is withdrawn at once.
        if (diverged.keySet().removeIf(id -> stale.contains(id) || gone.test(id))) {
            bench.report(this, List.copyOf(diverged.values()));
        }
        job.cancel();
        if (!stale.isEmpty()) {
            quiet.playFromStart();
        }
    }

    /** A quick first test, since every replay is asked at each edit. */
    private static boolean mentionsAny(Replay replay, Set<String> ids) {
        return ids.contains(replay.cart()) || ids.contains(replay.mission());
    }

    /** A replay depends on its cart and its own mission, and not on the cart's other missions, sound or voice. */
    private static boolean usesAny(Project project, AssetRef replay, Set<AssetRef> assets) {
        return project.references(replay).stream().anyMatch(used -> assets.contains(used.target()));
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
