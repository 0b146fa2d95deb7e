package deckline.editors.campaign;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.campaign.Campaign;
import deckline.content.campaign.Campaign.Link;
import deckline.content.campaign.Campaign.Node;
import deckline.content.campaign.Campaign.Page;
import deckline.content.campaign.Outcome;
import deckline.content.campaign.Route;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.editors.kit.editor.EditorContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The campaign as the editor shows it, with a node for every mission of its cart, and each edit that it offers. */
final class CampaignModel {
    private final EditorContext<Campaign> context;
    private final ObjectProperty<Campaign> shown;
    private final ObjectProperty<Pick> pick = new SimpleObjectProperty<>(Pick.NOTHING);

    CampaignModel(EditorContext<Campaign> context) {
        this.context = context;
        shown = new SimpleObjectProperty<>(whole(context.get()));
        context.project().addListener((value, before, now) -> {
            Campaign next = whole(context.get());
            if (pick.get().node() >= 0 && Records.get(next, pick.get().pointer()) == null) {
                pick.set(Pick.NOTHING);
            }
            shown.set(next);
        });
    }

    EditorContext<Campaign> context() {
        return context;
    }

    Project project() {
        return context.project().getValue();
    }

    /** The stored nodes come first, so their places are those of the file. */
    ObservableValue<Campaign> shown() {
        return shown;
    }

    List<Node> nodes() {
        return shown.get().nodes();
    }

    ObservableValue<Pick> pick() {
        return pick;
    }

    void select(Pick wanted) {
        pick.set(wanted.node() < 0 || Records.get(shown.get(), wanted.pointer()) == null ? Pick.NOTHING : wanted);
    }

    Optional<Node> picked() {
        return Optional.of(pick.get().node()).filter(node -> node >= 0).map(nodes()::get);
    }

    Optional<String> cartId() {
        return context.bench().deck().cartFor(context.ref());
    }

    Optional<Cart> cart() {
        return cartId().flatMap(id -> project().find(Cart.class, id));
    }

    private List<String> stages() {
        return cart().map(cart -> cart.stages(project())).orElse(List.of());
    }

    Campaign whole(Campaign campaign) {
        return campaign.including(stages()).including(Route.linked(campaign));
    }

    AssetRef mission(String id) {
        return AssetRef.of(Game.missionType(context.get().game()), id);
    }

    String name(Node node) {
        return node.isEnding() ? node.id() : name(node.id());
    }

    String name(String mission) {
        return project().find(mission(mission)).map(Asset::name).orElse(mission);
    }

    /** A node's pages as the graph shows them: by moment, and within one as they are told. */
    static List<Integer> inOrder(Node node) {
        return IntStream.range(0, node.pages().size())
                .boxed()
                .sorted(Comparator.comparing(
                        page -> node.pages().get(page).after(), Comparator.nullsFirst(Comparator.naturalOrder())))
                .toList();
    }

    private void edit(String label, UnaryOperator<Campaign> change) {
        context.edit(label, campaign -> change.apply(whole(campaign)));
    }

    /** A second link between the same two waits for another outcome. */
    void link(int from, int to) {
        Node source = nodes().get(from);
        List<Link> needs = nodes().get(to).needs();
        if (from == to || source.isEnding()) {
            context.bench().say("A link starts at a mission, and leads to another mission or to an ending.");
            return;
        }
        Stream.of(Outcome.values())
                .map(outcome -> new Link(source.id(), outcome))
                .filter(link -> !needs.contains(link))
                .findFirst()
                .ifPresent(link -> {
                    edit(
                            "Link missions",
                            campaign -> Records.with(campaign, Pointers.of("nodes", to, "needs", "-"), link));
                    select(Pick.ofLink(to, needs.size()));
                });
    }

    /** Has each mission that nothing opens yet wait for the one before it on the board, and ends the line. */
    void linkInOrder() {
        List<String> line = stages();
        edit("Link in the board's order", campaign -> {
            List<Node> nodes = new ArrayList<>(campaign.nodes());
            for (int i = 1; i < line.size(); i++) {
                int at = campaign.indexOf(line.get(i));
                if (nodes.get(at).needs().isEmpty()) {
                    nodes.set(at, nodes.get(at).withNeeds(List.of(new Link(line.get(i - 1), Outcome.WIN))));
                }
            }
            if (!line.isEmpty() && nodes.stream().noneMatch(Node::isEnding)) {
                nodes.add(ending(line.get(line.size() - 1)));
            }
            return campaign.withNodes(nodes);
        });
    }

    /** It follows the selected mission, or else the board's last. */
    void addEnding() {
        Optional<String> after = picked().filter(node -> !node.isEnding())
                .map(Node::id)
                .or(() -> stages().stream().reduce((first, last) -> last));
        Node ending = ending(after.orElse(null));
        edit("Add ending", campaign -> Records.with(campaign, "/nodes/-", ending));
        select(Pick.ofNode(context.get().nodes().size() - 1));
    }

    private Node ending(@Nullable String after) {
        String name = Stream.iterate(1, n -> n + 1)
                .map(n -> n == 1 ? "Ending" : "Ending " + n)
                .filter(free -> nodes().stream().noneMatch(node -> free.equals(node.ending())))
                .findFirst()
                .orElseThrow();
        return Records.with(Node.ofEnding(name), "/pages/-", new Page(null, "The End", "", null))
                .withNeeds(after == null ? List.of() : List.of(new Link(after, Outcome.WIN)));
    }

    void addPages(List<Page> pages) {
        int node = pick.get().node();
        Node owner = nodes().get(node);
        List<Page> all = Stream.concat(
                        owner.pages().stream(),
                        pages.stream().map(page -> owner.isEnding() ? Records.with(page, "/after", null) : page))
                .toList();
        edit("Add page", campaign -> Records.with(campaign, Pointers.of("nodes", node, "pages"), all));
        select(Pick.ofPage(node, all.size() - 1));
    }

    /** Exchanges the page with its neighbour among those of its moment. */
    void movePage(int by) {
        Pick now = pick.get();
        Node node = nodes().get(now.node());
        List<Integer> fellows = inOrder(node).stream()
                .filter(page -> node.pages().get(page).after()
                        == node.pages().get(now.page()).after())
                .toList();
        int place = fellows.indexOf(now.page()) + by;
        if (place >= 0 && place < fellows.size()) {
            List<Page> pages = new ArrayList<>(node.pages());
            Collections.swap(pages, now.page(), fellows.get(place));
            edit("Move page", campaign -> Records.with(campaign, Pointers.of("nodes", now.node(), "pages"), pages));
            select(Pick.ofPage(now.node(), fellows.get(place)));
        }
    }

    /** From a node to its first page and so on, or back. */
    void stepPage(int by) {
        picked().ifPresent(node -> {
            List<Integer> order = inOrder(node);
            int place = Math.min(order.size() - 1, order.indexOf(pick.get().page()) + by);
            select(Pick.ofPage(pick.get().node(), place < 0 ? -1 : order.get(place)));
        });
    }

    /** A mission stays on its cart. It only loses its links and its pages. */
    void delete() {
        Pick now = pick.get();
        picked().ifPresent(node -> {
            select(now.page() >= 0 || now.link() >= 0 ? Pick.ofNode(now.node()) : Pick.NOTHING);
            if (now.page() >= 0) {
                edit("Delete page", campaign -> Records.with(campaign, now.pointer(), null));
            } else if (now.link() >= 0) {
                List<Link> rest = new ArrayList<>(node.needs());
                rest.remove(now.link());
                edit("Delete link", campaign -> Records.with(campaign, "/nodes/" + now.node(), node.withNeeds(rest)));
            } else {
                edit(node.isEnding() ? "Delete ending" : "Unlink mission", campaign -> campaign.without(node::equals));
            }
        });
    }
}
