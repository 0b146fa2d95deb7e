package deckline.content.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.engine.cipher.Item;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SymbolsTest {
    @Test
    void renamingFollowsReferencesAndLeavesTextAlone() {
        Grammar grammar = Grammar.of(
                "Test",
                Map.of("ice", List.of("ice")),
                Map.of("mode-drift", List.of(new Alternative(2, "ice {ice} {{ice}} {ice-2}"))));
        Grammar renamed = Symbols.renamed(grammar, "ice", "frost");
        assertThat(renamed.pools()).containsOnlyKeys("frost");
        assertThat(Symbols.uses(renamed, "frost"))
                .containsExactly(Symbols.Use.of("mode-drift", 0, new Alternative(2, "ice {frost} {{ice}} {ice-2}")));
    }

    @Property(seed = "3", tries = 300)
    void anyItemsSurviveBeingWrittenAsAPhrase(@ForAll long seed) {
        Random random = new Random(seed);
        List<Item> pieces = List.of(
                new Item.Text("{"), new Item.Text("}"), new Item.Text("{a}"), new Item.Text(" b"), new Item.Ref("a"));
        List<Item> items = random.ints(1 + random.nextInt(6), 0, pieces.size())
                .mapToObj(pieces::get)
                .toList();
        assertThat(Phrase.parse(Phrase.print(items))).isEqualTo(items);
    }
}
