package deckline.exporters.budget;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.Spoken;
import deckline.engine.cipher.Block;
import deckline.engine.container.Container;
import deckline.engine.deck.DeckTime;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.symbols.Footprint;
import deckline.exporters.budget.Budget.Handler;
import deckline.exporters.budget.Budget.Share;
import deckline.exporters.budget.Peaks.Peak;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.Need;
import deckline.exporters.cart.Need.Stay;
import deckline.linker.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Works out the most that a cart can need, and sets it against the device profile. The arena's figure is a sum of worst
 * cases, of which only the working room is measured.
 */
final class Reckoning {
    /** For working room that the samples missed, and for the calls that build a track or a line. */
    static final int MARGIN_OBJECTS = 200;

    /** For a path that is a call deeper than any on the tour. */
    static final int MARGIN_SLOTS = 6;

    /** For blobs and vectors that are made in play. */
    static final int MARGIN_BYTES = 8192;

    /** To read an access code, which no tour types, lib/access.lsp makes a row of up to this size for each mission. */
    private static final int MARGIN_BYTES_A_MISSION = 72;

    private static final int SPARE_SLOTS = 8;
    private static final String MISSIONS = "missions";

    private final BuiltCart built;
    private final Cart cart;
    private final DeviceProfile profile;
    private final Map<String, List<Need>> needs;
    private final Footprint code;
    private final Peaks peaks;
    private final Optional<String> doubt;
    private final double millisAByte;
    private final int grammarBytes;

    Reckoning(
            Project project,
            BuiltCart built,
            Map<String, List<Need>> needs,
            Peaks peaks,
            Optional<String> doubt,
            double unpackingMillis) {
        this.built = built;
        this.needs = needs;
        this.peaks = peaks;
        this.doubt = doubt;
        millisAByte = unpackingMillis
                / Math.max(
                        1, built.data().values().stream().mapToInt(Data::size).sum());
        code = built.symbols().footprint();
        cart = project.get(Cart.class, built.id());
        profile = project.profile();
        String grammar = cart.grammar();
        grammarBytes = grammar == null ? 0 : Spoken.bytes(Spoken.block(project.get(Grammar.class, grammar)));
    }

    Budget budget(boolean whole, Optional<Problem> fault) {
        List<Share> parts = parts();
        List<Share> missions = missions();
        List<Gauge> room = room(parts);
        List<Handler> handlers = peaks.handlers();
        Cuts cuts = new Cuts(allNeeds().toList(), parts, missions, Math.max(0, sounding() - thinking()));
        AssetRef ref = AssetRef.of(Cart.class, built.id());
        List<Problem> problems = new ArrayList<>(fault.stream().toList());
        for (Gauge gauge : fault.isPresent() ? List.<Gauge>of() : room) {
            String needed = "the cart can need " + gauge.reading() + " of "
                    + gauge.name().toLowerCase(Locale.ROOT);
            if (gauge.left() < 0) {
                problems.add(Problem.error(ref, "", needed + ". " + cuts.toSave(gauge, -gauge.left())));
            } else if (gauge.tight()) {
                problems.add(Problem.warning(
                        ref,
                        "",
                        needed + ", which leaves a thin margin. "
                                + cuts.toSave(gauge, gauge.used() - gauge.comfortable())));
            }
        }
        handlers.stream()
                .filter(Handler::slow)
                .forEach(handler -> problems.add(Problem.warning(ref, "", slow(handler))));
        return new Budget(
                built.id(),
                whole,
                room,
                handlers,
                parts,
                missions,
                Math.max(largest(Stay.PASSING), largest(Stay.ALONE)),
                (int) room.get(0).left() + Math.max(0, thinking() - sounding()) + passing() + code.spare(),
                doubt.map(reason -> new Budget.Doubt(
                                reason,
                                built.symbols().unreached(peaks.entered).stream()
                                        .map(place -> place.function())
                                        .toList()))
                        .orElse(null),
                problems,
                cuts.advice(room.get(0), room.get(2)));
    }

    private static String slow(Handler handler) {
        return "the cart will feel slow on the deck. " + handler.name() + ": " + DeckTime.describe(handler.deckMillis())
                + " (" + handler.where() + "), where players wait " + DeckTime.describe(handler.mostMillis())
                + ". The time goes on " + handler.why();
    }

    private List<Gauge> room(List<Share> parts) {
        DeviceProfile.Memory memory = profile.memory();
        Peak objects = new Peak(objects(parts), "");
        // On another path, the deepest call may be the one that has to load its code.
        Peak deepest = peaks.stack.or(peaks.calls.amount() + Footprint.LOAD_SLOTS, peaks.calls.where());
        Peak slots = new Peak(deepest.amount() + MARGIN_SLOTS, deepest.where());
        Peak bytes = new Peak(parts.stream().mapToLong(Share::bytes).sum(), peaks.blobBytes.where());
        return List.of(
                gauge("Arena", "objects", objects, memory.cartObjects(), Budget.SPARE_OBJECTS),
                gauge("Root stack", "slots", slots, memory.cartSlots(), SPARE_SLOTS),
                gauge("Blobs", "bytes", bytes, memory.blobBytes(), 0),
                gauge("Grammar", "bytes", new Peak(grammarBytes, ""), Block.MAX_BYTES, 0),
                gauge("File", "bytes", new Peak(built.bytes().length, ""), Container.MAX_BYTES, 0));
    }

    private static Gauge gauge(String name, String unit, Peak peak, long most, long spare) {
        return new Gauge(name, unit, peak.amount(), most - spare, most, peak.where());
    }

    /** The code that is running and the working room beside it, at the busiest moment in which no track is being built. */
    private int thinking() {
        return code.running() + working();
    }

    /** Room that is borrowed from the pager does not count, as far as code would have filled it. */
    private int working() {
        return Math.min(peaks.working, peaks.unborrowed + code.idle());
    }

    /** The same, with the largest track or line, at the moment when that is built. */
    private int sounding() {
        return code.trying() + peaks.workingBeneathNeed + passing();
    }

    /** What the largest track or line takes, beyond any room that the pager gives up for it. */
    private int passing() {
        return Math.max(largest(Stay.PASSING), largest(Stay.ALONE) - code.spare());
    }

    /** At the fuller of those two moments. Whatever has been loaded and is not a part's data is the game's code. */
    private List<Share> parts() {
        boolean track = sounding() > thinking();
        List<Share> parts = new ArrayList<>();
        int codeObjects = peaks.loaded + code.room() + (track ? code.trying() : code.running());
        long codeBytes = peaks.blobBytes.amount();
        for (Map.Entry<String, Data> part : built.data().entrySet()) {
            Data data = part.getValue();
            int kept = needs.getOrDefault(part.getKey(), List.of()).stream()
                    .filter(need -> need.stay() == Stay.KEPT)
                    .mapToInt(Need::objects)
                    .sum();
            if (data.size() > 0) {
                parts.add(new Share(part.getKey(), data.objects() - 1 + kept, data.size(), data.size() * millisAByte));
                codeObjects -= data.objects() - 1;
                codeBytes -= data.size();
            }
        }
        parts.add(0, new Share("code", Math.max(0, codeObjects), Math.max(0, codeBytes)));
        if (track) {
            parts.add(new Share("largest track", passing(), 0));
        }
        int working = track ? peaks.workingBeneathNeed : working();
        // As the cart starts, the grammar is read into the room that the code has yet to fill.
        working += Math.max(0, largest(Stay.STARTING) - code.room() - Math.max(thinking(), sounding()));
        if (doubt.isPresent()) {
            // A project's own Lisp may hold things where the working room is not looked for.
            working = Math.max(working, (int) peaks.objects.amount() - objects(parts));
        }
        parts.add(new Share("working room", working, 0));
        parts.add(new Share(
                "margin",
                MARGIN_OBJECTS,
                MARGIN_BYTES + (long) MARGIN_BYTES_A_MISSION * cart.missions().size()));
        return parts;
    }

    private static int objects(List<Share> parts) {
        return parts.stream().mapToInt(Share::objects).sum();
    }

    private Stream<Need> allNeeds() {
        return needs.values().stream().flatMap(List::stream);
    }

    private int largest(Stay stay) {
        return allNeeds()
                .filter(need -> need.stay() == stay)
                .mapToInt(Need::objects)
                .max()
                .orElse(0);
    }

    /** What each mission holds while it waits. A game packs its missions as one vector. */
    private List<Share> missions() {
        for (Data packed : itemsOf(built.data().getOrDefault(MISSIONS, Data.of(List.of())))) {
            List<Data> each = itemsOf(packed);
            if (each.size() == cart.missions().size()) {
                return IntStream.range(0, each.size())
                        .mapToObj(i -> new Share(
                                cart.missions().get(i),
                                each.get(i).objects(),
                                each.get(i).size()))
                        .toList();
            }
        }
        return List.of();
    }

    private static List<Data> itemsOf(Data data) {
        return data instanceof Data.Items vector ? vector.items() : List.of();
    }
}
