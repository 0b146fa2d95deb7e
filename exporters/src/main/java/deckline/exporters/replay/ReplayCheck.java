package deckline.exporters.replay;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.replay.Replay;
import deckline.exporters.check.Checking;
import deckline.exporters.check.Findings;
import deckline.exporters.check.ProjectCheck;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays every saved replay, and names the first key at which one diverges. */
@AutoService(ProjectCheck.class)
public final class ReplayCheck implements ProjectCheck {
    /** @param divergesAt the key, counted from 1 */
    public record Verdict(
            String replay,
            boolean passed,
            @Nullable Integer divergesAt,
            @Nullable String message) {}

    @Override
    public String name() {
        return "replays";
    }

    @Override
    public Findings run(Checking checking) {
        Project project = checking.project();
        Replayer replayer = new Replayer(checking.builder(), project);
        List<String> saved = List.copyOf(project.all(Replay.class).keySet());
        List<String> sound = saved.stream()
                .filter(id ->
                        Replayer.obstacle(project, id, checking::problemsIn).isEmpty())
                .toList();
        List<Verdict> verdicts = checking.each(sound, id -> {
            Replay replay = project.get(Replay.class, id);
            return checking.remember(
                    List.of(Replay.class, id),
                    replayer.inputs(replay),
                    () -> verdict(id, replayer.run(replay, deck -> checking.onCancel(deck::cancel))));
        });
        List<Problem> problems = verdicts.stream()
                .filter(verdict -> !verdict.passed())
                .map(verdict -> Problem.error(
                        AssetRef.of(Replay.class, verdict.replay()), "/keys", String.valueOf(verdict.message())))
                .toList();
        String skipped = saved.size() == sound.size()
                ? ""
                : "; " + (saved.size() - sound.size()) + " not run, because of errors";
        String summary =
                "replays: " + (sound.size() - problems.size()) + " of " + sound.size() + " end as saved" + skipped;
        return new Findings(problems, saved.isEmpty() ? List.of() : List.of(summary), verdicts);
    }

    private static Verdict verdict(String id, Rerun rerun) {
        return rerun.divergence()
                .map(found -> new Verdict(id, false, found.key(), found.message()))
                .orElse(new Verdict(id, true, null, null));
    }
}
