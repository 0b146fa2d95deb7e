package deckline.content.campaign;

import deckline.content.asset.Asset;
import deckline.content.asset.DeckText;
import deckline.content.asset.Ref;
import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;
import deckline.content.json.Records;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A graph of a cart's missions and endings, with the story that is told along it. */
public record Campaign(
        @Help("The campaign's name, for display.") String name,
        @Help("The game whose missions it links.") String game,

        @Help("Its missions and endings. A mission of the cart that is not among them is open from the start.")
        List<Node> nodes)
        implements Asset {
    /** A node counts its links in a byte. */
    public static final int MOST_LINKS = 255;

    public Campaign {
        game = game.toLowerCase(Locale.ROOT);
        nodes = List.copyOf(nodes);
    }

    /** A mission or an ending, with what opens it and its pages. */
    public record Node(
            @Help("The id of the mission. An ending has none.") @Nullable
            String mission,

            @Help("The ending's name, which the player does not see. A mission has none.") @Nullable
            String ending,

            @Help("The outcomes of other missions that open it.")
            List<Link> needs,

            @Range(min = 1, max = MOST_LINKS)
            @Help("How many of its links must hold. Left out, all of them must.")
            @Nullable
            Integer atLeast,

            @Default("0")
            @Range(min = 0, max = 9999)
            @Help("The reputation that it needs: the deck's, plus what first wins on this cart's board have earned.")
            int reputation,

            @Default("false") @Help("Whether the board hides the mission's name, and what opens it, until it is open.")
            boolean secret,

            @Help("Its story. The pages of one moment are told in this order.")
            List<Page> pages) {
        public Node {
            needs = List.copyOf(needs);
            pages = List.copyOf(pages);
        }

        public static Node ofMission(String id) {
            return new Node(id, null, List.of(), null, 0, false, List.of());
        }

        public static Node ofEnding(String name) {
            return new Node(null, name, List.of(), null, 0, false, List.of());
        }

        public boolean isEnding() {
            return mission == null;
        }

        /** The mission's id, or the ending's name. */
        public String id() {
            return mission != null ? mission : String.valueOf(ending);
        }

        /** How many of its links must hold. */
        public int wanted() {
            return atLeast == null ? needs.size() : Math.min(atLeast, needs.size());
        }

        public Node withNeeds(List<Link> links) {
            return new Node(mission, ending, links, links.size() < 2 ? null : atLeast, reputation, secret, pages);
        }
    }

    public record Link(
            @Help("The id of the mission that must have been played.")
            String mission,

            @Default("win") @Help("How it must have ended: in any win, a perfect one, a flawed one, or a loss.")
            Outcome on) {}

    public record Page(
            @Help(
                    "The outcome after which it is first told. Left out, it is told before the mission, or as the ending.")
            @Nullable
            Outcome after,

            @DeckText @Default("") @Help("A heading, in large letters.")
            String title,

            @DeckText @Default("") @Help("It keeps its paragraphs, and goes on to further screens if it is long.")
            String text,

            @Ref("picture") @Help("The id of a picture, which may fill the screen.") @Nullable
            String picture) {}

    /** The place of a mission among the nodes, or -1. */
    public int indexOf(String mission) {
        return IntStream.range(0, nodes.size())
                .filter(i -> mission.equals(nodes.get(i).mission()))
                .findFirst()
                .orElse(-1);
    }

    /** With a node at the end for each of these missions that has none. */
    public Campaign including(List<String> missions) {
        return withNodes(Stream.concat(
                        nodes.stream(),
                        missions.stream()
                                .distinct()
                                .filter(id -> indexOf(id) < 0)
                                .map(Node::ofMission))
                .toList());
    }

    /** Without some nodes. Whatever needed one of them needs what that one did, so a line of missions closes up. */
    public Campaign without(Predicate<Node> unwanted) {
        List<Node> kept = new ArrayList<>(nodes);
        for (int i = kept.size() - 1; i >= 0; i--) {
            if (unwanted.test(nodes.get(i))) {
                Node gone = kept.remove(i);
                kept.replaceAll(node -> bypassing(node, gone));
            }
        }
        return withNodes(kept);
    }

    private static Node bypassing(Node node, Node gone) {
        List<Link> links = node.needs().stream()
                .flatMap(link -> link.mission().equals(gone.mission()) ? gone.needs().stream() : Stream.of(link))
                .filter(link -> !link.mission().equals(node.mission()))
                .distinct()
                .toList();
        return links.equals(node.needs()) ? node : node.withNeeds(links);
    }

    public Campaign withNodes(List<Node> newNodes) {
        return Records.with(this, "/nodes", newNodes);
    }
}
