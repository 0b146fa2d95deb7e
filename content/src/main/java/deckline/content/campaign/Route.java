package deckline.content.campaign;

import deckline.content.asset.Project;
import deckline.content.campaign.Campaign.Link;
import deckline.content.campaign.Campaign.Node;
import deckline.content.cart.Cart;
import deckline.content.json.Spelling;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A campaign as one cart carries it. Its nodes are numbered as in the cart: the missions in the order of the board, and
 * then the endings. A mission that the cart leaves out is passed over.
 */
public final class Route {
    /** What the game's rules add to the graph. Missions go by their numbers. */
    public interface Terms {
        /** Every outcome can be had, and reputation is no bar. */
        Terms ANY = new Terms() {};

        /** The reputation that a first win earns. */
        default int worth(int mission) {
            return 0;
        }

        /** The reputation that a node needs, given what the campaign asks for. */
        default int needed(int node, int asked) {
            return 0;
        }

        /** Whether the mission can end so, for a player who can win those others. */
        default boolean allows(int mission, Outcome outcome, Set<Integer> won) {
            return true;
        }
    }

    /**
     * How far a player can get.
     *
     * @param open the nodes that can open, in an order in which they can
     * @param outcomes those that can come about, in an order in which they can
     * @param reputation what all of the wins earn
     */
    public record Reach(List<Integer> open, List<Link> outcomes, int reputation) {}

    private final Campaign campaign;
    private final List<Node> nodes;
    private final Map<String, Integer> numbers = new HashMap<>();

    private Route(Campaign campaign, List<String> missions) {
        this.campaign = campaign;
        Set<String> carried = new HashSet<>(missions);
        Campaign whole = campaign.including(linked(campaign))
                .including(missions)
                .without(node -> !node.isEnding() && !carried.contains(node.id()));
        nodes = Stream.concat(
                        missions.stream().map(id -> whole.nodes().get(whole.indexOf(id))),
                        whole.nodes().stream()
                                .filter(node -> node.isEnding() && !node.needs().isEmpty()))
                .toList();
        IntStream.range(0, missions.size()).forEach(i -> numbers.putIfAbsent(missions.get(i), i));
    }

    /** Empty if the cart has no campaign of its own game. */
    public static Optional<Route> of(Project project, Cart cart) {
        return Optional.ofNullable(cart.campaign())
                .flatMap(id -> project.find(Campaign.class, id))
                .filter(campaign -> campaign.game().equals(cart.game()))
                .map(campaign -> new Route(campaign, cart.stages(project)));
    }

    /** As a cart would carry it that had every mission that it names. */
    public static Route of(Campaign campaign) {
        return new Route(
                campaign,
                campaign.including(linked(campaign)).nodes().stream()
                        .filter(node -> !node.isEnding())
                        .map(Node::id)
                        .toList());
    }

    /** The missions that links start from. */
    public static List<String> linked(Campaign campaign) {
        return campaign.nodes().stream()
                .flatMap(node -> node.needs().stream())
                .map(Link::mission)
                .toList();
    }

    public static String describe(Node node) {
        return (node.isEnding() ? "the ending " : "the mission ") + Spelling.quote(node.id());
    }

    public List<Node> nodes() {
        return nodes;
    }

    /** The number of the mission that a link starts from. */
    public int source(Link link) {
        return numbers.getOrDefault(link.mission(), 0);
    }

    /** The number of the node that stands for one of the campaign's, or -1 if the cart leaves that out. */
    public int numberOf(Node node) {
        return find(nodes, node);
    }

    /** The place of one of these nodes in the campaign's file, or -1 if the file does not list it. */
    public int placeOf(Node node) {
        return find(campaign.nodes(), node);
    }

    private static int find(List<Node> among, Node node) {
        return IntStream.range(0, among.size())
                .filter(i -> among.get(i).isEnding() == node.isEnding()
                        && among.get(i).id().equals(node.id()))
                .findFirst()
                .orElse(-1);
    }

    /** Nothing ever locks again, so a player who tries every outcome of every open mission finds all that there is. */
    public Reach reach(Terms terms) {
        Set<Integer> open = new LinkedHashSet<>();
        Set<Link> outcomes = new LinkedHashSet<>();
        Set<Integer> won = new LinkedHashSet<>();
        Set<Link> asked = new HashSet<>();
        nodes.forEach(node -> asked.addAll(node.needs()));
        int reputation = 0;
        for (int before = -1; before < open.size() + outcomes.size(); ) {
            before = open.size() + outcomes.size();
            for (int i = 0; i < nodes.size(); i++) {
                Node node = nodes.get(i);
                if (!open.contains(i)
                        && linksHold(node, outcomes)
                        && terms.needed(i, node.reputation()) <= reputation) {
                    open.add(i);
                }
                for (Outcome outcome : open.contains(i) && !node.isEnding() ? Outcome.values() : new Outcome[0]) {
                    Link link = new Link(node.id(), outcome);
                    boolean matters = outcome == Outcome.WIN || asked.contains(link);
                    if (matters && !outcomes.contains(link) && terms.allows(i, outcome, won)) {
                        outcomes.add(link);
                        reputation += outcome == Outcome.WIN && won.add(i) ? terms.worth(i) : 0;
                    }
                }
            }
        }
        return new Reach(List.copyOf(open), List.copyOf(outcomes), reputation);
    }

    public static boolean linksHold(Node node, Set<Link> outcomes) {
        return node.needs().stream().filter(outcomes::contains).count() >= node.wanted();
    }

    /** The nodes that stay shut, without those that only wait behind another such node. */
    public List<Integer> causes(Reach reach) {
        Set<Integer> open = Set.copyOf(reach.open());
        List<Integer> causes = new ArrayList<>();
        for (int i = 0; i < nodes.size(); i++) {
            int node = i;
            if (!open.contains(node)
                    && shutBehind(node, open).stream()
                            .allMatch(other -> shutBehind(other, open).contains(node))) {
                causes.add(node);
            }
        }
        return causes;
    }

    /** The shut nodes that one waits for, directly or not. */
    private Set<Integer> shutBehind(int node, Set<Integer> open) {
        Set<Integer> behind = new HashSet<>();
        Deque<Integer> waiting = new ArrayDeque<>(List.of(node));
        while (!waiting.isEmpty()) {
            nodes.get(waiting.remove()).needs().stream()
                    .map(this::source)
                    .filter(source -> !open.contains(source) && behind.add(source))
                    .forEach(waiting::add);
        }
        return behind;
    }

    /** Outcomes that open a node, and open the missions that they are of, in an order in which they could come about. */
    public List<Link> wayTo(int node) {
        List<Link> possible = reach(Terms.ANY).outcomes();
        Set<Link> way = new HashSet<>();
        Deque<Integer> waiting = new ArrayDeque<>(List.of(node));
        while (!waiting.isEmpty()) {
            Node next = nodes.get(waiting.remove());
            possible.stream()
                    .filter(next.needs()::contains)
                    .limit(next.wanted())
                    .filter(way::add)
                    .forEach(link -> waiting.add(source(link)));
        }
        return possible.stream().filter(way::contains).toList();
    }
}
