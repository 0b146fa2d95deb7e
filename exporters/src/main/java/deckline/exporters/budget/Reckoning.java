package deckline.exporters.budget;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.Spoken;
import deckline.engine.cipher.Block;
import deckline.engine.container.Container;
import deckline.engine.deck.Cost;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.budget.Budget.Handler;
import deckline.exporters.budget.Budget.Share;
import deckline.exporters.budget.Peaks.Peak;
import deckline.exporters.cart.BuiltCart;
import deckline.linker.Data;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Sets a survey's peaks against the device profile, and works out where the room went. */
final class Reckoning {
    /** The firmware's share of the arena and the stack is a guess, so a cart should leave this much over. */
    private static final int SPARE_OBJECTS = 500;

    private static final int SPARE_SLOTS = 32;
    private static final String MISSIONS = "missions";

    private final BuiltCart built;
    private final Cart cart;
    private final DeviceProfile profile;
    private final Peaks peaks;
    private final int grammarBytes;

    Reckoning(Project project, BuiltCart built, Peaks peaks) {
        this.built = built;
        this.peaks = peaks;
        cart = project.get(Cart.class, built.id());
        profile = project.profile();
        String grammar = cart.grammar();
        grammarBytes = grammar == null ? 0 : Spoken.bytes(Spoken.block(project.get(Grammar.class, grammar)));
    }

    Budget budget(boolean whole, List<Problem> faults) {
        List<Gauge> room = room();
        List<Handler> handlers = new ArrayList<>();
        peaks.evals.forEach((effort, peak) -> handlers.add(new Handler(
                gauge(effort.label(), "evals", peak, effort.evals(), 0),
                peaks.dearest.getOrDefault(effort, Cost.NONE).millis())));
        List<Share> missions = missions();
        String advice = advice(missions, faults.isEmpty() ? room : List.of());
        AssetRef ref = AssetRef.of(Cart.class, built.id());
        List<Problem> problems = new ArrayList<>();
        for (Problem fault : faults) {
            problems.add(
                    fault.message().contains("memory")
                            ? Problem.error(ref, fault.pointer(), fault.message() + "\n" + advice)
                            : fault);
        }
        for (Gauge gauge : room) {
            if (gauge.tight() && faults.isEmpty()) {
                problems.add(Problem.warning(ref, "", says(gauge) + ", which leaves a thin margin. " + advice));
            }
        }
        for (Handler handler : handlers) {
            if (handler.evals().tight()) {
                problems.add(Problem.warning(ref, "", says(handler.evals()) + ", so it will feel slow on the deck"));
            }
        }
        return new Budget(built.id(), whole, room, handlers, parts(), missions, problems, advice);
    }

    private List<Gauge> room() {
        DeviceProfile.Memory memory = profile.memory();
        Peak grammar = new Peak(grammarBytes, "");
        return List.of(
                gauge("Arena", "objects", peaks.objects, memory.cartObjects(), SPARE_OBJECTS),
                gauge("Root stack", "slots", peaks.stack, memory.cartSlots(), SPARE_SLOTS),
                gauge("Blobs", "bytes", peaks.blobBytes, memory.blobBytes(), 0),
                gauge("Grammar", "bytes", grammar, Block.MAX_BYTES, 0),
                gauge("File", "bytes", new Peak(built.bytes().length, ""), Container.MAX_BYTES, 0));
    }

    private static Gauge gauge(String name, String unit, Peak peak, long most, long spare) {
        return new Gauge(name, unit, peak.amount(), most - spare, most, peak.where());
    }

    private static String says(Gauge gauge) {
        return gauge.name().toLowerCase(Locale.ROOT) + " takes " + gauge.reading() + " (" + gauge.where() + ")";
    }

    /** Whatever is not a part's data is the game's code and its working room. */
    private List<Share> parts() {
        List<Share> parts = new ArrayList<>();
        built.data().forEach((subject, data) -> {
            if (data.size() > 0) {
                parts.add(new Share(subject, data.objects() - 1, data.size()));
            }
        });
        long objects =
                peaks.objects.amount() - parts.stream().mapToInt(Share::objects).sum();
        long bytes = peaks.blobBytes.amount()
                - parts.stream().mapToLong(Share::bytes).sum();
        parts.add(0, new Share("code and working room", (int) Math.max(0, objects), Math.max(0, bytes)));
        return parts;
    }

    /** Each mission's own bytes, and the cart's peak while it is played. A game packs its missions as one vector. */
    private List<Share> missions() {
        List<Share> missions = new ArrayList<>();
        for (Data packed : itemsOf(built.data().getOrDefault(MISSIONS, Data.of(List.of())))) {
            List<Data> each = itemsOf(packed);
            if (missions.isEmpty() && each.size() == cart.missions().size()) {
                for (int i = 0; i < each.size(); i++) {
                    int peak = peaks.missionObjects.getOrDefault(i + 1, 0);
                    missions.add(
                            new Share(cart.missions().get(i), peak, each.get(i).size()));
                }
            }
        }
        return missions;
    }

    private static List<Data> itemsOf(Data data) {
        return data instanceof Data.Items vector ? vector.items() : List.of();
    }

    private String advice(List<Share> missions, List<Gauge> room) {
        List<String> cuts = new ArrayList<>();
        missions.stream()
                .max(Comparator.comparingLong(Share::bytes))
                .ifPresent(largest -> cuts.add(String.format(
                        Locale.ROOT,
                        "move missions to another cart (%,d take %,d bytes; the largest is %s)",
                        missions.size(),
                        missions.stream().mapToLong(Share::bytes).sum(),
                        largest.name())));
        if (cart.machine() != null) {
            cuts.add("shorten the longest state of the machine " + cart.machine()
                    + " (an object a track row, and seven more for each distinct row)");
        }
        if (cart.grammar() != null) {
            cuts.add("trim the largest pool of the grammar " + cart.grammar());
        }
        boolean comfortable = !room.isEmpty() && room.stream().noneMatch(Gauge::tight);
        return (comfortable ? "Nothing needs cutting. To make room, " : "To make room, ") + String.join(", or ", cuts)
                + ".";
    }
}
