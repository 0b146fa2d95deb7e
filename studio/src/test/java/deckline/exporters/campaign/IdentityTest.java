package deckline.exporters.campaign;

import static deckline.exporters.campaign.Player.BUILDER;
import static deckline.exporters.campaign.Player.CART;
import static deckline.exporters.campaign.Player.STARTER;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.json.Records;
import deckline.content.picture.Picture;
import deckline.content.project.NewCart;
import deckline.content.project.NewGame;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Launch;
import deckline.exporters.check.Checker;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdentityTest {
    private static Project own(String game) {
        Project project = game.equals("fresh") ? NewGame.add(STARTER, game, "Fresh") : STARTER;
        Cart cart = NewCart.bare(project, CART, "Marée Basse", Game.of(project, game), Stream.empty());
        cart = Records.with(Records.with(cart, "/tagline", "Mind the water."), "/publisher", "Small Hours");
        return NewCart.furnish(
                project.with(CART, Records.with(cart, "/pictures", Map.of("title", "mark", "logo", "crest")))
                        .with("mark", Picture.ofLines("Mark", List.of("<mark>")))
                        .with("crest", Picture.ofLines("Crest", List.of("<crest>"))),
                CART);
    }

    /** Each frame that the cart presents as it starts, and then the one that it stays on. */
    private static List<String> frames(Project project, Launch launch) {
        List<Player> playing = new ArrayList<>();
        List<String> frames = new ArrayList<>();
        DeckListener viewer = new DeckListener() {
            @Override
            public void presented() {
                frames.add(playing.get(0).screen());
            }
        };
        playing.add(new Player(
                new Deck(BUILDER.build(project, CART).container(), project.profile(), launch, Engine.METERED, viewer)));
        playing.get(0).deck().boot();
        frames.add(playing.get(0).screen()
                + playing.get(0).deck().voice().settled().rows());
        return frames;
    }

    @ParameterizedTest
    @ValueSource(strings = {"ice-breaker", "takezo", "tail-call", "fresh"})
    void aNewCartShowsItsSplashWithNoKeyAndThenItsOwnTitle(String game) {
        Project project = own(game);

        List<String> frames = frames(project, Launch.DEFAULT);

        assertThat(frames.subList(0, 20)).allMatch(frame -> frame.contains("<crest>"));
        assertThat(frames.get(frames.size() - 1))
                .contains("MAREE BASSE", "Mind the water.", "Small Hours", "<mark>")
                .doesNotContain("<crest>");
        assertThat(frames(project, Launch.DEFAULT.withMission(1))).noneMatch(frame -> frame.contains("<crest>"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ice-breaker", "takezo"})
    void aNewCartCanBeExportedAndHasNothingOfTheStockIdentity(String game) {
        Project project = own(game);
        Cart stock = STARTER.get(Cart.class, game);
        String board = String.join("", frames(project, Launch.DEFAULT));
        String shown = board + String.join("", frames(project, Launch.DEFAULT.withMission(1)));

        assertThat(new Checker(BUILDER).verdict(project, CART).errors()).isEmpty();
        assertThat(board).doesNotContain("⚿");
        for (String text :
                List.of(shown, BUILDER.build(project, CART).container().source())) {
            assertThat(Stream.of(game, stock.name(), stock.tagline(), stock.capability(), "kraken"))
                    .allSatisfy(word -> assertThat(text).doesNotContainIgnoringCase(word));
        }
    }

    @Test
    void aNameTooLongForLargeLettersIsStillShownWhole() {
        String name = "A VERY LONG ACCOUNT OF THE WAR BETWEEN TWO FIRMS";
        Project project = own("takezo");

        assertThat(Player.of(
                                project.with(CART, Records.with(project.get(Cart.class, CART), "/name", name)),
                                Launch.DEFAULT)
                        .screen())
                .contains(name);
    }

    @Test
    void aCartThatBearsItsGamesNameKeepsTheGamesTagline() {
        Project project = STARTER.with(CART, Cart.of("Takezo", "takezo", List.of("three-stones")));

        assertThat(frames(project, Launch.DEFAULT)).allMatch(frame -> frame.contains("THE BOARD AND THE MIND"));
    }
}
