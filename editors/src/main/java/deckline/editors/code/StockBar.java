package deckline.editors.code;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.game.GameFile;
import deckline.content.game.Originals;
import deckline.content.game.Stock;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.DiffView;
import deckline.editors.kit.look.Views;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** How a file stands to the stock file beneath it: only that, a copy of it, or a copy of one that has changed since. */
final class StockBar extends VBox {
    private enum Comparing {
        NOTHING,
        YOURS,
        STOCK
    }

    private final EditorContext<GameFile> context;
    private final AssetRef ref;
    private final Optional<String> stock;
    private final ObservableValue<Optional<Originals.Drift>> drift;
    private final ObjectProperty<Comparing> comparing = new SimpleObjectProperty<>(Comparing.NOTHING);
    private final DiffView difference = new DiffView();
    private final Label legend = Controls.label("", "muted");
    private final Action customise;
    private final Action compare;
    private final Action showDrift;
    private final Action accept;
    private final Action revert;

    StockBar(EditorContext<GameFile> context, Runnable focusText) {
        this.context = context;
        ref = context.ref();
        stock = Stock.read(GameFile.gameOf(ref), GameFile.fileOf(ref));
        drift = context.project().map(project -> Originals.drift(project, ref));
        ObservableValue<Boolean> copied = owned().map(own -> own && stock.isPresent());
        ObservableValue<Boolean> drifted = drift.map(Optional::isPresent);
        List<String> file = List.of(GameFile.fileOf(ref));
        customise = Action.of("Customise", () -> {
                    edit("Customise ", project -> Originals.eject(project, GameFile.gameOf(ref), file));
                    focusText.run();
                })
                .icon(Feather.EDIT_2)
                .when(owned().map(own -> !own));
        compare = Action.of("Show your changes", () -> comparing.set(Comparing.YOURS))
                .icon(Feather.GIT_PULL_REQUEST)
                .when(copied);
        revert = Action.of(
                        "Go back to the stock file",
                        () -> edit("Go back to the stock ", project -> project.without(ref)))
                .when(copied);
        showDrift = Action.of("Show what the studio changed", () -> comparing.set(Comparing.STOCK))
                .when(drifted);
        accept = Action.of(
                        "Mark as up to date",
                        () -> edit(
                                "Mark as up to date: ", project -> Originals.seen(project, GameFile.gameOf(ref), file)))
                .when(drifted);
        getChildren()
                .addAll(
                        notice(
                                "code-stock",
                                "This is a stock file. To change it, copy it into the project.",
                                customise.enabled(),
                                Controls.styled(customise.button(), "accent")),
                        notice(
                                "code-drift",
                                "The studio's own version of this file has changed since you copied it.",
                                drifted,
                                showDrift.button("Show the difference"),
                                accept.button()));
        comparing.addListener((value, before, now) -> {
            compare();
            (now == Comparing.NOTHING ? focusText : (Runnable) difference::requestFocus).run();
        });
        context.project().addListener((value, before, now) -> compare());
    }

    static HBox notice(String id, String text, ObservableValue<Boolean> shown, Node... buttons) {
        HBox bar = Controls.styled(Controls.row(Controls.paragraph(text), Controls.spacer()), "code-notice");
        bar.setId(id);
        bar.getChildren().addAll(buttons);
        return Views.shownWhile(bar, shown);
    }

    /** Whether the project has the file, as opposed to showing the stock one. */
    ObservableValue<Boolean> owned() {
        return context.project().map(project -> project.find(ref).isPresent());
    }

    List<Action> actions() {
        return List.of(customise, compare, showDrift, accept, revert);
    }

    Node compareButton() {
        return Views.shownWhile(Controls.styled(compare.button("Your changes"), "flat"), compare.enabled());
    }

    /** To be laid over the text. */
    Node comparison() {
        VBox.setVgrow(difference, Priority.ALWAYS);
        HBox tools = Controls.tools(
                legend,
                Controls.spacer(),
                Action.of("Back to the text", this::stopComparing).button());
        return Views.shownWhile(
                Controls.styled(new VBox(tools, difference), "comparison"), comparing.isNotEqualTo(Comparing.NOTHING));
    }

    void stopComparing() {
        comparing.set(Comparing.NOTHING);
    }

    private void compare() {
        if (comparing.get() == Comparing.YOURS && compare.enabled().getValue()) {
            legend.setText("− is the stock file, and + is yours.");
            difference.compare(stock.orElseThrow(), GameFile.plain(context.get().text()));
        } else if (comparing.get() == Comparing.STOCK && drift.getValue().isPresent()) {
            legend.setText("− is the stock file as you copied it, and + is the stock file now.");
            difference.compare(
                    drift.getValue().get().was(), drift.getValue().get().now());
        } else {
            stopComparing();
        }
    }

    private void edit(String label, UnaryOperator<Project> change) {
        context.bench().edit(label + GameFile.fileOf(ref), null, change);
    }
}
