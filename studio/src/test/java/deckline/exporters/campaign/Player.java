package deckline.exporters.campaign;

import deckline.content.asset.Project;
import deckline.content.campaign.Campaign;
import deckline.content.campaign.Campaign.Link;
import deckline.content.campaign.Campaign.Node;
import deckline.content.campaign.Campaign.Page;
import deckline.content.campaign.Outcome;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.content.replay.Replay;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.exporters.cart.CartBuilder;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A deck with the cart "own" in it, and the makings of small campaigns. */
record Player(Deck deck) {
    static final Project STARTER = Starter.project();
    static final CartBuilder BUILDER = new CartBuilder();
    static final String CART = "own";

    static Player of(Project project, Launch launch) {
        return new Player(Deck.start(BUILDER.build(project, CART).container(), project.profile(), launch));
    }

    /** The starter project with another cart, which has no campaign if there are no nodes. */
    static Project project(String game, List<String> missions, Node... nodes) {
        Cart cart = Cart.of("The Drowned Line", game, missions);
        return nodes.length == 0
                ? STARTER.with(CART, cart)
                : STARTER.with(CART, Records.with(cart, "/campaign", CART))
                        .with(CART, new Campaign("Own", game, List.of(nodes)));
    }

    static Node mission(String id, List<Link> needs, Page... pages) {
        return new Node(id, null, needs, null, 0, false, List.of(pages));
    }

    static Node ending(String text, Link... needs) {
        return new Node(null, text, List.of(needs), null, 0, false, List.of(page(null, text)));
    }

    static List<Link> after(String mission, Outcome outcome) {
        return List.of(new Link(mission, outcome));
    }

    static Page page(@Nullable Outcome after, String text) {
        return new Page(after, "", text, null);
    }

    /** The keys of the starter's saved win, from the mission's first screen. */
    static String win(String mission) {
        return " " + STARTER.get(Replay.class, mission + "-win").keys() + " ";
    }

    Player press(String keys) {
        deck.play(Input.parse(keys));
        return this;
    }

    String screen() {
        return String.join("\n", deck.frame().text());
    }

    /** The same player's next session. */
    Launch later() {
        return Launch.DEFAULT.withSave(
                Base64.getEncoder().encodeToString(deck.save().orElseThrow()));
    }
}
