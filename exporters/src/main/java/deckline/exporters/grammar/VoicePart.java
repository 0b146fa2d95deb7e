package deckline.exporters.grammar;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.event.Signals;
import deckline.content.grammar.Cue;
import deckline.content.grammar.Grammar;
import deckline.engine.cipher.Beat;
import deckline.engine.cipher.BlockForms;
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
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Gives lib/voice.lsp the cart's grammar, and what to do at each of the game's events. */
@AutoService(CartPart.class)
public final class VoicePart implements CartPart {
    /** Four full lines with the pieces that they are joined from, a full silence, and the calls that say them. */
    private static final int SPEECH_OBJECTS = 150;

    private final LastPacking last = new LastPacking();

    @Override
    public String subject() {
        return "grammar";
    }

    @Override
    public Map<String, Form> constants(Game game) {
        return Map.of(
                "VOICE-BEATS",
                Form.list(Arrays.stream(Beat.values())
                        .map(Keywords::of)
                        .map(Form::sym)
                        .toList()),
                "VOICE-MEMORIES",
                Form.list(game.signals().events().stream()
                        .flatMap(event -> memory(event).stream())
                        .toList()));
    }

    private static Optional<Form> memory(Signals.Event event) {
        return Optional.ofNullable(event.remembers()).map(slots -> {
            List<Form> items = new ArrayList<>(List.of(Form.sym(event.name()), BlockForms.keyword(event.name())));
            slots.forEach(
                    (slot, value) -> items.addAll(List.of(BlockForms.keyword(Keywords.of(slot)), Form.sym(value))));
            return Form.list(items);
        });
    }

    @Override
    public Map<String, Data> data(Project project, Cart cart) {
        Optional<Grammar> grammar = grammarOf(project, cart);
        return last.orPack(
                cart.rules(project),
                Stream.<Object>concat(grammar.stream(), Stream.of(cart)).toList(),
                () -> Map.of(
                        "*voice-blocks*",
                        Data.of(blocks(grammar).stream().map(Data::form).toList()),
                        PackedMoments.DATA,
                        new PackedMoments(project, cart).data()));
    }

    private static Optional<Grammar> grammarOf(Project project, Cart cart) {
        return Optional.ofNullable(cart.grammar()).map(id -> project.get(Grammar.class, id));
    }

    private static List<Form> blocks(Optional<Grammar> grammar) {
        return grammar.map(Handover::blocks).orElse(List.of());
    }

    /** The deck never frees a name, so each of the grammar's is kept. A block or a line is read, used and dropped. */
    @Override
    public List<Need> needs(Project project, Cart cart) {
        String id = cart.grammar();
        Optional<Grammar> grammar = grammarOf(project, cart);
        List<Form> blocks = blocks(grammar);
        Set<String> names = new HashSet<>();
        blocks.forEach(form -> addNames(form, names));
        grammar.ifPresent(found -> found.moments()
                .forEach((name, moment) ->
                        Cue.type(name, moment).ifPresent(type -> addNames(BlockForms.keyword(type), names))));
        // The types of the game's own events are in its code already.
        cart.rules(project).signals().events().stream()
                .filter(event -> event.remembers() != null)
                .forEach(event -> names.remove(":" + event.name()));
        String what = id == null ? "the game's voice events" : "the grammar " + id;
        return List.of(
                new Need(
                        Need.Stay.KEPT,
                        names.stream().mapToInt(Arena::objectsOfName).sum(),
                        what,
                        names.size(),
                        "names"),
                new Need(Need.Stay.STARTING, largest(blocks), what, 0, ""),
                new Need(Need.Stay.PASSING, SPEECH_OBJECTS, "a moment of " + what, 0, ""));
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
}
