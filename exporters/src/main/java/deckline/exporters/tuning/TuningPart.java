package deckline.exporters.tuning;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.engine.form.Form;
import deckline.exporters.cart.CartPart;
import deckline.linker.Data;
import java.io.ByteArrayOutputStream;
import java.util.Map;

/** Gives lib/tuning.lsp the numbers and tables that the game declares, as the cart has tuned them. */
@AutoService(CartPart.class)
public final class TuningPart implements CartPart {
    public static final String DATA = "*tuning*";

    @Override
    public String subject() {
        return "tuning";
    }

    @Override
    public Map<String, Form> constants(Game game) {
        return new TuningLayout(game).constants();
    }

    @Override
    public Map<String, Data> data(Project project, Cart cart) {
        return Map.of(DATA, Data.of(bytes(Tuning.of(project, cart))));
    }

    public static byte[] bytes(Tuning tuning) {
        return new TuningLayout(tuning.game()).pack(tuning);
    }

    /** What {@code changed-tuning} reads: for each byte that differs, its place's high byte plus 1, low byte and value. Then 0. */
    public static byte[] changes(Tuning cart, Map<String, Integer> numbers) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        if (!numbers.isEmpty()) {
            TuningLayout layout = new TuningLayout(cart.game());
            byte[] before = layout.pack(cart);
            byte[] after = layout.pack(cart.with(numbers));
            for (int at = 0; at < after.length; at++) {
                if (after[at] != before[at]) {
                    out.writeBytes(new byte[] {(byte) ((at >> 8) + 1), (byte) at, after[at]});
                }
            }
        }
        out.write(0);
        return out.toByteArray();
    }
}
