package deckline.editors.flash;

import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.cart.Cart;
import deckline.content.json.BadInputException;
import deckline.editors.flash.FlashModel.Status;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Labels;
import deckline.editors.kit.look.Views;
import deckline.exporters.flash.Card;
import deckline.exporters.flash.CardCart;
import deckline.exporters.flash.CardFiles;
import deckline.exporters.flash.FlashPlan;
import deckline.exporters.flash.Volume;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.event.ActionEvent;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import org.kordamp.ikonli.feather.Feather;

/** Puts a cart of the project on a card. It never picks the card itself. */
public final class FlashDialog extends Dialog<ButtonType> {
    private static final ButtonType FLASH = new ButtonType("Flash", ButtonBar.ButtonData.OTHER);
    private static final ButtonType RESTORE = new ButtonType("Restore backup", ButtonBar.ButtonData.LEFT);
    private static final double CAPTION_WIDTH = 84;
    private static final Insets PADDING = new Insets(16, 16, 0, 16);

    private final FlashModel model;
    private final ListView<Volume> cards = new ListView<>();
    private final VBox details = new VBox(6);

    public FlashDialog(Workbench bench, Supplier<List<Volume>> removable, CardFiles files) {
        List<String> carts = bench.project().getValue().ids(AssetKind.of(Cart.class));
        if (carts.isEmpty()) {
            throw new BadInputException("the project has no cart to flash; make one with File > New > Cart");
        }
        model = new FlashModel(bench, removable, files);
        initOwner(bench.window());
        setTitle("Flash to a card");
        setResizable(true);
        ScrollPane scroll = new ScrollPane(details);
        scroll.setFitToWidth(true);
        scroll.setPrefHeight(150);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        VBox choices = new VBox(8, cartChoice(bench, carts), cardChoice(), scroll);
        choices.disableProperty().bind(model.status.map(status -> status.progress() != null));
        VBox.setVgrow(choices, Priority.ALWAYS);
        VBox content = new VBox(8, Controls.paragraph(getTitle(), "headline"), choices, statusLine());
        content.setPrefWidth(600);
        content.setPadding(PADDING);
        getDialogPane().setContent(content);
        getDialogPane().setId("flash-dialog");
        getDialogPane().setUserData(this);
        addButtons();
        model.offer.addListener((value, before, now) -> {
            if (!before.facts().equals(now.facts())
                    || !before.warnings().equals(now.warnings())
                    || before.canFlash() != now.canFlash()
                    || !Objects.equals(before.refusal(), now.refusal())) {
                showDetails();
            }
        });
        model.buildStatus.addListener((value, before, now) -> showDetails());
        showDetails();
        setOnCloseRequest(event -> {
            if (model.isWriting()) {
                event.consume();
            }
        });
        setOnHidden(event -> model.close());
    }

    private Node cartChoice(Workbench bench, List<String> ids) {
        ComboBox<String> carts =
                Labels.choice(ids, id -> Labels.of(bench.project().getValue(), AssetRef.of(Cart.class, id)));
        carts.setId("flash-cart");
        carts.setAccessibleText("Cart");
        carts.setMinWidth(Region.USE_PREF_SIZE);
        carts.valueProperty().addListener((value, before, now) -> model.chooseCart(now));
        carts.setValue(bench.active()
                .getValue()
                .flatMap(bench.deck()::cartFor)
                .or(() -> bench.deck().request().getValue().map(Playback.Request::cartId))
                .filter(ids::contains)
                .orElse(ids.get(0)));
        Label summary = Controls.label("", "muted");
        summary.textProperty()
                .bind(model.buildStatus.map(status -> status.failed() ? "It cannot be flashed." : status.text()));
        return new VBox(6, Controls.heading("Cart"), Controls.row(carts, summary));
    }

    private Node cardChoice() {
        cards.setId("flash-cards");
        cards.setAccessibleText("Cards");
        cards.setItems(model.volumes);
        cards.setStyle("-fx-border-color: -color-border-default; -fx-background-color: -color-bg-inset;");
        cards.setPrefHeight(96);
        cards.setMinHeight(96);
        cards.setPlaceholder(Controls.label("Insert a cartridge, and it will appear here.", "muted"));
        cards.getSelectionModel().selectedItemProperty().addListener((value, before, now) -> {
            // A list moves its selection to a neighbour when the selected row goes. That would be choosing a drive.
            if (before != null && now != null && !model.volumes.contains(before)) {
                Platform.runLater(cards.getSelectionModel()::clearSelection);
            } else {
                model.chooseVolume(now);
            }
        });
        Button browse = Controls.styled(
                Action.of("Choose a folder…", this::browse).icon(Feather.FOLDER).button(), "flat");
        return new VBox(2, Controls.row(Controls.heading("Card"), Controls.spacer(), browse), cards);
    }

    private void browse() {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle("The folder where the card is mounted");
        File folder = chooser.showDialog(getDialogPane().getScene().getWindow());
        if (folder != null) {
            chooseFolder(folder.toPath());
        }
    }

    /** Takes a folder as the card, as "Choose a folder" does. */
    public void chooseFolder(Path folder) {
        cards.getSelectionModel().select(model.addFolder(folder));
    }

    private void showDetails() {
        FlashOffer offer = model.offer.get();
        List<Node> lines = new ArrayList<>();
        if (model.buildStatus.get().failed()) {
            lines.add(Views.notice(model.buildStatus.get().text(), true));
        }
        if (offer.refusal() != null) {
            lines.add(Views.notice(offer.refusal(), true));
        }
        offer.facts().forEach((heading, fact) -> {
            Label caption = Controls.label(heading, "muted");
            caption.setMinWidth(CAPTION_WIDTH);
            lines.add(new HBox(6, caption, Controls.paragraph(fact)));
        });
        model.warnings
                .get()
                .forEach(warning -> lines.add(Views.notice(warning.file() + ": " + warning.message(), false)));
        offer.warnings().forEach(warning -> lines.add(Views.notice(warning, false)));
        if (offer.plan() != null && !offer.canFlash()) {
            lines.add(Controls.paragraph("The card holds exactly this cart.", "muted"));
        } else if (lines.isEmpty()) {
            lines.add(Controls.paragraph("Select a card to see what it holds. Its saves are never touched.", "muted"));
        }
        details.getChildren().setAll(lines);
    }

    private Node statusLine() {
        ProgressBar bar = new ProgressBar();
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.progressProperty().bind(model.status.map(Status::progress).orElse(0.0));
        bar.visibleProperty().bind(model.status.map(status -> status.progress() != null));
        Label text = Controls.paragraph("");
        text.setId("flash-status");
        text.textProperty().bind(model.status.map(Status::text));
        text.graphicProperty()
                .bind(model.status.map(status -> status.failed()
                        ? Controls.severity(true)
                        : status.progress() == null && !status.text().isEmpty()
                                ? Controls.icon(Feather.CHECK, "good")
                                : null));
        return new VBox(4, bar, text);
    }

    private void addButtons() {
        getDialogPane().getButtonTypes().addAll(RESTORE, FLASH, ButtonType.CLOSE);
        button(RESTORE, "flash-restore", FlashOffer::canRestore, offer -> {
            Card card = Objects.requireNonNull(offer.card());
            String replaced = card.carts().stream().map(CardCart::toString).collect(Collectors.joining(" and "));
            confirm(
                    "Restore",
                    "Restore " + card.backups().get(0) + (replaced.isEmpty() ? "" : " in place of " + replaced) + "?",
                    () -> model.restore(card));
        });
        button(FLASH, "flash-start", FlashOffer::canFlash, offer -> {
                    FlashPlan plan = Objects.requireNonNull(offer.plan());
                    if (plan.needsConfirmation()) {
                        confirm("Replace", plan.question(), () -> model.flash(plan));
                    } else {
                        model.flash(plan);
                    }
                })
                .getStyleClass()
                .add("accent");
    }

    private Node button(ButtonType type, String id, Predicate<FlashOffer> enabled, Consumer<FlashOffer> action) {
        Node button = getDialogPane().lookupButton(type);
        button.setId(id);
        ButtonBar.setButtonUniformSize(button, false);
        button.disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> model.isWriting() || !enabled.test(model.offer.get()), model.offer, model.status));
        button.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            action.accept(model.offer.get());
        });
        return button;
    }

    private void confirm(String verb, String question, Runnable work) {
        ButtonType yes = new ButtonType(verb, ButtonBar.ButtonData.OTHER);
        Dialog<ButtonType> ask = new Dialog<>();
        ask.initOwner(getDialogPane().getScene().getWindow());
        ask.setTitle(verb + " the cart on the card");
        VBox text = new VBox(
                12,
                Controls.paragraph(ask.getTitle(), "headline"),
                Controls.paragraph(question),
                Controls.paragraph("What is replaced stays on the card as a backup.", "muted"));
        text.setPrefWidth(460);
        text.setPadding(PADDING);
        ask.getDialogPane().setContent(text);
        ask.getDialogPane().getButtonTypes().addAll(yes, ButtonType.CANCEL);
        Controls.styled(ask.getDialogPane().lookupButton(yes), "accent").setId("flash-confirm");
        ask.setOnHidden(event -> {
            if (yes.equals(ask.getResult())) {
                work.run();
            }
        });
        ask.show();
    }
}
