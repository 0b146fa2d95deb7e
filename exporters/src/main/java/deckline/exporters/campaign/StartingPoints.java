package deckline.exporters.campaign;

import deckline.content.asset.Project;
import deckline.content.campaign.Campaign.Link;
import deckline.content.campaign.Campaign.Node;
import deckline.content.campaign.Campaign.Page;
import deckline.content.campaign.Outcome;
import deckline.content.campaign.Route;
import deckline.content.cart.Cart;
import deckline.content.json.BadInputException;
import deckline.content.picture.Picture;
import deckline.engine.deck.Launch;
import deckline.engine.lisp.value.Nil;
import deckline.exporters.cart.CartBuilder;
import deckline.linker.LoadedRules;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Starts a cart in the middle of its campaign. The cart's own Lisp writes the save of a player who has come that far, so
 * the bytes on the deck are still those that are exported.
 */
public final class StartingPoints {
    private final Project project;
    private final CampaignRules terms;
    private final LoadedRules rules;
    private final Route route;
    private final CampaignBytes bytes;

    private StartingPoints(Project project, CampaignRules terms, Route route) {
        this.project = project;
        this.terms = terms;
        this.route = route;
        rules = terms.rules();
        bytes = new CampaignBytes(route, rules.symbols());
    }

    /** Empty if the cart has no campaign, or its game tells none. */
    public static Optional<StartingPoints> of(CartBuilder builder, Project project, Cart cart) {
        return Route.of(project, cart)
                .filter(route ->
                        CampaignBytes.areRead(builder.rules(cart.rules(project)).symbols()))
                .map(route -> new StartingPoints(project, new CampaignRules(builder, project, cart), route));
    }

    /**
     * At the node's first page, or if it has none, in its mission.
     *
     * @throws BadInputException if the cart leaves the node out
     */
    public Launch atStart(Launch base, Node node) {
        return launch(base, node, null, 0);
    }

    /** @throws BadInputException if the cart leaves the node out */
    public Launch atPage(Launch base, Node node, int page) {
        Outcome after = node.pages().get(page).after();
        List<Page> earlier = node.pages().subList(0, page);
        return launch(
                base,
                node,
                after,
                earlier.stream()
                        .filter(other -> Objects.equals(other.after(), after))
                        .mapToInt(other -> bytes.screens(other).size())
                        .sum());
    }

    public List<Launch> atEachPage(Launch base) {
        return route.nodes().stream()
                .flatMap(node -> IntStream.range(0, node.pages().size()).mapToObj(page -> atPage(base, node, page)))
                .toList();
    }

    /** At the page that has most to draw, if there are any. */
    public Optional<Launch> atFullestPage(Launch base) {
        return route.nodes().stream()
                .flatMap(node -> node.pages().stream().map(page -> Map.entry(node, page)))
                .max(Comparator.comparingInt(entry -> fullness(entry.getValue())))
                .map(entry ->
                        atPage(base, entry.getKey(), entry.getKey().pages().indexOf(entry.getValue())));
    }

    /** A character of text takes about as long to draw as a cell of a picture. */
    private int fullness(Page page) {
        return Stream.concat(
                        bytes.screens(page).stream().limit(1).flatMap(List::stream),
                        Stream.ofNullable(page.picture()).flatMap(id -> project.get(Picture.class, id).rows().stream()))
                .mapToInt(line -> line.replace(" ", "").length())
                .sum();
    }

    /** On the board, with every mission won and every page told. */
    public Launch afterEverything(Launch base) {
        begin();
        for (int number = 0; number < route.nodes().size(); number++) {
            if (!route.nodes().get(number).isEnding()) {
                pretend(number, Outcome.WIN, 0);
            }
            rules.call("add-mark", number, rules.symbols().constant("MOMENTS") - 1);
        }
        rules.call("queue-story", 0, 0, 0);
        return saved(base);
    }

    private void begin() {
        rules.call("campaign-start", Nil.NIL);
    }

    private Launch saved(Launch base) {
        return base.withMission(0).withSave(Base64.getEncoder().encodeToString((byte[]) rules.call("progress-save")));
    }

    private Launch launch(Launch base, Node node, @Nullable Outcome after, int screen) {
        int number = route.numberOf(node);
        if (number < 0) {
            throw new BadInputException(Route.describe(node)
                    + (node.isEnding() ? " is left out, since nothing leads to it" : " is not on the cart"));
        }
        begin();
        List<Link> way = route.wayTo(number);
        int lacking = terms.needed(number, node.reputation())
                - base.reputation()
                - way.stream()
                        .filter(link -> link.on() != Outcome.LOSS)
                        .mapToInt(route::source)
                        .distinct()
                        .map(terms::worth)
                        .sum();
        for (Link link : way) {
            // The first win stands for any others that the player would have needed for their reputation.
            int extra = link.on() == Outcome.LOSS ? 0 : Math.max(0, lacking);
            pretend(route.source(link), link.on(), extra);
            lacking -= extra;
        }
        if (after != null && !node.isEnding()) {
            pretend(number, after, 0);
        }
        String then = after == null && !node.isEnding() ? "THEN-MISSION" : "THEN-ENDINGS";
        rules.call("queue-story", number, bytes.moment(after) + rules.symbols().constant(then), screen);
        return saved(base.withReputation(base.reputation() + Math.max(0, lacking)));
    }

    private void pretend(int mission, Outcome outcome, int extraReputation) {
        int result = bytes.moment(outcome == Outcome.WIN ? Outcome.FLAWED : outcome);
        int won = outcome == Outcome.LOSS ? 0 : bytes.moment(Outcome.WIN);
        rules.call("record-result", mission, result, terms.worth(mission) + extraReputation);
        rules.call("add-mark", mission, bytes.moment(null) + result + won);
    }
}
