package deckline.exporters.replay;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.replay.Replay;
import deckline.exporters.check.Checking;
import deckline.exporters.check.Findings;
import deckline.exporters.check.ProjectCheck;
import deckline.exporters.replay.Rerun.Divergence;
import java.util.ArrayList;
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
    public Findings run(Checking checking) {
        Project project = checking.project();
        Replayer replayer = new Replayer(checking.builder(), project);
        List<String> saved = List.copyOf(project.all(Replay.class).keySet());
        List<String> sound = saved.stream()
                .filter(id ->
                        Replayer.obstacle(project, id, checking::problemsIn).isEmpty())
                .filter(id -> checking.links(
                        project.get(Cart.class, project.get(Replay.class, id).cart())
                                .game()))
                .toList();
        List<Optional<Divergence>> found = checking.each(sound, id -> {
            Replay replay = project.get(Replay.class, id);
            return checking
                    .remember(
                            List.of(Replay.class, id),
                            replayer.inputs(replay),
                            Divergence.class,
                            () -> replayer.run(replay, deck -> checking.onCancel(deck::cancel)).divergence().stream()
                                    .toList())
                    .stream()
                    .findFirst();
        });
        List<Verdict> verdicts = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        for (int i = 0; i < sound.size(); i++) {
            String id = sound.get(i);
            verdicts.add(found.get(i)
                    .map(at -> new Verdict(id, false, at.key(), at.message()))
                    .orElse(new Verdict(id, true, null, null)));
            found.get(i).ifPresent(at -> problems.add(at.problem(AssetRef.of(Replay.class, id))));
        }
        String skipped = saved.size() == sound.size()
                ? ""
                : "; " + (saved.size() - sound.size()) + " not run, because of errors";
        String summary =
                "replays: " + (sound.size() - problems.size()) + " of " + sound.size() + " end as saved" + skipped;
        return new Findings(problems, saved.isEmpty() ? List.of() : List.of(summary), verdicts);
    }
}
