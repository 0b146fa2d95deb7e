package deckline.editors.replay;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.json.Spelling;
import deckline.content.replay.Replay;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.job.Job;
import deckline.engine.search.Interrupts;
import deckline.exporters.replay.Renewer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Renews replays in the background, as one undo step. */
final class Renewing {
    private final Workbench bench;
    private final Job job;

    Renewing(Workbench bench) {
        this.bench = bench;
        job = bench.background().job("Finding winning runs");
    }

    void outdated() {
        List<String> ids = Renewer.outdated(bench.project().getValue());
        if (ids.isEmpty()) {
            bench.say("Every replay was saved under its game's present rules.");
        } else {
            start(ids);
        }
    }

    void start(List<String> ids) {
        Project project = bench.project().getValue();
        Renewer renewer = new Renewer(bench.deck().builder(), project);
        job.start(
                progress -> {
                    List<Renewer.Renewal> renewals = new ArrayList<>();
                    for (String id : ids) {
                        Interrupts.checkpoint();
                        renewals.add(renewer.renew(id));
                        progress.report((double) renewals.size() / ids.size());
                    }
                    return renewals;
                },
                renewals -> keep(project, renewals));
    }

    /** A replay that was edited or deleted during the search stays as the designer left it. */
    private void keep(Project searched, List<Renewer.Renewal> renewals) {
        Project now = bench.project().getValue();
        Map<AssetRef, Optional<Asset>> changes = new HashMap<>();
        for (Renewer.Renewal renewal : renewals) {
            AssetRef ref = AssetRef.of(Replay.class, renewal.id());
            renewal.replay()
                    .filter(replay -> now.find(ref).equals(searched.find(ref)))
                    .ifPresent(replay -> changes.put(ref, Optional.of(replay)));
        }
        bench.edit(renewals.size() == 1 ? "Renew replay" : "Renew replays", null, project -> project.with(changes));
        String first = renewals.stream()
                .filter(renewal -> renewals.size() == 1 || renewal.replay().isEmpty())
                .findFirst()
                .map(renewal -> " " + renewal.id() + ": " + renewal.report() + ".")
                .orElse("");
        bench.say("Renewed " + changes.size() + " of " + Spelling.count(renewals.size(), "replay") + "." + first);
    }
}
