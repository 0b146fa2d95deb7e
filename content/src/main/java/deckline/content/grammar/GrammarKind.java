package deckline.content.grammar;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetKind;
import deckline.content.asset.Problem;
import deckline.content.asset.Problems;
import deckline.content.asset.Project;
import deckline.content.asset.Written;
import deckline.content.cart.Game;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.engine.cipher.Block;
import deckline.engine.cipher.Mode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

@AutoService(AssetKind.class)
public final class GrammarKind extends AssetKind<Grammar> {
    public GrammarKind() {
        super(Grammar.class, "grammars", "grammar", "Grammar");
    }

    /** The games of the carts that carry a grammar. */
    public static List<Game> games(Project project, String id) {
        return Game.ofCarts(project, cart -> id.equals(cart.grammar()));
    }

    /** Whether an error says only that there is too much for the deck. What the grammar says is then still true to it. */
    public static boolean isExcess(Problem error) {
        return error.pointer().isEmpty()
                ? error.message().startsWith(Cuts.OPENING)
                : error.message().contains(ShapeChecks.EXPLODES);
    }

    @Override
    public Grammar blank(String name) {
        Map<String, List<String>> pools = new LinkedHashMap<>();
        pools.put("subject", List.of("signal", "carrier", "static"));
        pools.put("affect-word", List.of("faint", "steady", "wrong", "close", "thin", "uneasy", "cold", "known"));
        pools.put(Block.MEMORY_KEYWORD, List.of("echo", "noise", "pattern", "rain", "voices"));
        List<String> texts =
                List.of("{subject}. {heading?}", "{affect-word}.", "again. {memory-fragment}.", "far off.");
        Map<String, List<Alternative>> productions = new LinkedHashMap<>();
        for (Mode mode : Mode.SPOKEN) {
            productions.put(mode.production(), List.of(new Alternative(1, texts.get(Mode.SPOKEN.indexOf(mode)))));
        }
        return Grammar.of(name, pools, productions);
    }

    @Override
    public List<Written> texts(Grammar grammar, Project project) {
        List<Written> texts = new ArrayList<>(super.texts(grammar, project));
        grammar.productions().forEach((name, choices) -> {
            for (int i = 0; i < choices.size(); i++) {
                texts.add(new Written(
                        Pointers.of("productions", name, i, "text"),
                        "productions.text",
                        choices.get(i).text(),
                        Records.field(Alternative.class, "text").help()));
            }
        });
        grammar.pools().forEach((name, words) -> {
            for (int i = 0; i < words.size(); i++) {
                texts.add(new Written(
                        Pointers.of("pools", name, i),
                        "pools",
                        words.get(i),
                        "A word that the voice may say for {" + name + "}."));
            }
        });
        return texts;
    }

    @Override
    public void validate(Grammar grammar, Project project, Problems problems) {
        Block block = Spoken.block(grammar);
        int bytes = Spoken.bytes(block);
        if (bytes > Block.MAX_BYTES) {
            problems.error("", Cuts.advice(grammar, bytes));
        }
        if (bytes <= Spoken.MAX_ANALYSED_BYTES) {
            new SymbolChecks(grammar, problems).run();
            new TextChecks(grammar, problems).run();
            new ShapeChecks(grammar, block, project.profile().cipher(), problems).run();
            new CueChecks(grammar, games(project, problems.asset().id()), problems).run();
        }
    }
}
