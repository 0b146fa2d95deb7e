package deckline.exporters.declarations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.game.StockGame;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Launch;
import deckline.engine.form.FormPrinter;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Limits;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.check.Checker;
import deckline.exporters.export.CartExport;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeclarationsTest {
    private static final Project STARTER = Starter.project();
    private static final Cart CART = STARTER.get(Cart.class, "ice-breaker");

    private static final CartBuilder BUILDER = new CartBuilder();

    private final Lisp lisp = Lisp.metered(Limits.BARE_DECK);

    /** Loads the declarations behind a cart-init of our own, and returns what that and the given calls saw. */
    private String declare(Project project, Cart cart, String firmware) {
        lisp.load("firmware", """
                (set seen nil)
                (set note (fn (x) (set seen (cons x seen))))
                (set cart-init (fn () (note 'started)))
                """ + firmware);
        new DeclarationsPart().declarations(project, cart).forEach(form -> lisp.load("cart", FormPrinter.dense(form)));
        return FormPrinter.line(Lisp.form(lisp.load("deck", "(note 'loaded) (cart-init) (reverse seen)")));
    }

    @Test
    void declaresAsTheSpecDoesAndRegistersFromCartInit() {
        assertThat(declare(STARTER, CART, """
                (set mission-contributions (mac args (note args) nil))
                (set register-capabilities (fn args (note args)))"""))
                .isEqualTo(
                        "((:verbs (PENETRATE OBTAIN DESTROY OBSERVE) :affinities (DIGITAL NETWORK)) loaded"
                                + " (:module :ice-breaker :bit 1 :provides (:network-penetration :network-extraction"
                                + " :network-sabotage :network-surveillance) :affinities (:digital :network)"
                                + " :seeds (network-topology ice-placement encryption-depth) :supersedes :terminal :threat-cap 6) started)");
    }

    @Test
    void aDeclarationGetsTheSameWordsAsAFunctionAndAsAMacro() {
        assertThat(declare(STARTER, CART, "(set emacs-extend-grammar (fn args (note args)))"))
                .contains("(scan")
                .isEqualTo(declare(STARTER, CART, "(set emacs-extend-grammar (mac args (note args) nil))"));
    }

    @Test
    void aFirmwareWithoutTheCallsStillStartsTheCart() {
        assertThat(declare(STARTER, CART, "")).isEqualTo("(loaded started)");
    }

    @Test
    void wordsStayTextAndCallsTakeTheProfilesNames() {
        Project renamed = STARTER.with(
                ProjectSettings.REF,
                Records.with(STARTER.settings(), "/device/calls/names/emacs-extend-vocabulary", "words"));
        Cart cart = Records.with(
                Records.with(CART, "/declarations/emacsVocabulary", List.of("a\") (note 1", "b")),
                "/declarations/capabilities/module",
                "x) (note 2");
        assertThat(declare(renamed, cart, "(set words (fn args (note args)))"))
                .isEqualTo("((\"a\\\") (note 1\" \"b\") loaded started)");
    }

    @Test
    void aLongVocabularyFitsTheDecksStack() {
        Cart cart = Records.with(CART, "/declarations/emacsVocabulary", Collections.nCopies(500, "word"));
        assertThat(declare(STARTER, cart, "(set emacs-extend-vocabulary (fn args (note (length args))))"))
                .endsWith("48 20 loaded started)");
    }

    @Test
    void everyDeclaredFormIsBoundInTheExportedCart() {
        StockGame.all().stream().map(StockGame::id).forEach(id -> {
            Cart cart = STARTER.get(Cart.class, id);
            Deck deck = Deck.start(BUILDER.build(STARTER, id).container(), STARTER.profile(), Launch.DEFAULT);
            assertThat(cart.declarations().emacsGrammar())
                    .isNotEmpty()
                    .allMatch(form -> deck.lisp().isBound(form.name()));
        });
    }

    @Test
    void aFormThatTheGameLacksStopsTheExport() {
        Project project = STARTER.with("ice-breaker", Records.with(CART, "/declarations/emacsGrammar/0/name", "scna"));
        assertThatThrownBy(() -> new CartExport(new Checker(BUILDER)).build(project, "ice-breaker"))
                .hasMessageContaining("ICE Breaker has no form \"scna\" for nEmacs to call; did you mean \"scan\"?");
    }
}
