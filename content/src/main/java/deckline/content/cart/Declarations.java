package deckline.content.cart;

import deckline.content.asset.DeckText;
import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a cart tells the deck's firmware about itself. Names are written without a leading colon. */
public record Declarations(
        @Default("{}") @Help("The kinds of contract that this cart can take: mission-contributions.")
        Contributions contributions,

        @Help("What Mission Control is told when the cart starts: register-capabilities.") @Nullable
        Capabilities capabilities,

        @Help("The forms that nEmacs offers while the cart is in, each a function of the game.")
        List<EditorForm> emacsGrammar,

        @DeckText @Help("Words that nEmacs offers as completions while the cart is in.")
        List<String> emacsVocabulary) {
    public static final Declarations NONE =
            new Declarations(new Contributions(List.of(), List.of()), null, List.of(), List.of());

    public record Contributions(
            @Help("The mission verbs that the cart satisfies, such as PENETRATE or OBSERVE.")
            List<String> verbs,

            @Help("The domains that its missions belong to, such as DIGITAL or NETWORK.")
            List<String> affinities) {}

    public record Capabilities(
            @Help("The cart's name in Mission Control: lower-case words joined by hyphens.")
            String module,

            @Range(min = 0, max = Capabilities.HIGHEST_BIT)
            @Help("The cart's bit in the deck's record of carts seen: 1, 2, 4, 8 and so on.")
            int bit,

            @Help("The kinds of contract on offer, such as network-penetration.")
            List<String> provides,

            @Help("The domains of those contracts, such as digital.")
            List<String> affinities,

            @Help("What the firmware may vary when it generates a contract.")
            List<String> seeds,

            @Help("The built-in module that this cart replaces while it is in, such as terminal.") @Nullable
            String supersedes,

            @Range(min = 1, max = 6) @Help("The highest threat of a contract for this cart.")
            int threatCap) {
        /** Lisp's numbers are exact up to here. */
        static final int HIGHEST_BIT = 1 << 24;
    }

    public record EditorForm(
            @Help("The name of a function that the game exports.")
            String name,

            @Help("Its parameters as nEmacs shows them. &optional, &body and :keywords are allowed.")
            List<String> parameters) {}
}
