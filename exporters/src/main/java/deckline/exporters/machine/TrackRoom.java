package deckline.exporters.machine;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.BadInputException;
import deckline.content.machine.score.Cost;
import deckline.exporters.budget.Budget;
import deckline.exporters.budget.Survey;
import deckline.exporters.cart.CartBuilder;
import deckline.linker.problem.LinkException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The objects that imported music may take.
 *
 * @param where what has that much room, as in "the cart harbour"
 */
public record TrackRoom(int objects, String where) {
    /** What an import aims at when it has no cart to ask. Either stock game has more. */
    public static final TrackRoom USUAL = new TrackRoom(2000, "a usual cart");

    public static TrackRoom of(Budget budget) {
        return new TrackRoom(
                Math.min(Cost.MAX_OBJECTS, budget.trackRoom() - Budget.SPARE_OBJECTS), "the cart " + budget.cart());
    }

    /** That of the named cart, or else of the project's fullest. Each is played to find out. */
    public static TrackRoom of(Project project, @Nullable String cartId) {
        Set<String> all = project.all(Cart.class).keySet();
        CartBuilder builder = new CartBuilder();
        Set<List<?>> seen = new HashSet<>();
        List<TrackRoom> rooms = new ArrayList<>();
        for (String id : cartId == null ? all : Set.of(Move.known("cart", cartId, all))) {
            Cart cart = project.get(Cart.class, id);
            try {
                // Besides its sound, only its game and its grammar take much of a cart's arena.
                if (seen.add(Arrays.asList(cart.game(), cart.grammar()))) {
                    rooms.add(of(Survey.of(builder, project, builder.build(project, id), false)));
                }
            } catch (BadInputException | LinkException unbuilt) {
                if (cartId != null) {
                    throw unbuilt;
                }
            }
        }
        return rooms.stream().min(Comparator.comparingInt(TrackRoom::objects)).orElse(USUAL);
    }

    /** The largest count, from 1 to {@code most}, for which something fits. It starts low, where trying is cheap. */
    public static int largest(int most, IntPredicate fits) {
        int known = 1;
        for (int tooMany = most + 1; tooMany - known > 1; ) {
            int count = Math.min(2 * known, (known + tooMany) / 2);
            if (fits.test(count)) {
                known = count;
            } else {
                tooMany = count;
            }
        }
        return known;
    }

    @Override
    public String toString() {
        return where + " has room for " + objects;
    }
}
