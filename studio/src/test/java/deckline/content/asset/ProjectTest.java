package deckline.content.asset;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.cart.Cart;
import deckline.content.grammar.Grammar;
import deckline.games.icebreaker.chain.Chain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class ProjectTest {
    private static final List<AssetKind<?>> KINDS =
            List.of(AssetKind.of(Chain.class), AssetKind.of(Cart.class), AssetKind.of(Grammar.class));

    @Property(seed = "86", tries = 200)
    void theChangesAreTheAssetsThatDifferInEitherProject(
            @ForAll @Size(9) List<@IntRange(max = 2) Integer> first,
            @ForAll @Size(9) List<@IntRange(max = 2) Integer> second) {
        Project before = project(first);
        Project after = project(second);

        assertThat(after.changedSince(before))
                .containsExactlyInAnyOrderElementsOf(Stream.concat(before.refs(), after.refs())
                        .distinct()
                        .filter(ref -> !before.find(ref).equals(after.find(ref)))
                        .toList());
    }

    /** Version 0 of an asset is its absence. */
    private static Project project(List<Integer> versions) {
        Map<AssetRef, Optional<Asset>> assets = new HashMap<>();
        for (int i = 0; i < versions.size(); i++) {
            AssetKind<?> kind = KINDS.get(i % KINDS.size());
            if (versions.get(i) > 0) {
                assets.put(
                        new AssetRef(kind, "id-" + i / KINDS.size()), Optional.of(kind.blank("v" + versions.get(i))));
            }
        }
        return Project.empty().with(assets);
    }
}
