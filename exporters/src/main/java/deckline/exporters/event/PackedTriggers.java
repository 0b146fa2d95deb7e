package deckline.exporters.event;

import static java.util.Objects.requireNonNull;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.event.MissionTrigger;
import deckline.content.event.Signals;
import deckline.content.event.Triggered;
import deckline.content.game.Definition;
import deckline.content.game.Figures;
import deckline.content.grammar.Authored;
import deckline.content.grammar.Cue;
import deckline.content.grammar.Grammar;
import deckline.content.machine.Machine;
import deckline.linker.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Some missions' triggers, as lib/triggers.lsp reads them. What is in error is left out. */
public final class PackedTriggers {
    public static final String DATA = "*triggers*";
    static final int FIELDS_AT = 2;

    private final Figures game;
    private final Signals signals;
    private final Optional<Machine> machine;
    private final Script script;
    private final Phrases phrases;

    private PackedTriggers(Figures game, Grammar grammar, Optional<Machine> machine, int missions) {
        this.game = game;
        this.machine = machine;
        signals = game.signals();
        script = new Script("the missions' triggers", 1 + missions);
        script.set(0, 0, missions);
        phrases = new Phrases(script, new Authored(grammar, signals));
    }

    public static PackedTriggers of(Project project, Cart cart) {
        PackedTriggers packed = new PackedTriggers(
                cart.rules(project).figures(),
                grammarOf(project, cart),
                machineOf(project, cart),
                cart.missions().size());
        for (int index = 0; index < cart.missions().size(); index++) {
            AssetRef ref = cart.mission(cart.missions().get(index));
            if (project.find(ref).orElse(null) instanceof Triggered mission) {
                packed.add(index, ref, mission.triggers());
            }
        }
        return packed;
    }

    /** For a game's rules to run with no deck: the triggers that change play in one mission, which is number 0. */
    public static Data inPlay(Figures game, Triggered mission) {
        PackedTriggers packed = new PackedTriggers(game, Grammar.empty(), Optional.empty(), 1);
        packed.add(0, AssetRef.of(mission.getClass(), "mission"), MissionTrigger.inPlay(mission.triggers()));
        return packed.data();
    }

    /** The cart's grammar, or an empty one. */
    public static Grammar grammarOf(Project project, Cart cart) {
        return Optional.ofNullable(cart.grammar())
                .flatMap(id -> project.find(Grammar.class, id))
                .orElseGet(Grammar::empty);
    }

    public static Optional<Machine> machineOf(Project project, Cart cart) {
        return Optional.ofNullable(cart.machine()).flatMap(id -> project.find(Machine.class, id));
    }

    public Data data() {
        return script.data();
    }

    /** By the place of each speech. */
    public Map<Integer, Phrases.Source> sources() {
        return phrases.sources();
    }

    private void add(int mission, AssetRef ref, List<MissionTrigger> triggers) {
        Map<Integer, List<Script.Rule>> awaited = new TreeMap<>();
        int changing = 0;
        for (int index = 0; index < Math.min(triggers.size(), MissionTrigger.MOST); index++) {
            MissionTrigger trigger = triggers.get(index);
            Optional<List<Script.Test>> tests = Script.tests(trigger.when(), signals);
            int bit = trigger.changesPlay() ? changing++ : index;
            if (tests.isEmpty() || (trigger.changesPlay() && changing > MissionTrigger.MOST_THAT_CHANGE_PLAY)) {
                continue;
            }
            Phrases.Source source = new Phrases.Source(ref, Triggered.POINTER + "/" + index + "/say");
            Script.Rule rule = new Script.Rule(tests.get(), write(trigger, bit, source));
            List<String> events = signals.eventNames();
            for (int event = 0; event < events.size(); event++) {
                if (Script.awaits(trigger, events.get(event))) {
                    awaited.computeIfAbsent(
                                    event + (trigger.changesPlay() ? events.size() : 0), none -> new ArrayList<>())
                            .add(rule);
                }
            }
        }
        if (!awaited.isEmpty()) {
            Map<Integer, Integer> places = new TreeMap<>();
            awaited.forEach((slot, rules) -> places.put(slot, script.rules(rules)));
            script.set(0, 1 + mission, script.place());
            script.word(places.size());
            places.forEach((slot, place) -> script.word(2 * slot).word(place));
        }
    }

    private int write(MissionTrigger trigger, int bit, Phrases.Source source) {
        int hint = trigger.hint().isBlank() ? 0 : phrases.phrase(trigger.hint());
        Cue cue = Cue.of(trigger.say(), 0);
        int speech = cue.spoken() == 0 ? 0 : phrases.speech(cue, source);
        int music = Optional.ofNullable(trigger.music())
                .flatMap(id -> machine.filter(Machine::isPlayable).map(found -> found.indexOf(id)))
                .orElse(-1);
        List<String> actions = List.copyOf(game.definition().actions().keySet());
        List<MissionTrigger.Deed> deeds = trigger.deeds().stream()
                .filter(deed -> actions.contains(deed.action()))
                .limit(MissionTrigger.MOST_DEEDS)
                .toList();
        int place = script.place();
        script.bytes(bit / Byte.SIZE, trigger.once() ? 1 << (bit % Byte.SIZE) : 0, music + 1)
                .word(hint)
                .word(speech)
                .bytes(deeds.size());
        for (MissionTrigger.Deed deed : deeds) {
            Map<String, Definition.Column> fields = requireNonNull(
                            game.definition().actions().get(deed.action()))
                    .fields();
            script.bytes(FIELDS_AT + 2 * fields.size(), actions.indexOf(deed.action()));
            fields.forEach((key, field) -> script.word(game.number(field, game.value(deed.fields(), key, field))));
        }
        return place;
    }
}
