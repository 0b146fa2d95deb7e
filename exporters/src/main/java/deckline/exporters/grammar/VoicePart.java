package deckline.exporters.grammar;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.game.Signals;
import deckline.content.grammar.Cue;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.Moment;
import deckline.engine.cipher.Beat;
import deckline.engine.cipher.BlockForms;
import deckline.engine.display.CodePage;
import deckline.engine.form.Form;
import deckline.engine.form.Keywords;
import deckline.engine.lisp.eval.Arena;
import deckline.exporters.cart.CartPart;
import deckline.exporters.cart.LastPacking;
import deckline.exporters.cart.Need;
import deckline.linker.Data;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Gives lib/voice.lsp the cart's grammar, and what to do at each of the game's events and moments. */
@AutoService(CartPart.class)
public final class VoicePart implements CartPart {
    private final LastPacking last = new LastPacking();

    @Override
    public String subject() {
        return "grammar";
    }

    @Override
    public Map<String, Form> constants(Game game) {
        return Map.of(
                "VOICE-BEATS",
                        symbols(Arrays.stream(Beat.values()).map(Keywords::of).toList()),
                "VOICE-EVENTS", symbols(game.signals().voiceEvents()),
                "VOICE-MOMENTS", symbols(game.signals().voiceMoments()));
    }

    @Override
    public Map<String, Data> data(Project project, Cart cart) {
        String id = cart.grammar();
        Signals signals = cart.rules(project).signals();
        if (id == null) {
            return data(List.of(), Map.of(), signals);
        }
        Grammar grammar = project.get(Grammar.class, id);
        return last.orPack(cart.rules(project), List.of(grammar), () -> data(grammar, signals));
    }

    static Map<String, Data> data(Grammar grammar, Signals signals) {
        return data(Handover.blocks(grammar), grammar.moments(), signals);
    }

    /** The deck never frees a name, so each of the grammar's is kept. A block or a line is read, used and dropped. */
    @Override
    public List<Need> needs(Project project, Cart cart) {
        String id = cart.grammar();
        Grammar grammar = id == null ? null : project.get(Grammar.class, id);
        List<Form> blocks = grammar == null ? List.of() : Handover.blocks(grammar);
        List<Form> cues = cues(
                grammar == null ? Map.of() : grammar.moments(),
                cart.rules(project).signals());
        Set<String> names = new HashSet<>();
        Stream.concat(blocks.stream(), cues.stream()).forEach(form -> addNames(form, names));
        String what = id == null ? "the game's voice events" : "the grammar " + id;
        return List.of(
                new Need(
                        Need.Stay.KEPT,
                        names.stream().mapToInt(Arena::objectsOfName).sum(),
                        what,
                        names.size(),
                        "names"),
                new Need(Need.Stay.STARTING, largest(blocks), what, 0, ""),
                new Need(Need.Stay.PASSING, largest(cues), "the longest moment of " + what, 0, ""));
    }

    private static void addNames(Form form, Set<String> names) {
        if (form instanceof Form.Sym symbol) {
            names.add(symbol.name());
        } else if (form instanceof Form.Seq list) {
            list.items().forEach(item -> addNames(item, names));
        }
    }

    private static int largest(List<Form> forms) {
        return (int) Math.ceil(forms.stream().mapToDouble(Handover::cost).max().orElse(0));
    }

    private static Map<String, Data> data(List<Form> blocks, Map<String, Moment> moments, Signals signals) {
        return Map.of(
                "*voice-blocks*", Data.of(blocks.stream().map(Data::form).toList()),
                "*voice-cues*",
                        Data.of(cues(moments, signals).stream().map(Data::form).toList()));
    }

    private static List<Form> cues(Map<String, Moment> moments, Signals signals) {
        List<Form> cues = new ArrayList<>();
        for (String event : signals.voiceEvents()) {
            // A name that is both an event and a moment would otherwise say its lines twice.
            boolean ownMoment = signals.voiceMoments().contains(event);
            cues.add(packed(Cue.ofEvent(event, ownMoment ? Moment.NONE : moments.getOrDefault(event, Moment.NONE))));
        }
        for (String name : signals.voiceMoments()) {
            cues.add(packed(Cue.ofMoment(name, moments.getOrDefault(name, Moment.NONE))));
        }
        return cues;
    }

    private static Form packed(Cue cue) {
        String type = cue.eventType();
        List<Form> forms = new ArrayList<>();
        forms.add(type == null ? Form.NIL : BlockForms.keyword(type));
        forms.add(Form.num(cue.emits()));
        cue.lines().forEach(line -> forms.add(Form.str(CodePage.encode(line))));
        return Form.list(forms);
    }

    private static Form symbols(List<String> names) {
        return Form.list(names.stream().map(Form::sym).toList());
    }
}
