package deckline.games.icebreaker.cart;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.exporters.budget.Effort;
import deckline.exporters.budget.Tour;
import deckline.exporters.budget.Tourist;
import deckline.exporters.cart.CartBuilder;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainSystem;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.games.icebreaker.chain.Zone;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Plays an ICE Breaker cart for its budget. A key that does not apply is refused by the cart, so any chain will do. */
@AutoService(Tour.class)
public final class IceBreakerTour implements Tour {
    /** The keys that open a screen, a system or a dialog, or close one. */
    private static final Set<String> OPENERS = Set.of("eval", "link", "back", "quote", "sys");

    /** Between them the two fill the slots with every breaker: the shop's digits. */
    private static final List<String> LOADOUTS = List.of(
            "pad-1 pad-1 pad-1 pad-4 pad-4 pad-5 pad-5 pad-6 pad-6 pad-8 pad-0",
            "pad-2 pad-2 pad-3 pad-3 pad-7 pad-7 pad-9 pad-0 pad-1 pad-1 pad-1");

    @Override
    public boolean serves(Game game) {
        return game.id().equals(IceBreaker.ID);
    }

    @Override
    public List<Visit> visits(CartBuilder builder, Project project, Cart cart, boolean whole) {
        List<Chain> chains = cart.missions(project, Chain.class);
        Tuning tuning = Tuning.of(project, cart);
        List<Integer> sizes = chains.stream().map(IceBreakerTour::zones).toList();
        int heaviest = sizes.indexOf(sizes.stream().max(Integer::compare).orElse(0));
        int shortest = sizes.indexOf(sizes.stream().min(Integer::compare).orElse(0));
        List<Visit> visits = new ArrayList<>(List.of(new Visit(Launch.DEFAULT, IceBreakerTour::seeEveryScreen)));
        for (int i = 0; i < chains.size(); i++) {
            Chain chain = chains.get(i);
            int cuts = tuning.with(chain.tuning()).number("cuts-per-lock");
            String loadout = LOADOUTS.get(i == heaviest ? 0 : i % 2);
            // Every chain ends on the same screens, so the quick pass finishes only the shortest.
            if (whole || i == heaviest || i == shortest) {
                int systems = whole || i == shortest ? Chain.MOST_SYSTEMS : 1;
                visits.add(new Visit(
                        Launch.DEFAULT.withMission(i + 1), tourist -> run(tourist, chain, systems, cuts, loadout)));
            }
        }
        return visits;
    }

    private static int zones(Chain chain) {
        return chain.systems().stream()
                .mapToInt(system -> system.zones().size())
                .sum();
    }

    private static void seeEveryScreen(Tourist tourist) {
        press(tourist, "sys pad-1 nil eval back cdr car car eval cdr cons nil link back eval " + LOADOUTS.get(1));
        press(tourist, "eval info info:double apply pad-2 apply pad-3 apply pad-4 apply quote eval quote");
        tourist.play(Effort.LOAD, Input.Event.SWAP);
        press(tourist, "beat cons " + "beat ".repeat(10) + "back back eval");
    }

    /** Cuts straight through, spending from the next slot in each zone, and ends on the debrief. */
    private static void run(Tourist tourist, Chain chain, int systems, int cuts, String loadout) {
        press(tourist, loadout + " eval");
        int visited = 0;
        for (int system = 0; system < Math.min(chain.systems().size(), systems); system++) {
            int zones = Math.min(chain.systems().get(system).zones().size(), ChainSystem.MOST_ZONES);
            for (int zone = 0; zone < zones; zone++) {
                Integer own = chain.systems().get(system).zones().get(zone).cuts();
                press(
                        tourist,
                        "cons ".repeat(own == null ? cuts : Math.max(1, Math.min(own, Zone.MOST_CUTS))) + "pad-"
                                + (visited++ % 6 + 1) + " apply cdr");
            }
            press(tourist, "link");
        }
        press(tourist, "eval");
    }

    private static void press(Tourist tourist, String keys) {
        Input.parse(keys).forEach(key -> tourist.play(OPENERS.contains(key.word()) ? Effort.SCREEN : Effort.KEY, key));
    }
}
