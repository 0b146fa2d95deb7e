package deckline.exporters.firmware;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.engine.deck.Key;
import deckline.engine.form.Form;
import deckline.engine.profile.Keys;
import deckline.exporters.cart.CartPart;
import deckline.linker.Data;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Gives firmware.lsp the device profile's key names and numbers. */
@AutoService(CartPart.class)
public final class FirmwarePart implements CartPart {
    @Override
    public String subject() {
        return "keys";
    }

    @Override
    public Map<String, Data> data(Project project, Cart cart) {
        return data(project.profile().keys());
    }

    public static Map<String, Data> data(Keys keys) {

        ByteArrayOutputStream codes = new ByteArrayOutputStream();
        for (Key key : Key.values()) {

            codes.write(keys.codeOf(key.event()));
        }

        codes.write(keys.tapType());
        codes.write(keys.doubleType());
        codes.write(keys.longType());
        return Map.of(
                "*key-events*", Data.form(keys.route() == Keys.Route.CELL_TYPE ? eventNames(keys) : Form.NIL),
                "*key-codes*", Data.of(codes.toByteArray()));
    }

    /** Each key's event, then INFO's double tap and long press. */
    static Form eventNames(Keys keys) {
        List<Form> events = new ArrayList<>();
        for (Key key : Key.values()) {
            events.add(Form.str(key.event()));
        }
        events.add(Form.str(Key.INFO.event() + keys.doubleSuffix()));
        events.add(Form.str(Key.INFO.event() + keys.longSuffix()));
        return Form.list(events);
    }
}
