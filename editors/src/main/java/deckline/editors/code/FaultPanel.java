package deckline.editors.code;

import deckline.editors.kit.bench.DeckFault;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.engine.deck.CartFault.Frame;
import deckline.engine.deck.CartFault.Local;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Why the deck stopped: the calls that were under way, and the local variables of the chosen one. */
final class FaultPanel extends BorderPane {
    static final String TITLE = "Fault";

    private final Workbench bench;

    FaultPanel(Workbench bench) {
        this.bench = bench;
        bench.deck().fault().subscribe(fault -> fault.ifPresentOrElse(this::show, this::clear));
    }

    static Spot spot(DeckFault fault, Frame frame) {
        return new Spot(fault.fileOf(frame), frame.place().line(), 0);
    }

    private void clear() {
        setTop(null);
        setCenter(Controls.emptyState(
                Feather.CHECK_CIRCLE,
                "If the cart fails in play, the calls that led there and their variables are shown here."));
    }

    private void show(DeckFault fault) {
        Label message = Views.notice(fault.message(), true);
        message.setPadding(new Insets(6, 10, 4, 10));
        ListView<Frame> calls = new SpotList<>(
                "fault-calls",
                "Calls",
                frame -> Controls.label(frame.place().function(), "mono"),
                frame -> spot(fault, frame),
                spot -> spot.open(bench));
        ListView<Local> locals = Controls.styled(new ListView<>(), "mono");
        locals.setId("fault-locals");
        locals.setAccessibleText("Local variables");
        locals.setPlaceholder(Controls.label("No local variables here", "muted"));
        locals.setCellFactory(list -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Local local, boolean empty) {
                super.updateItem(local, empty);
                setText(local == null ? null : local.name() + " = " + local.value());
            }
        });
        calls.getSelectionModel()
                .selectedItemProperty()
                .subscribe(frame -> locals.getItems()
                        .setAll(Optional.ofNullable(frame).map(Frame::locals).orElse(List.of())));
        calls.getItems().setAll(fault.frames());
        fault.culprit().ifPresent(calls.getSelectionModel()::select);
        setTop(message);
        setCenter(new SplitPane(calls, locals));
    }
}
