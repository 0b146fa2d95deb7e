package deckline.content.machine.rules;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Problems;
import deckline.content.asset.Project;
import deckline.content.cart.Game;
import deckline.content.event.Signals;
import deckline.content.machine.Machine;
import deckline.content.machine.Song;
import deckline.content.machine.State;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** PSG machines, in {@code audio/ID.psg.json}. */
@AutoService(AssetKind.class)
public final class MachineKind extends AssetKind<Machine> {
    private record Verdict(int clock, List<Problem> problems) {}

    /** Checking the voices compiles every track, and the whole project is checked after each edit. */
    private final Map<Machine, Verdict> verdicts = Collections.synchronizedMap(new WeakHashMap<>());

    public MachineKind() {
        super(Machine.class, "audio", "psg", "PSG machine");
    }

    /** The games of the carts that use a machine. */
    private static List<Game> gamesOf(Project project, String machineId) {
        return Game.ofCarts(project, cart -> machineId.equals(cart.machine()));
    }

    /** The events and values open to a machine: its games', or those of every game while no cart uses it. */
    public static Signals signals(Project project, String machineId) {
        return Game.signals(project, gamesOf(project, machineId));
    }

    /** The chip's clock on the project's deck. */
    public static int clock(Project project) {
        return project.profile().sound().clockHz();
    }

    @Override
    public Machine blank(String name) {
        return Template.of(name, List.of());
    }

    @Override
    public Machine blank(String name, Project project, String game) {
        return Template.of(
                name,
                Game.all(project).stream()
                        .filter(each -> each.id().equals(game))
                        .flatMap(each -> each.signals().events().stream())
                        .filter(event -> !event.aside())
                        .map(Signals.Event::name)
                        .toList());
    }

    @Override
    public void validate(Machine machine, Project project, Problems problems) {
        if (machine.states().size() > Machine.MAX_PARTS
                || machine.cues().size() > Machine.MAX_PARTS
                || machine.transitions().size() > 4 * Machine.MAX_PARTS) {
            problems.error(
                    "",
                    "a machine holds at most " + Machine.MAX_PARTS + " states, as many cues, and "
                            + 4 * Machine.MAX_PARTS + " transitions");
            return;
        } else if (machine.states().stream()
                .map(State::song)
                .anyMatch(song -> song != null
                        && Math.max(song.order().size(), song.patterns().size()) > Song.MOST_PLACES)) {
            problems.error(
                    "", "a song holds at most " + Song.MOST_PLACES + " patterns, and as many places in its order");
            return;
        }
        new TriggerRules(machine, project, problems).check();
        new GraphRules(machine, problems).check();
        for (Problem problem : voiceProblems(machine, clock(project), problems.asset())) {
            if (problem.isError()) {
                problems.error(problem.pointer(), problem.message());
            } else {
                problems.warning(problem.pointer(), problem.message());
            }
        }
    }

    private List<Problem> voiceProblems(Machine machine, int clock, AssetRef ref) {
        Verdict verdict = verdicts.get(machine);
        if (verdict == null || verdict.clock() != clock) {
            Problems found = new Problems(ref);
            new VoiceRules(machine, clock, found).check();
            verdict = new Verdict(clock, found.list());
            verdicts.put(machine, verdict);
        }
        return verdict.problems();
    }
}
