package deckline.exporters.grammar;

import deckline.content.grammar.Moment;
import deckline.engine.cipher.Affect;
import deckline.engine.cipher.BlockForms;
import deckline.engine.form.Form;
import deckline.engine.form.Form.Seq;
import deckline.engine.form.Keywords;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Moments in a block file: {@code (cipher-moments "Name" (:gap "gap." "not this one." :anomalous (:silence 3)))}. */
final class MomentForms {
    static final String HEAD = "cipher-moments";
    private static final Form SILENCE = BlockForms.keyword("silence");

    private MomentForms() {}

    static List<Form> of(Map<String, Moment> moments) {
        List<Form> rows = new ArrayList<>();
        moments.forEach((name, moment) -> {
            List<Form> row = new ArrayList<>(List.of(BlockForms.keyword(name)));
            moment.lines().forEach(line -> row.add(Form.str(line)));
            moment.affects().forEach(affect -> row.add(BlockForms.keyword(Keywords.of(affect))));
            if (moment.silence() != 0) {
                row.add(Form.list(SILENCE, Form.num(moment.silence())));
            }
            rows.add(Form.list(row));
        });
        return rows;
    }

    static void read(Seq form, Map<String, Moment> moments, BiConsumer<Seq, String> skipped) {
        for (Form entry : form.from(form.size() > 1 && form.get(1) instanceof Form.Str ? 2 : 1)) {
            if (!(entry instanceof Seq row && row.size() > 0 && row.get(0) instanceof Form.Sym name)) {
                skipped.accept(form, "a moment is a list that starts with its name");
            } else if (moments.putIfAbsent(Keywords.bare(name.name()), moment(row, skipped)) != null) {
                skipped.accept(row, "moment " + name.name() + " is given twice");
            }
        }
    }

    private static Moment moment(Seq row, BiConsumer<Seq, String> skipped) {
        List<String> lines = new ArrayList<>();
        List<Affect> affects = new ArrayList<>();
        int silence = 0;
        for (Form part : row.from(1)) {
            Optional<Affect> affect =
                    part instanceof Form.Sym word ? Keywords.find(Affect.class, word.name()) : Optional.empty();
            if (part instanceof Form.Str line) {
                lines.add(line.text());
            } else if (affect.isPresent()) {
                affects.add(affect.get());
            } else if (part instanceof Seq pair
                    && pair.size() == 2
                    && pair.get(0).equals(SILENCE)
                    && pair.get(1) instanceof Form.Num ticks) {
                silence = (int) ticks.value();
            } else {
                skipped.accept(row, "a moment takes only \"lines\", affects and (:silence TICKS)");
            }
        }
        return new Moment(lines, affects, silence);
    }
}
