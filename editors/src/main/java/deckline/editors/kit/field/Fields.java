package deckline.editors.kit.field;

import static java.util.Objects.requireNonNull;

import deckline.content.asset.Problem;
import deckline.content.json.Field;
import deckline.content.json.Pointers;
import deckline.content.json.Range;
import deckline.content.json.Records;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.engine.form.Keywords;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/**
 * A titled group of fields. A stored field is named by its JSON key, and takes its type, range and tooltip from its
 * record. Each one follows undo, shows its problem, and is where that problem jumps to. A control's id is its label in
 * lower case with hyphens, after "field-".
 */
public final class Fields extends VBox {
    static final double LABEL_WIDTH = 84;
    static final String MIXED = "Mixed";

    private final Edited<?> context;
    private final List<String> records;
    private final List<FieldRow> rows = new ArrayList<>();

    Fields(Edited<?> context, String title, List<String> records) {
        this.context = context;
        this.records = List.copyOf(records);
        getStyleClass().add("fields");
        if (!title.isEmpty()) {
            getChildren().add(Controls.heading(title));
        }
    }

    /** It has the group's whole width, as a name needs. */
    public FieldRow text(String label, String key) {
        return described(key, text(label, stored(label, key))).stacked();
    }

    public FieldRow text(String label, Binding binding) {
        return parsed(label, binding, text -> text);
    }

    /** Text of several lines. */
    public FieldRow lines(String label, String key) {
        return described(key, lines(label, stored(label, key), text -> text));
    }

    public FieldRow lines(String label, Binding binding, Function<String, ?> parse) {
        TextArea area = Views.leftByTab(new TextArea());
        area.setWrapText(true);
        area.setPrefRowCount(4);
        return add(new TypedRow(context, label, area, binding, parse)).stacked();
    }

    /** A value that is shown by its toString. The parser refuses with IllegalArgumentException or BadInputException. */
    public FieldRow parsed(String label, String key, Function<String, ?> parse) {
        return described(key, parsed(label, stored(label, key), parse));
    }

    public FieldRow parsed(String label, Binding binding, Function<String, ?> parse) {
        return typed(label, new TextField(), binding, parse);
    }

    /** The same, in a control of the caller's own. */
    public TypedRow typed(String label, TextField input, Binding binding, Function<String, ?> parse) {
        return add(new TypedRow(context, label, input, binding, parse));
    }

    /** An empty field whose text is handed over when it is finished. The taker refuses it as a parser does. */
    public TypedRow adder(String label, TextField input, String prompt, Consumer<String> taker) {
        Binding nothing = new Binding(List.of(), List::of, (text, gesture) -> {
            if (text != null) {
                taker.accept(text.toString());
            }
        });
        TypedRow row = typed(label, input, nothing, text -> text).whenFinished();
        row.unset(prompt).withoutLabel();
        return row;
    }

    public FieldRow number(String label, String key) {
        Field field = field(key);
        double min = field.range().map(Range::min).orElse(Double.NEGATIVE_INFINITY);
        double max = field.range().map(Range::max).orElse(Double.POSITIVE_INFINITY);
        return described(key, number(label, stored(label, key), field.type(), min, max));
    }

    /** The type is Integer, Long or Double. A number outside the range is refused. */
    public FieldRow number(String label, Binding binding, Class<?> type, double min, double max) {
        return add(new NumberRow(context, label, binding, type, min, max));
    }

    public FieldRow toggle(String label, String key) {
        return described(key, toggle(label, stored(label, key)));
    }

    public FieldRow toggle(String label, Binding binding) {
        return add(new ToggleRow(label, binding));
    }

    /** One of an enum's constants. */
    public FieldRow choice(String label, String key) {
        List<Object> constants = List.of((Object[]) field(key).type().getEnumConstants());
        return choice(label, key, () -> constants, constant -> words((Enum<?>) constant));
    }

    /** The options are asked for again after each edit. */
    public <V> FieldRow choice(String label, String key, Supplier<List<V>> options, Function<V, String> name) {
        return described(key, choice(label, stored(label, key), options, name));
    }

    public <V> FieldRow choice(String label, Binding binding, Supplier<List<V>> options, Function<V, String> name) {
        return add(new ChoiceRow<>(label, binding, options, name));
    }

    /** The same, where each option is explained. */
    public <V> FieldRow explained(
            String label, String key, Supplier<List<V>> options, Function<V, String> name, Function<V, String> help) {
        return described(key, explained(label, stored(label, key), options, name, help));
    }

    public <V> FieldRow explained(
            String label,
            Binding binding,
            Supplier<List<V>> options,
            Function<V, String> name,
            Function<V, String> help) {
        return add(new ExplainedChoiceRow<>(label, binding, options, name, help));
    }

    /** Any number of the options, for a field that is a list. */
    public <V> FieldRow checks(String label, String key, Supplier<List<V>> options, Function<V, String> name) {
        return described(key, add(new ChecksRow<>(label, stored(label, key), options, name)));
    }

    /** Anything else, such as a button or a line of advice. */
    public Fields with(Node... nodes) {
        getChildren().addAll(nodes);
        return this;
    }

    /** {@code TACTICAL_ANALYSIS} is "Tactical analysis". */
    public static String words(Enum<?> constant) {
        return constant.name().charAt(0) + Keywords.of(constant).substring(1).replace('-', ' ');
    }

    List<FieldRow> rows() {
        return rows;
    }

    void refresh() {
        // After an undo the selection may name a record that has gone, until the editor shows another.
        if (records.stream().allMatch(pointer -> Records.get(context.get(), pointer) != null)) {
            // A problem is told once, under the first row that it concerns.
            List<Problem> untold = new ArrayList<>(context.problems().getValue());
            for (FieldRow row : rows) {
                row.refresh(untold);
                untold.removeIf(problem -> row.covers(problem.pointer()));
            }
        }
    }

    private Field field(String key) {
        Object record = requireNonNull(Records.get(context.get(), records.get(0)), records.get(0));
        return Records.field(record.getClass(), key);
    }

    private Binding stored(String label, String key) {
        List<String> pointers =
                records.stream().map(record -> record + Pointers.of(key)).toList();
        return Binding.at(context, "Change " + label.toLowerCase(Locale.ROOT), pointers);
    }

    private FieldRow described(String key, FieldRow row) {
        Field field = field(key);
        return row.help(field.help()).unset(field.nullable() ? "None" : "");
    }

    private <R extends FieldRow> R add(R row) {
        row.control()
                .setId("field-"
                        + row.control()
                                .getAccessibleText()
                                .toLowerCase(Locale.ROOT)
                                .replaceAll("\\W+", "-"));
        rows.add(row);
        getChildren().add(row);
        if (getScene() != null) {
            row.refresh(context.problems().getValue());
        }
        return row;
    }
}
