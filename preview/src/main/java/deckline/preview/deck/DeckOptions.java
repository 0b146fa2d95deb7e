package deckline.preview.deck;

import deckline.engine.deck.Launch;
import deckline.engine.display.Phosphor;
import deckline.preview.session.DeckSession;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** The deck's own settings: its phosphor and clock, and the operator that it starts with. */
final class DeckOptions extends FlowPane {
    private final DeckSession session;

    DeckOptions(DeckSession session, ObjectProperty<Phosphor> phosphor, ObjectProperty<BeatClock> clock) {
        this.session = session;
        getStyleClass().add("deck-options");
        setMinHeight(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        labelled("Phosphor", "The colour of the main display.", choice(phosphor)),
                        labelled(
                                "Clock",
                                "Moves: nothing happens between keys. Runtime: the deck also sends beats as time passes, while it has the keyboard.",
                                choice(clock)),
                        labelled(
                                "Reputation",
                                "The operator's reputation, which unlocks tools and silences hints.",
                                number(3, Launch::reputation, Launch::withReputation)),
                        labelled(
                                "Credits",
                                "What the operator can spend.",
                                number(5, Launch::credits, Launch::withCredits)),
                        labelled(
                                "Seed",
                                "The same seed and keys give the same run.",
                                number(4, Launch::seed, Launch::withSeed)));
    }

    private static Node labelled(String name, String help, Control control) {
        Label label = new Label(name);
        label.setLabelFor(control);
        control.setId("deck-" + name.toLowerCase(Locale.ROOT));
        control.setTooltip(new Tooltip(help));
        control.getStyleClass().add("small");
        HBox pair = new HBox(label, control);
        pair.getStyleClass().add("deck-row");
        return pair;
    }

    private static <E extends Enum<E>> Control choice(ObjectProperty<E> value) {
        ChoiceBox<E> box = new ChoiceBox<>();
        box.getItems().setAll(value.get().getDeclaringClass().getEnumConstants());
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable E choice) {
                return choice == null
                        ? ""
                        : choice.name().charAt(0) + choice.name().substring(1).toLowerCase(Locale.ROOT);
            }

            @Override
            public E fromString(String text) {
                return Enum.valueOf(value.get().getDeclaringClass(), text.toUpperCase(Locale.ROOT));
            }
        });
        box.valueProperty().bindBidirectional(value);
        return box;
    }

    /** A whole number of the launch, with any locale's thousands separators. Anything else is put back as it was. */
    private Control number(int columns, ToIntFunction<Launch> read, BiFunction<Launch, Integer, Launch> write) {
        TextField field = new TextField();
        field.setPrefColumnCount(columns);
        Runnable show = () ->
                field.setText(String.valueOf(read.applyAsInt(session.timeline().launch())));
        Runnable commit = () -> {
            String digits = field.getText().strip().replaceAll("[\\h.,'](?=\\d{3}\\b)", "");
            Launch launch = session.timeline().launch();
            if (digits.matches("\\d{1,7}") && Integer.parseInt(digits) != read.applyAsInt(launch)) {
                session.relaunch(write.apply(launch, Integer.parseInt(digits)));
            }
            show.run();
        };
        field.setOnAction(event -> commit.run());
        field.focusedProperty().addListener((value, before, focused) -> commit.run());
        session.timelineProperty().subscribe(timeline -> show.run());
        return field;
    }
}
