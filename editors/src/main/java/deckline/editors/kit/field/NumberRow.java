package deckline.editors.kit.field;

import deckline.content.json.BadInputException;
import deckline.content.json.Spelling;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A number field. The up and down arrows step it, by ten with Shift; an unset one from its prompt. */
final class NumberRow extends TypedRow {
    /** The type is Integer, Long or Double, or the primitive of one. */
    NumberRow(Edited<?> context, String label, Binding binding, Class<?> type, double min, double max) {
        super(context, label, new TextField(), binding, text -> within(parse(text, type), min, max));
        TextField input = (TextField) control();
        double step = !fractional(type) || max - min > 20 ? 1 : max - min > 1 ? 0.1 : 0.01;
        input.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
                event.consume();
                double from = TypedNumber.decimal(
                                input.getText().isBlank()
                                        ? input.getPromptText().split(" ", 2)[0]
                                        : input.getText())
                        .orElse(0);
                double by = (event.getCode() == KeyCode.UP ? step : -step) * (event.isShiftDown() ? 10 : 1);
                input.setText(TypedNumber.show(Math.max(min, Math.min(max, Math.rint((from + by) * 1e6) / 1e6))));
                input.end();
            }
        });
    }

    private static boolean fractional(Class<?> type) {
        return type == double.class || type == Double.class;
    }

    private static Number parse(String text, Class<?> type) {
        if (fractional(type)) {
            return TypedNumber.decimal(text)
                    .orElseThrow(() -> new BadInputException(Spelling.quote(text) + " is not a number"));
        }
        long whole = TypedNumber.whole(text)
                .orElseThrow(() -> new BadInputException(Spelling.quote(text) + " is not a whole number"));
        if (type == long.class || type == Long.class) {
            return whole;
        } else if (whole != (int) whole) {
            throw new BadInputException(text + " is far too large a number");
        }
        return (int) whole;
    }

    private static Number within(Number number, double min, double max) {
        if (number.doubleValue() < min || number.doubleValue() > max) {
            throw new BadInputException(TypedNumber.show(number)
                    + (number.doubleValue() < min
                            ? " is below the least, " + TypedNumber.show(min)
                            : " is above the most, " + TypedNumber.show(max)));
        }
        return number;
    }

    @Override
    String format(Object value) {
        return TypedNumber.show((Number) value);
    }
}
