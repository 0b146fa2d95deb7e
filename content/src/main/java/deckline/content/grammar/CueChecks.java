package deckline.content.grammar;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problems;
import deckline.content.asset.Project;
import deckline.content.event.OccasionRules;
import deckline.content.event.Signals;
import deckline.content.json.Pointers;
import deckline.content.json.Spelling;
import java.util.List;

/** Event types and moments, against what the games that carry the grammar signal. */
final class CueChecks {
    private final Grammar grammar;
    private final Project project;
    private final Problems problems;
    private final Signals signals;
    private final boolean carried;
    private final Authored authored;

    CueChecks(Grammar grammar, Project project, Problems problems) {
        this.grammar = grammar;
        this.project = project;
        this.problems = problems;
        signals = GrammarKind.signals(project, problems.asset().id());
        carried = !GrammarKind.games(project, problems.asset().id()).isEmpty();
        authored = new Authored(grammar, signals);
    }

    void run() {
        List<String> remembered = signals.events().stream()
                .filter(event -> event.remembers() != null)
                .map(Signals.Event::name)
                .toList();
        grammar.eventTypes().keySet().forEach(name -> name(Pointers.of("eventTypes", name), "event", name, remembered));
        grammar.moments().forEach((name, moment) -> {
            String at = Pointers.of("moments", name);
            String subject = "moment " + Spelling.quote(name);
            name(at, "moment", name, signals.eventNames());
            if (moment.variants().size() > Moment.MAX_VARIANTS) {
                problems.error(
                        at,
                        subject + " has " + moment.variants().size() + " variants; the limit is "
                                + Moment.MAX_VARIANTS);
            } else {
                moment.takes().forEach((within, take) -> take(take, subject, at + within));
            }
        });
    }

    private void take(Moment.Variant take, String subject, String at) {
        if (take.lines().size() > Moment.MAX_LINES) {
            problems.error(
                    at + "/lines",
                    subject + " has " + take.lines().size() + " lines; a moment holds up to " + Moment.MAX_LINES);
            return;
        }
        for (int line = 0; line < take.lines().size(); line++) {
            authored.checkSpoken(take.lines().get(line), problems::warning, at + "/lines/" + line);
        }
        new OccasionRules(signals, problems).conditions(take.when(), "a variant of " + subject, at + "/when");
        String mission = take.mission();
        if (carried && mission != null) {
            List<String> missions = GrammarKind.missions(
                            project, problems.asset().id())
                    .stream()
                    .map(AssetRef::id)
                    .toList();
            if (!missions.contains(mission)) {
                problems.warning(
                        at + "/mission",
                        "no cart that carries this grammar has the mission " + Spelling.quote(mission)
                                + Spelling.advice(mission, missions));
            }
        }
    }

    private void name(String at, String kind, String name, List<String> signalled) {
        Symbols.misspelt(name).ifPresent(reason -> problems.error(at, reason));
        if (carried && !signalled.contains(name)) {
            problems.warning(
                    at,
                    "no cart that carries this grammar has the " + kind + " " + Spelling.quote(name)
                            + Spelling.advice(name, signalled));
        }
    }
}
