package deckline.exporters.grammar;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.event.Signals;
import deckline.content.grammar.Authored;
import deckline.content.grammar.Cue;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.Moment;
import deckline.content.json.Pointers;
import deckline.exporters.event.Phrases;
import deckline.exporters.event.Script;
import deckline.linker.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A cart's moments, as the script that lib/voice.lsp reads. Lines whose conditions are in error are left out. */
final class PackedMoments {
    static final String DATA = "*voice-script*";

    private final Cart cart;
    private final Signals signals;
    private final Script script;
    private final Phrases phrases;

    PackedMoments(Project project, Cart cart) {
        this.cart = cart;
        String id = cart.grammar();
        Grammar grammar = id == null ? Grammar.empty() : project.get(Grammar.class, id);
        signals = cart.rules(project).signals();
        script = new Script("the grammar's moments", signals.events().size());
        phrases = new Phrases(script, new Authored(grammar, signals));
        for (int number = 0; id != null && number < signals.events().size(); number++) {
            Signals.Event event = signals.events().get(number);
            Moment moment = grammar.moments().get(event.name());
            List<Script.Rule> rules = new ArrayList<>();
            if (moment != null) {
                moment.groups()
                        .forEach(group -> rule(id, event.name(), moment, group).ifPresent(rules::add));
            }
            if (event.remembers() != null) {
                rules.add(new Script.Rule(List.of(), 0));
            }
            script.set(0, number, script.rules(rules));
        }
    }

    Data data() {
        return script.data();
    }

    /** By the place of each speech. */
    Map<Integer, Phrases.Source> sources() {
        return phrases.sources();
    }

    private Optional<Script.Rule> rule(String grammar, String event, Moment moment, Moment.Group group) {
        List<Script.Test> tests = new ArrayList<>();
        if (group.mission() != null) {
            int index = cart.missions().indexOf(group.mission());
            if (index < 0) {
                return Optional.empty();
            }
            tests.addAll(Script.inMission(index));
        }
        return Script.tests(group.when(), signals).map(conditions -> {
            tests.addAll(conditions);
            return new Script.Rule(tests, remark(AssetRef.of(Grammar.class, grammar), event, moment, group));
        });
    }

    private int remark(AssetRef grammar, String event, Moment moment, Moment.Group group) {
        List<Integer> speeches = new ArrayList<>();
        group.turns()
                .forEach((at, lines) -> speeches.add(phrases.speech(
                        Cue.of(lines, moment.silence()),
                        new Phrases.Source(grammar, Pointers.of("moments", event) + at))));
        int type =
                Cue.type(event, moment).map(name -> phrases.phrase(":" + name)).orElse(0);
        int place = script.place();
        script.bytes(0, moment.rest(), 0, speeches.size()).word(type);
        speeches.forEach(script::word);
        return place;
    }
}
