package deckline.engine.lisp;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.engine.form.Form;
import deckline.engine.form.FormReader;
import deckline.engine.form.SyntaxError;
import deckline.engine.lisp.eval.Limits;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MutatedSourceTest {
    private static final String SPICE = "()'`,@\".;\\ \n\0-+e0xé";

    /** Each is read as forms and run, so a Java exception from either fails the test. */
    @Test
    void damagedTextGivesAResultOrARefusalAndBothReadersAgree() {
        Programs programs = new Programs(true);
        Random random = new Random(86);
        int refused = 0;
        for (int seed = 0; seed < 1500; seed++) {
            String text = mutate(programs.generate(seed % 50), random);
            Lisp lisp = Lisp.metered(Limits.UNLIMITED.withEvalsPerCall(20_000));
            try {
                Form forms = Form.list(FormReader.read("test", text));
                assertThat(Lisp.form(lisp.call(lisp.global("read-all"), text))).isEqualTo(forms);
            } catch (SyntaxError error) {
                assertThat(error).hasMessageMatching("test:\\d+: .+");
                refused++;
            }
            assertThat(Trial.run(lisp, text).result()).isNotNull();
        }
        assertThat(refused).isBetween(100, 1400);
    }

    private static String mutate(String source, Random random) {
        StringBuilder text = new StringBuilder(source);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(text.length());
            String spice = String.valueOf(SPICE.charAt(random.nextInt(SPICE.length())));
            switch (random.nextInt(4)) {
                case 0 -> text.deleteCharAt(at);
                case 1 -> text.insert(at, spice);
                case 2 -> text.insert(at, spice.repeat(random.nextInt(2000)));
                default -> text.setCharAt(at, (char) random.nextInt(256));
            }
        }
        return text.toString();
    }
}
