package deckline.games.icebreaker.answers;

import deckline.content.cart.Tuning;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Controls;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.solver.ChainGenerator;
import deckline.games.icebreaker.solver.ChainGenerator.Offer;
import deckline.games.icebreaker.solver.ChainGenerator.Order;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** Offers generated chains for a threat and a seed. The chosen one replaces the open chain, as one undo step. */
final class GeneratorDialog extends Dialog<ButtonType> {
    private static final int OFFERS = 4;
    private static final ButtonType USE = new ButtonType("Use this chain", ButtonBar.ButtonData.OK_DONE);

    private final Chain base;
    private final Tuning tuning;
    private final ChainGenerator generator;
    private final Job job;
    private final Function<Chain, Node> sketch;
    private final ChoiceBox<Integer> threat = new ChoiceBox<>();
    private final TextField seed = new TextField("1");
    private final CheckBox contract = new CheckBox("Name, kind and payout");
    private final List<CheckBox> systems = new ArrayList<>();
    private final ListView<Offer> offers = new ListView<>();
    private final Label note = Controls.paragraph("", "muted");

    GeneratorDialog(
            EditorContext<Chain> context,
            Tuning tuning,
            ChainGenerator generator,
            Job job,
            Function<Chain, Node> sketch) {
        this.sketch = sketch;
        base = context.get();
        this.tuning = tuning;
        this.generator = generator;
        this.job = job;
        initOwner(context.bench().window());
        setTitle("Generate a chain");
        setResizable(true);
        getDialogPane().getButtonTypes().addAll(USE, ButtonType.CANCEL);
        getDialogPane()
                .setContent(new VBox(10, settings(), Controls.heading("Keep as they are"), locks(), list(), note));
        Button use = (Button) getDialogPane().lookupButton(USE);
        use.setId("generator-use");
        use.disableProperty()
                .bind(offers.getSelectionModel().selectedItemProperty().isNull());
        offers.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                use.fire();
            }
        });
        setOnHidden(event -> {
            job.cancel();
            if (USE.equals(getResult())) {
                Chain chosen = offers.getSelectionModel().getSelectedItem().chain();
                context.edit("Generate chain", old -> chosen);
            }
        });
        setOnShown(event -> Platform.runLater(threat::requestFocus));
        generate();
    }

    private Node settings() {
        threat.getItems()
                .addAll(IntStream.rangeClosed(1, Chain.HIGHEST_THREAT).boxed().toList());
        threat.setValue(Math.max(1, Math.min(Chain.HIGHEST_THREAT, base.threat())));
        threat.setAccessibleText("Threat");
        threat.valueProperty().addListener((value, before, now) -> generate());
        seed.setId("generator-seed");
        seed.setAccessibleText("Seed");
        seed.setPrefColumnCount(7);
        seed.textProperty().addListener((value, before, now) -> generate());
        Button more = new Button("More offers");
        more.setOnAction(event -> seed.setText(String.valueOf(validSeed() ? firstSeed() + OFFERS : 1)));
        return Controls.row(
                new Label("Threat"),
                Controls.explain(threat, "The level that the bots must measure, under the cart's tuning."),
                new Label("   Seed"),
                Controls.explain(seed, "The same seed, threat and locks always give the same chain."),
                more);
    }

    private Node locks() {
        contract.setSelected(true);
        base.systems().stream().limit(Chain.MOST_SYSTEMS).forEach(system -> systems.add(new CheckBox(system.name())));
        List<CheckBox> all = new ArrayList<>(List.of(contract));
        all.addAll(systems);
        for (int i = 0; i < all.size(); i++) {
            all.get(i).setId("generator-lock-" + i);
            all.get(i).setMnemonicParsing(false);
            all.get(i).selectedProperty().addListener((value, before, now) -> generate());
        }
        return new FlowPane(14, 8, all.toArray(Node[]::new));
    }

    private Node list() {
        offers.setId("generator-offers");
        offers.setAccessibleText("Generated chains");
        offers.setPrefSize(640, 296);
        offers.setPlaceholder(new Label());
        offers.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(Offer offer, boolean empty) {
                super.updateItem(offer, empty);
                setGraphic(empty ? null : card(offer));
                setPrefWidth(0);
                setStyle("-fx-cell-size: 72; -fx-padding: 8 10");
            }
        });
        return offers;
    }

    private Node card(Offer offer) {
        Label title = new Label(String.format(
                Locale.ROOT,
                "%s: plays as threat %.1f",
                offer.chain().name(),
                offer.difficulty().level()));
        title.setStyle("-fx-font-weight: bold");
        Label terms = Controls.label(AnswersPanel.terms(offer.win(), offer.chain()), "muted", "small");
        return new VBox(5, Controls.row(title, Controls.spacer(), terms), sketch.apply(offer.chain()));
    }

    private void generate() {
        offers.getItems().clear();
        if (!validSeed()) {
            job.cancel();
            note.setText("The seed is a whole number, such as 86.");
            return;
        }
        Set<Integer> locked = IntStream.range(0, systems.size())
                .filter(i -> systems.get(i).isSelected())
                .boxed()
                .collect(Collectors.toUnmodifiableSet());
        Order order = new Order(base, threat.getValue(), firstSeed(), locked, contract.isSelected());
        note.setText("Drafting chains, measuring them and solving them…");
        job.start(
                progress -> {
                    for (int i = 0; i < OFFERS; i++) {
                        progress.report((double) i / OFFERS);
                        generator
                                .generate(order.withSeed(order.seed() + i), tuning)
                                .ifPresent(offer -> progress.publish(() -> add(offer)));
                    }
                    return order;
                },
                this::finished);
    }

    private void add(Offer offer) {
        offers.getItems().add(offer);
        if (offers.getSelectionModel().isEmpty()) {
            offers.getSelectionModel().selectFirst();
        }
    }

    private void finished(Order order) {
        note.setText(
                offers.getItems().isEmpty()
                        ? "Nothing winnable at a profit measured as threat " + order.threat() + ". Keep fewer parts."
                        : "Seeds " + order.seed() + " to " + (order.seed() + OFFERS - 1)
                                + ". Each chain was measured by the bots and won by the solver.");
    }

    private boolean validSeed() {
        return seed.getText().strip().matches("[0-9]{1,15}");
    }

    private long firstSeed() {
        return Long.parseLong(seed.getText().strip());
    }
}
