package deckline.games.icebreaker.cart;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.campaign.Campaign;
import deckline.content.cart.Cargo;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.project.Starter;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Launch;
import deckline.exporters.cart.CartBuilder;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainKind;
import deckline.games.icebreaker.chain.ChainSystem;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.games.icebreaker.chain.Zone;
import java.util.Arrays;
import java.util.List;

/** What the tests of ICE Breaker share. Linking is slow, so they share one builder too. */
public final class Chains {
    public static final CartBuilder BUILDER = new CartBuilder();
    /** Without its campaign, so that every chain on the board is open. */
    public static final Project STARTER = Cargo.unloaded(Starter.project(), AssetRef.of(Campaign.class, "sector-nine"));

    public static final Cart CART = STARTER.get(Cart.class, IceBreaker.ID);
    public static final Game GAME = IceBreaker.of(STARTER);
    public static final Tuning TUNING = Tuning.of(GAME, CART);

    private Chains() {}

    /** A system is a word for each zone: its class's initial, then any threshold, as in "J R1 H B". */
    public static Chain of(String... systems) {
        return new ChainKind()
                .blank("Test")
                .withSystems(Arrays.stream(systems).map(Chains::system).toList());
    }

    public static Chain starter(String id) {
        return STARTER.get(Chain.class, id);
    }

    /** The starter project with another chain as its first mission. */
    public static Project startingWith(Chain chain) {
        return STARTER.with(CART.missions().get(0), chain);
    }

    public static Deck deck(Project project, Launch launch) {
        return Deck.start(BUILDER.build(project, IceBreaker.ID).container(), project.profile(), launch);
    }

    private static ChainSystem system(String zones) {
        List<Zone> ring = Arrays.stream(zones.split(" ", -1))
                .map(word -> Zone.of(List.of("junk", "red", "hunter", "black").get("JRHB".indexOf(word.charAt(0))))
                        .withThreshold(word.length() == 1 ? null : Integer.valueOf(word.substring(1))))
                .toList();
        return new ChainSystem("GATE", ring);
    }
}
