package deckline.exporters.cart;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.cart.Game;
import deckline.engine.symbols.SourceMap;
import deckline.linker.LinkedCode;
import deckline.linker.Linker;
import deckline.linker.Target;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class PrelinkedTest {
    @Test
    void whatTheBuildLinkedIsWhatTheSourceLinksTo() {
        for (Game game : Game.all(Project.empty())) {
            Linker linker = new CartBuilder().game(game).linker();
            for (Target target : List.of(Target.UNPAGED, Target.RULES, Target.CART)) {
                assertThat(parts(Prelinked.find(game, target).orElseThrow()))
                        .as("%s for %s", game.id(), target)
                        .isEqualTo(parts(linker.link(target)));
            }
        }
    }

    private static List<Object> parts(LinkedCode code) {
        return List.of(
                code.target(),
                code.code(),
                code.functionsEnd(),
                code.needs(),
                code.exported(),
                code.symbols().globals(),
                code.symbols().constants(),
                code.symbols().fields(),
                code.symbols().functions(),
                code.symbols().footprint(),
                code.symbols().map().unnamed(),
                new TreeMap<>(code.symbols().map().maps())
                        .values().stream().map(PrelinkedTest::parts).toList());
    }

    private static List<Object> parts(SourceMap map) {
        return List.of(Arrays.toString(map.offsets()), map.entries());
    }
}
