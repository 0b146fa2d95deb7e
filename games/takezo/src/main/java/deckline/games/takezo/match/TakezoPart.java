package deckline.games.takezo.match;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.cart.TuningField;
import deckline.engine.form.Form;
import deckline.exporters.cart.CartPart;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Takezo;
import deckline.games.takezo.scenario.TakezoTuning;
import deckline.linker.Data;
import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Takezo's code, its scenarios and its tuning. */
@AutoService(CartPart.class)
public final class TakezoPart implements CartPart {
    @Override
    public String subject() {
        return "missions";
    }

    @Override
    public boolean serves(Game game) {
        return game.id().equals(Takezo.ID);
    }

    /** Where each series of the tuning starts. A zero byte comes before each. */
    @Override
    public Map<String, Form> constants(Game game) {
        Map<String, Form> offsets = new HashMap<>();
        int at = 1;
        for (TakezoTuning.Series series : TakezoTuning.SERIES) {
            offsets.put("TUNED-" + series.name().toUpperCase(Locale.ROOT), Form.num(at));
            at += series.fields().size() + 1;
        }
        return offsets;
    }

    @Override
    public Map<String, Data> data(Project project, Cart cart) {
        List<Data> missions = cart.missions(project, Scenario.class).stream()
                .map(scenario -> Data.of(MissionBytes.of(scenario, cart)))
                .toList();
        return Map.of("*missions*", Data.of(missions), "*tuning*", tuning(cart));
    }

    static Data tuning(Cart cart) {
        return Data.of(tuningBytes(cart));
    }

    static byte[] tuningBytes(Cart cart) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (TakezoTuning.Series series : TakezoTuning.SERIES) {
            bytes.write(0);
            for (TuningField field : series.fields()) {
                bytes.write(cart.played(field));
            }
        }
        return bytes.toByteArray();
    }
}
