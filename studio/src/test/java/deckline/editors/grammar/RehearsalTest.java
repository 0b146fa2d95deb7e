package deckline.editors.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.grammar.Grammar;
import deckline.content.project.Starter;
import deckline.engine.cipher.Slot;
import deckline.engine.profile.Cipher;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RehearsalTest {
    private final Grammar ice = Starter.project().get(Grammar.class, "ice-breaker");

    @Test
    void aScriptSaysTheSameSteppedOrLeftToRun() {
        String script = Script.example(ice) + "\nwait 40";
        Rehearsal stepped = new Rehearsal(script, ice, Cipher.DEFAULT, 4);
        Rehearsal run = new Rehearsal(script, ice, Cipher.DEFAULT, 4);
        IntStream.range(0, stepped.length()).forEach(step -> stepped.step());
        while (!run.isOver()) {
            run.run(17);
        }
        assertThat(run.deck().voice().stack())
                .hasSize(5)
                .isEqualTo(stepped.deck().voice().stack());
        assertThat(run.deck().frame()).isEqualTo(stepped.deck().frame());
    }

    @Test
    void anEventsDetailsMayHoldSpaces() {
        Rehearsal run = new Rehearsal("event egress from=cold store to=gate", ice, Cipher.DEFAULT, 1);
        run.step();
        assertThat(run.deck().voice().memory().get(0).event().slots())
                .isEqualTo(Map.of(Slot.FROM, "cold store", Slot.TO, "gate"));
    }
}
