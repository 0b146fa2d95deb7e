package deckline.exporters.picture;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.game.Definition;
import deckline.content.picture.PictureSlot;
import deckline.engine.form.Form;
import deckline.exporters.cart.CartPart;
import deckline.linker.Data;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Gives lib/picture.lsp the pictures that the game declares, with those that the cart replaces. */
@AutoService(CartPart.class)
public final class PicturePart implements CartPart {
    @Override
    public String subject() {
        return "pictures";
    }

    @Override
    public Map<String, Form> constants(Game game) {
        Map<String, Integer> numbers = new HashMap<>(Map.of("picture-step-kind", PictureBytes.KIND));
        for (PictureBytes.Step step : PictureBytes.Step.values()) {
            numbers.put("picture-step:" + step, step.ordinal());
        }
        List<String> keys =
                game.figures().pictures().stream().map(PictureSlot::key).toList();
        game.definition().pictures().keySet().forEach(key -> numbers.put("picture:" + key, keys.indexOf(key)));
        game.definition()
                .tables()
                .forEach((key, table) -> table.columns().forEach((name, column) -> {
                    if (column.type() == Definition.Type.PICTURE) {
                        game.figures().rows(key).stream()
                                .findFirst()
                                .ifPresent(first -> numbers.put(
                                        "picture:" + key + "-" + name,
                                        keys.indexOf(first.key() + "-" + name) - first.number()));
                    }
                }));
        Map<String, Form> constants = new HashMap<>();
        numbers.forEach((name, number) -> constants.put(name.toUpperCase(Locale.ROOT), Form.num(number)));
        return constants;
    }

    @Override
    public Map<String, Data> data(Project project, Cart cart) {
        return Map.of(
                "*pictures*",
                Data.of(cart.rules(project).figures().pictures().stream()
                        .map(slot -> Data.of(PictureBytes.of(cart.picture(project, slot))))
                        .toList()));
    }
}
