package deckline.exporters.campaign;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.campaign.Campaign;
import deckline.content.campaign.Campaign.Link;
import deckline.content.campaign.Campaign.Node;
import deckline.content.campaign.Outcome;
import deckline.content.campaign.Route;
import deckline.content.cart.Cart;
import deckline.content.json.Pointers;
import deckline.content.json.Spelling;
import deckline.engine.deck.Launch;
import deckline.engine.lisp.value.LispError;
import deckline.exporters.check.Checking;
import deckline.exporters.check.Findings;
import deckline.exporters.check.ProjectCheck;
import deckline.exporters.difficulty.Mission;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Follows each cart's campaign as a player with a new deck would, and warns of where that player would be stuck. */
@AutoService(ProjectCheck.class)
public final class CampaignCheck implements ProjectCheck {
    @Override
    public String name() {
        return "campaigns";
    }

    @Override
    public Findings run(Checking checking) {
        List<String> carts = checking.carts().entrySet().stream()
                .filter(cart -> Route.of(checking.project(), cart.getValue()).isPresent()
                        && checking.playable(AssetRef.of(Cart.class, cart.getKey()))
                        && checking.links(cart.getValue().game()))
                .map(Map.Entry::getKey)
                .toList();
        List<Problem> problems = checking
                .each(
                        carts,
                        id -> checking.remember(
                                List.of(name(), id),
                                checking.contentOf(AssetRef.of(Cart.class, id)),
                                Problem.class,
                                () -> problems(checking, id)))
                .stream()
                .flatMap(List::stream)
                .distinct()
                .toList();
        return new Findings(problems, List.of(), Map.of("checked", carts.size()));
    }

    private static String unread(Cart cart) {
        return "the game " + Spelling.quote(cart.game())
                + " does not include lib/story.lsp, so a campaign does nothing in it; see the manual's page on campaigns";
    }

    private static List<Problem> problems(Checking checking, String cartId) {
        Cart cart = checking.project().get(Cart.class, cartId);
        AssetRef ref = AssetRef.of(Cart.class, cartId);
        if (!CampaignBytes.areRead(
                checking.builder().rules(cart.rules(checking.project())).symbols())) {
            return List.of(Problem.warning(ref, "/campaign", unread(cart)));
        }
        try {
            return new Journey(checking, cartId, cart).problems();
        } catch (LispError error) {
            return List.of(
                    Problem.warning(ref, "/campaign", "the campaign could not be followed: " + error.getMessage()));
        }
    }

    /** A remembered answer of the game's solver. */
    public record Obstacle(String reason) {}

    private static final class Journey extends CampaignRules {
        private final Checking checking;
        private final String cartId;
        private final AssetRef ref;
        private final Route route;
        private final Optional<Prospects> prospects;
        private final List<Mission> missions;

        /** Why each outcome cannot be had, as last asked. */
        private final Map<Link, String> obstacles = new LinkedHashMap<>();

        Journey(Checking checking, String cartId, Cart cart) {
            super(checking.builder(), checking.project(), cart);
            Project project = checking.project();
            this.checking = checking;
            this.cartId = cartId;
            ref = AssetRef.of(Campaign.class, String.valueOf(cart.campaign()));
            route = Route.of(project, cart).orElseThrow();
            prospects = Prospects.of(cart.rules(project));
            missions = Mission.of(project, cart);
        }

        @Override
        public boolean allows(int number, Outcome outcome, Set<Integer> won) {
            if (prospects.isEmpty() || outcome == Outcome.LOSS) {
                return true;
            }
            Mission mission = missions.get(number);
            int start = Launch.DEFAULT.credits();
            int purse = start
                    + won.stream()
                            .filter(other -> other != number)
                            .mapToInt(other -> prospects.get().pay(missions.get(other)))
                            .sum();
            boolean perfect = outcome == Outcome.PERFECT;
            Optional<String> reason =
                    obstacle(mission, perfect, start).flatMap(tooDear -> obstacle(mission, perfect, purse));
            obstacles.compute(new Link(mission.ref().id(), outcome), (link, before) -> reason.orElse(null));
            return reason.isEmpty();
        }

        private Optional<String> obstacle(Mission mission, boolean perfect, int credits) {
            return checking
                    .remember(
                            List.of("prospects", cartId, mission.ref(), perfect, credits),
                            List.of(mission),
                            Obstacle.class,
                            () -> prospects.orElseThrow().obstacle(checking, mission, perfect, credits).stream()
                                    .map(Obstacle::new)
                                    .toList())
                    .stream()
                    .map(Obstacle::reason)
                    .findFirst();
        }

        List<Problem> problems() {
            List<Problem> problems = new ArrayList<>();
            for (Node node : checking.project().get(Campaign.class, ref.id()).nodes()) {
                if (!node.isEnding() && route.numberOf(node) < 0) {
                    problems.add(warning(
                            node,
                            "",
                            " is not on the cart " + Spelling.quote(cartId)
                                    + ", so its story is left out; add it to the cart, or delete its node"));
                }
            }
            Route.Reach reach = route.reach(this);
            obstacles.forEach((link, reason) -> {
                if (link.on() == Outcome.WIN) {
                    problems.add(warning(
                            route.nodes().get(route.source(link)),
                            "",
                            " cannot be afforded, or cannot be won, with a new deck's credits and the pay of every"
                                    + " mission that can come before it: " + reason));
                }
            });
            route.causes(reach).forEach(number -> whyShut(number, reach).ifPresent(problems::add));
            return problems;
        }

        private Optional<Problem> whyShut(int number, Route.Reach reach) {
            Node node = route.nodes().get(number);
            if (Route.linksHold(node, Set.copyOf(reach.outcomes()))) {
                return Optional.of(warning(
                        node,
                        "/reputation",
                        " cannot be reached on a new deck: it needs reputation " + needed(number, node.reputation())
                                + ", and every mission that can come before it earns " + reach.reputation()
                                + " in all; ask for less, or open more missions first"));
            }
            // A mission that cannot be won at all has its own warning.
            return node.needs().stream()
                    .filter(link -> obstacles.containsKey(link)
                            && !obstacles.containsKey(new Link(link.mission(), Outcome.WIN)))
                    .findFirst()
                    .map(link -> warning(
                            node,
                            "/needs",
                            " cannot be reached: it needs " + link.on().noun() + " in " + Spelling.quote(link.mission())
                                    + ", and " + obstacles.get(link)));
        }

        private Problem warning(Node node, String field, String rest) {
            int place = route.placeOf(node);
            return Problem.warning(
                    ref, place < 0 ? "" : Pointers.of("nodes", place) + field, Route.describe(node) + rest);
        }
    }
}
