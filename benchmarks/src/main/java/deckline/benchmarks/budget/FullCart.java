package deckline.benchmarks.budget;

import static java.util.Objects.requireNonNull;

import deckline.content.asset.Asset;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.grammar.Alternative;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.Phrase;
import deckline.content.grammar.Spoken;
import deckline.content.json.Records;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.State;
import deckline.content.machine.Step;
import deckline.content.machine.Voice;
import deckline.content.machine.score.Compiled;
import deckline.engine.cipher.Block;
import deckline.engine.lisp.eval.Arena;
import deckline.exporters.budget.Budget;
import deckline.exporters.budget.Survey;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A starter cart, filled with grammar names, missions and music in every state until export would refuse any more. */
record FullCart(CartBuilder builder, String id, Project project) {
    /** The most objects that one more note adds: three new rows and their numbers. */
    static final int OBJECTS_A_NOTE = 15;

    /** Blobs are left for the music's last notes. */
    private static final int BYTES_KEPT_BACK = 2000;

    static FullCart of(CartBuilder builder, Project starter, String id, int mostMissions) {
        FullCart named = new FullCart(builder, id, starter).withNames(mostMissions);
        FullCart tuneful = named.withMusic(named.budget().trackRoom() - mostMissions);
        FullCart loaded = tuneful.withMissions(mostMissions);
        return loaded.withMusic(loaded.budget().trackRoom());
    }

    Budget budget() {
        return Survey.of(builder, project, built(), false);
    }

    BuiltCart built() {
        return builder.build(project, id);
    }

    private Cart cart() {
        return project.get(Cart.class, id);
    }

    private FullCart with(String assetId, Asset asset) {
        return new FullCart(builder, id, project.with(assetId, asset));
    }

    /** As many pools as the deck's 8 KB of grammar hold, or as the arena does if it is to keep room for the missions. */
    private FullCart withNames(int missions) {
        long most = (budget().arena().left() - missions) / Arena.objectsOfName(":p100");
        String grammarId = requireNonNull(cart().grammar());
        Grammar grammar = project.get(Grammar.class, grammarId);
        for (int pool = 0; ; pool++) {
            String name = "p" + pool;
            Grammar larger = Records.with(
                    Records.with(grammar, "/pools/" + name, List.of("w" + pool)),
                    "/productions/mode-drift/-",
                    Alternative.of(1, Phrase.parse("{" + name + "}.")));
            if (pool >= most || Spoken.bytes(Spoken.block(larger)) > Block.MAX_BYTES) {
                return with(grammarId, grammar);
            }
            grammar = larger;
        }
    }

    /** As many more as the blobs hold. */
    private FullCart withMissions(int most) {
        int fitting = 0;
        for (int step = Integer.highestOneBit(most); step > 0; step /= 2) {
            int tried = fitting + step;
            if (tried <= most && withCopies(tried).budget().blobs().left() >= BYTES_KEPT_BACK) {
                fitting = tried;
            }
        }
        return withCopies(fitting);
    }

    FullCart withCopies(int count) {
        List<String> originals = cart().missions();
        List<String> missions = new ArrayList<>(originals);
        FullCart result = this;
        for (int added = 0; added < count; added++) {
            missions.add("copy-" + added);
            result = result.with("copy-" + added, project.get(cart().mission(originals.get(added % originals.size()))));
        }
        return result.with(id, Records.with(cart(), "/missions", missions));
    }

    /** Gives each state the longest start of a tune of its own that fits. A timed state's track includes its successor's. */
    FullCart withMusic(int objects) {
        String machineId = requireNonNull(cart().machine());
        Machine machine = project.get(Machine.class, machineId);
        machine = Records.with(
                machine,
                "/transitions",
                machine.transitions().stream().filter(way -> !way.isTimed()).toList());
        int clock = project.profile().sound().clockHz();
        for (int state = 0; state < machine.states().size(); state++) {
            machine = Records.with(machine, "/states/" + state, tune(machine, state, 2));
        }
        Machine full = machine;
        for (int state = 0; state < machine.states().size(); state++) {
            int notes = 2;
            for (int more = 1024; more > 0; more /= 2) {
                Machine longer = Records.with(machine, "/states/" + state, tune(machine, state, notes + more));
                notes += Compiled.of(longer, clock).need(state) <= objects ? more : 0;
            }
            full = Records.with(full, "/states/" + state, tune(machine, state, notes));
        }
        return with(machineId, full);
    }

    private static State tune(Machine machine, int state, int notes) {
        Random random = new Random(state);
        List<Step> steps = IntStream.range(0, notes)
                .mapToObj(note -> Step.of(
                        Pitch.note(36 + random.nextInt(48)), 0.1 * (1 + random.nextInt(3)), 8 + note % 6, 0, null))
                .toList();
        return State.of(machine.states().get(state).id(), new Voice(false, 0, steps).aloneOn(0));
    }
}
