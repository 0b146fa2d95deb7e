package deckline.exporters.grammar;

import deckline.content.event.Condition;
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

    private static final Form REST = BlockForms.keyword("rest");
    private static final Form VARIANT = BlockForms.keyword("variant");
    private static final Form WHEN = BlockForms.keyword("when");
    private static final Form MISSION = BlockForms.keyword("mission");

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
            if (moment.rest() != 0) {
                row.add(Form.list(REST, Form.num(moment.rest())));
            }
            moment.variants().forEach(variant -> row.add(of(variant)));
            rows.add(Form.list(row));
        });
        return rows;
    }

    /** {@code (:variant "too late." (:when "trace" 80 255) (:when "ice" "black") (:mission "kraken"))} */
    private static Form of(Moment.Variant variant) {
        List<Form> parts = new ArrayList<>(List.of(VARIANT));
        variant.lines().forEach(line -> parts.add(Form.str(line)));
        for (Condition when : variant.when()) {
            parts.add(
                    when.is() == null
                            ? Form.list(WHEN, Form.str(when.value()), Form.num(when.min()), Form.num(when.max()))
                            : Form.list(WHEN, Form.str(when.value()), Form.str(when.is())));
        }
        if (variant.mission() != null) {
            parts.add(Form.list(MISSION, Form.str(variant.mission())));
        }
        return Form.list(parts);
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
        List<Moment.Variant> variants = new ArrayList<>();
        int silence = 0;
        int rest = 0;
        for (Form part : row.from(1)) {
            Optional<Affect> affect =
                    part instanceof Form.Sym word ? Keywords.find(Affect.class, word.name()) : Optional.empty();
            if (part instanceof Form.Str line) {
                lines.add(line.text());
            } else if (affect.isPresent()) {
                affects.add(affect.get());
            } else if (argument(part, SILENCE, 1) instanceof Form.Num ticks) {
                silence = (int) ticks.value();
            } else if (argument(part, REST, 1) instanceof Form.Num times) {
                rest = (int) times.value();
            } else if (part instanceof Seq list
                    && list.size() > 0
                    && list.get(0).equals(VARIANT)) {
                variants.add(variant(list, skipped));
            } else {
                skipped.accept(
                        row, "a moment takes only \"lines\", affects, (:silence TICKS), (:rest TIMES) and variants");
            }
        }
        return new Moment(lines, affects, silence, rest, variants);
    }

    private static Moment.Variant variant(Seq form, BiConsumer<Seq, String> skipped) {
        List<String> lines = new ArrayList<>();
        List<Condition> when = new ArrayList<>();
        String mission = null;
        for (Form part : form.from(1)) {
            if (part instanceof Form.Str line) {
                lines.add(line.text());
            } else if (argument(part, MISSION, 1) instanceof Form.Str id) {
                mission = id.text();
            } else if (argument(part, WHEN, 1) instanceof Form.Str value
                    && argument(part, WHEN, 2) instanceof Form.Str name) {
                when.add(Condition.named(value.text(), name.text()));
            } else if (argument(part, WHEN, 1) instanceof Form.Str value
                    && argument(part, WHEN, 2) instanceof Form.Num min
                    && argument(part, WHEN, 3) instanceof Form.Num max) {
                when.add(new Condition(value.text(), (int) min.value(), (int) max.value()));
            } else {
                skipped.accept(form, "a variant takes only \"lines\", (:when \"VALUE\" MIN MAX) and (:mission \"ID\")");
            }
        }
        return new Moment.Variant(lines, when, mission);
    }

    /** An item of a list that starts with {@code head}, or else nil. */
    private static Form argument(Form form, Form head, int index) {
        return form instanceof Seq list && list.size() > index && list.get(0).equals(head) ? list.get(index) : Form.NIL;
    }
}
