package deckline.exporters.replay;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.replay.Replay;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.check.Findings;
import deckline.exporters.check.ProjectCheck;
import java.util.List;
import java.util.Optional;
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
    public Findings run(CartBuilder builder, Project project, List<String> carts, boolean full) {
        Replayer replayer = new Replayer(builder, project);
        List<Verdict> verdicts = project.all(Replay.class).entrySet().stream()
                .filter(entry -> carts.contains(entry.getValue().cart()) && isSound(project, entry.getKey()))
                .toList()
                .parallelStream()
                .map(entry ->
                        verdict(entry.getKey(), replayer.run(entry.getValue()).divergence()))
                .toList();
        List<Problem> problems = verdicts.stream()
                .filter(verdict -> !verdict.passed())
                .map(verdict -> Problem.error(
                        AssetRef.of(Replay.class, verdict.replay()), "/keys", String.valueOf(verdict.message())))
                .toList();
        int saved = project.all(Replay.class).size();
        String skipped =
                saved == verdicts.size() ? "" : "; " + (saved - verdicts.size()) + " not run, because of errors";
        String summary = "replays: " + (verdicts.size() - problems.size()) + " of " + verdicts.size() + " end as saved"
                + skipped;
        return new Findings(problems, saved == 0 ? List.of() : List.of(summary), verdicts);
    }

    /** The cart is known to be sound, which leaves the replay itself and a mission that the cart may not list. */
    private static boolean isSound(Project project, String id) {
        AssetRef replay = AssetRef.of(Replay.class, id);
        return Validation.of(project, replay).stream().noneMatch(Problem::isError)
                && project.references(replay).stream()
                        .filter(reference -> reference.pointer().equals("/mission"))
                        .flatMap(mission -> Validation.of(project, mission.target()).stream())
                        .noneMatch(Problem::isError);
    }

    private static Verdict verdict(String id, Optional<Rerun.Divergence> divergence) {
        return divergence
                .map(found -> new Verdict(id, false, found.key(), found.message()))
                .orElse(new Verdict(id, true, null, null));
    }
}
