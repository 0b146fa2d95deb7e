package deckline.games.takezo.trials;

import deckline.content.cart.Tuning;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Drawing;
import deckline.engine.form.Keywords;
import deckline.games.takezo.balance.Order;
import deckline.games.takezo.balance.Rate;
import deckline.games.takezo.balance.ScenarioGenerator;
import deckline.games.takezo.match.Result;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.solver.Answer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Offers generated scenarios. The chosen one replaces the open scenario, as one undo step. */
final class GeneratorDialog extends Dialog<ButtonType> {
    private static final int OFFERS = 3;
    private static final double CARD_WIDTH = 220;
    private static final List<Integer> WIN_PERCENTS = List.of(10, 20, 30, 40, 50, 60, 70, 80, 90);

    private final EditorContext<Scenario> context;
    private final Tuning tuning;
    private final ScenarioGenerator generator;
    private final Job job;
    private final Function<Setup, Drawing.Painter> picture;
    private final ChoiceBox<String> contract = new ChoiceBox<>();
    private final ChoiceBox<String> winRate = new ChoiceBox<>();
    private final SeedField seed = new SeedField("generator-seed");
    private final Map<Order.Part, CheckBox> locks = new EnumMap<>(Order.Part.class);
    private final HBox offers = new HBox(14);
    private final Label note = Controls.paragraph("", "muted");

    GeneratorDialog(
            EditorContext<Scenario> context,
            Tuning tuning,
            ScenarioGenerator generator,
            Job job,
            Function<Setup, Drawing.Painter> picture) {
        this.context = context;
        this.tuning = tuning;
        this.generator = generator;
        this.job = job;
        this.picture = picture;
        initOwner(context.bench().window());
        setTitle("Generate a scenario");
        offers.setMinSize(OFFERS * (CARD_WIDTH + 14), CARD_WIDTH + 116);
        note.setId("generator-note");
        note.setMaxWidth(OFFERS * CARD_WIDTH);
        getDialogPane().getButtonTypes().add(ButtonType.CANCEL);
        getDialogPane()
                .setContent(new VBox(
                        10,
                        settings(),
                        Controls.heading("Keep as they are"),
                        lockRow(),
                        new Separator(),
                        note,
                        offers));
        setOnHidden(event -> job.cancel());
        generate();
    }

    private Node settings() {
        Stream.of(ContractClass.values()).map(each -> each.label(tuning.game())).forEach(contract.getItems()::add);
        contract.getSelectionModel().select(context.get().contractClass().ordinal());
        WIN_PERCENTS.forEach(percent -> winRate.getItems().add(percent + "%"));
        winRate.getSelectionModel().select(WIN_PERCENTS.indexOf(60));
        Stream.of(
                        contract.getSelectionModel().selectedIndexProperty(),
                        winRate.getSelectionModel().selectedIndexProperty(),
                        seed.textProperty())
                .forEach(setting -> setting.addListener((value, before, now) -> generate()));
        return new HBox(
                16,
                RunControls.labelled(
                        "Class", contract, "It sets the board, the threat, the turn limit and the payout."),
                RunControls.labelled(
                        "Win rate",
                        winRate,
                        "For a bot as strong as the opponent. For a puzzle, a lower rate asks for a longer solution."),
                RunControls.labelled("Seed", seed, "The same seed and settings always give the same scenarios."),
                Action.of("Next seeds", () -> seed.setText(Integer.toString(seed.seed() + OFFERS)))
                        .button());
    }

    private Node lockRow() {
        for (Order.Part part : Order.Part.values()) {
            CheckBox lock = new CheckBox(
                    switch (part) {
                        case OPERATOR -> "Operator's side";
                        case OPPONENT -> "Opponent's side";
                        case CONTROL_POINTS -> "Control points";
                        case OBJECTIVE -> "Objective and turn limit";
                        case CHARACTER -> "Personality and threat";
                        case CONTRACT -> "Briefing and payout";
                    });
            lock.setId("generator-lock-" + Keywords.of(part));
            lock.setMinWidth(CARD_WIDTH - 14);
            lock.selectedProperty().addListener((value, before, now) -> generate());
            locks.put(part, lock);
        }
        FlowPane row = new FlowPane(14, 8, locks.values().toArray(Node[]::new));
        row.setPrefWrapLength(OFFERS * CARD_WIDTH);
        return row;
    }

    private void generate() {
        Order order = new Order(
                tuning,
                context.get(),
                ContractClass.values()[contract.getSelectionModel().getSelectedIndex()],
                WIN_PERCENTS.get(winRate.getSelectionModel().getSelectedIndex()) / 100.0,
                seed.seed(),
                locks.entrySet().stream()
                        .filter(lock -> lock.getValue().isSelected())
                        .map(Map.Entry::getKey)
                        .collect(Collectors.toUnmodifiableSet()));
        offers.getChildren().clear();
        note.setText("Drafting scenarios and playing them. The higher classes can take a minute or more.");
        job.start(
                progress -> {
                    for (int i = 0; i < OFFERS; i++) {
                        long used = order.seed() + i;
                        progress.report((double) i / OFFERS);
                        generator
                                .generate(order.withSeed(used))
                                .ifPresent(offer -> progress.publish(
                                        () -> offers.getChildren().add(card(offer, used))));
                    }
                    return order;
                },
                done -> note.setText(
                        offers.getChildren().isEmpty()
                                ? "No draft came near that win rate. Keep fewer parts, or try the next seeds."
                                : "Each of these has been checked by the cart's own rules."));
    }

    private Node card(ScenarioGenerator.Offer offer, long used) {
        Scenario scenario = offer.scenario();
        Drawing board = new Drawing("Seed " + used, context.bench().theme(), picture.apply(Setup.of(tuning, scenario)));
        board.setFocusTraversable(false);
        board.setMinSize(CARD_WIDTH, CARD_WIDTH);
        Button use = Action.of("Use the scenario of seed " + used, () -> {
                    context.edit("Generate scenario", old -> scenario);
                    close();
                })
                .button("Use this scenario");
        use.getStyleClass().add("generator-use");
        String aim = scenario.objective() instanceof Objective.Pattern pattern
                ? Fields.words(pattern.shape())
                : scenario.objective().getClass().getSimpleName();
        String against = scenario.opponent().units().isEmpty()
                ? "No opponent"
                : Fields.words(scenario.opponent().personality()) + ", threat "
                        + scenario.opponent().threat();
        VBox card = new VBox(
                4,
                board,
                Controls.label(aim, "headline"),
                Controls.label(against + ", seed " + used, "muted", "small"),
                Controls.paragraph(proof(offer), "small"),
                use);
        card.setMaxWidth(CARD_WIDTH);
        return card;
    }

    private static String proof(ScenarioGenerator.Offer offer) {
        if (offer instanceof ScenarioGenerator.Played played) {
            Rate wins = played.proof().rate(Result.WON);
            return "Won " + wins.percent() + " of " + wins.of() + " games (" + wins.interval() + ")";
        }
        Answer proof = ((ScenarioGenerator.Solved) offer).proof();
        return offer.scenario().opponent().units().isEmpty()
                ? proof.summary()
                : "A forced win in " + proof.turns() + " turns, with one first move";
    }
}
