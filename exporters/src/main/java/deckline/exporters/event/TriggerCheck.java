package deckline.exporters.event;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Problems;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.event.MissionTrigger;
import deckline.content.event.Triggered;
import deckline.content.grammar.Authored;
import deckline.content.grammar.Moment;
import deckline.content.json.Spelling;
import deckline.content.machine.Machine;
import deckline.exporters.check.Checking;
import deckline.exporters.check.Findings;
import deckline.exporters.check.ProjectCheck;
import deckline.linker.Target;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Checks each mission's triggers against the cart that carries it: its music, its grammar and its game's Lisp. */
@AutoService(ProjectCheck.class)
public final class TriggerCheck implements ProjectCheck {
    @Override
    public String name() {
        return "triggers";
    }

    @Override
    public boolean guardsExport() {
        return true;
    }

    @Override
    public Findings run(Checking checking) {
        Project project = checking.project();
        Set<Problem> found = new LinkedHashSet<>();
        Map<String, Integer> counts = new TreeMap<>();
        checking.carts().forEach((id, cart) -> {
            for (String mission : checking.links(cart.game()) ? cart.missions() : List.<String>of()) {
                AssetRef ref = cart.mission(mission);
                if (project.find(ref).orElse(null) instanceof Triggered played
                        && !played.triggers().isEmpty()) {
                    Problems problems = new Problems(ref);
                    check(checking, cart, played.triggers(), problems);
                    found.addAll(problems.list());
                    counts.merge(id, played.triggers().size(), Integer::sum);
                }
            }
        });
        return new Findings(List.copyOf(found), List.of(), counts);
    }

    private static void check(Checking checking, Cart cart, List<MissionTrigger> triggers, Problems problems) {
        Project project = checking.project();
        Game game = cart.rules(project);
        if (!checking.builder()
                .code(game, project.profile(), Target.CART)
                .needs()
                .contains(PackedTriggers.DATA)) {
            problems.warning(
                    Triggered.POINTER,
                    game.title()
                            + " never starts its triggers; have it include lib/triggers.lsp and call start-triggers");
        }
        Authored authored = new Authored(PackedTriggers.grammarOf(project, cart), game.signals());
        List<String> states =
                PackedTriggers.machineOf(project, cart).map(Machine::stateIds).orElse(List.of());
        for (int index = 0; index < Math.min(triggers.size(), MissionTrigger.MOST); index++) {
            MissionTrigger trigger = triggers.get(index);
            String at = Triggered.POINTER + "/" + index;
            authored.checkNames(trigger.hint(), problems::warning, at + "/hint");
            for (int line = 0; line < Math.min(trigger.say().size(), Moment.MAX_LINES); line++) {
                authored.checkSpoken(trigger.say().get(line), problems::warning, at + "/say/" + line);
            }
            if (trigger.say().size() > Moment.MAX_LINES) {
                problems.warning(at + "/say", "the voice says only the first " + Moment.MAX_LINES + " of these lines");
            }
            String music = trigger.music();
            if (music != null && !states.contains(music)) {
                problems.warning(
                        at + "/music",
                        "the cart " + Spelling.quote(cart.name()) + " has no music " + Spelling.quote(music)
                                + (states.isEmpty() ? "; give it a PSG machine" : Spelling.advice(music, states)));
            }
        }
    }
}
