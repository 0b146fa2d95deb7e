package deckline.editors.words;

import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Typing;
import deckline.editors.kit.look.Views;
import deckline.exporters.words.CartText;
import deckline.exporters.words.CartTexts;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Every text that a cart can show, in one table, over a field for the selected one. */
public final class WordsPage extends BorderPane {
    private enum Filter {
        ALL("All texts"),
        GAME("The game's"),
        UNCHANGED("Not reworded"),
        CHANGED("Reworded"),
        ASSETS("Missions, story, voice"),
        PROBLEMS("With problems");

        private final String label;

        Filter(String label) {
            this.label = label;
        }

        @Override
        public String toString() {
            return label;
        }
    }

    private static final String REMOVE = "Remove this wording";

    final SheetActions sheets;

    private final EditorContext<Cart> context;
    private final Job listing;
    private final Showcase showcase;
    private final TextField search = new TextField();
    private final ComboBox<Filter> filter = new ComboBox<>();
    private final Label count = Controls.label("", "muted");
    private final Label absence = Controls.paragraph("Listing the texts…", "muted");

    /** Its items are keys, so that the selection outlasts an edit. */
    private final TableView<String> table = new TableView<>();

    private final VBox detail = Controls.styled(new VBox(6), "words-detail");
    private final BooleanProperty reworded = new SimpleBooleanProperty();
    private final InvalidationListener onProblems = problems -> refresh();
    private Map<String, CartText> texts = Map.of();
    private @Nullable WordingField field;

    /** A pointer in the cart whose row is to be selected, once the texts are listed. */
    private @Nullable String wanted;

    public WordsPage(EditorContext<Cart> context, SheetActions sheets) {
        this.context = context;
        this.sheets = sheets;
        listing = context.job("Listing the texts");
        showcase = new Showcase(context);
        setTop(new VBox(tools(), report()));
        setCenter(table());
        setBottom(detail);
        select(null);
        context.project().addListener((value, before, now) -> {
            refresh();
            list();
        });
        context.bench().problems().addListener(new WeakInvalidationListener(onProblems));
        context.showing().addListener((value, before, now) -> {
            if (!now) {
                leave();
            }
        });
        list();
    }

    private Node tools() {
        search.setId("words-search");
        search.setPromptText("Search keys and texts");
        search.setAccessibleText("Search the texts");
        search.textProperty().addListener((value, before, now) -> fill());
        search.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.ENTER) {
                table.requestFocus();
                table.getSelectionModel().selectFirst();
            }
        });
        filter.setId("words-filter");
        filter.setAccessibleText("Which texts to list");
        filter.getItems().setAll(Filter.values());
        filter.setValue(Filter.ALL);
        filter.valueProperty().addListener((value, before, now) -> fill());
        return Controls.tools(search, filter, sheets.export.button("Export…"), sheets.bringIn.button("Import…"), count);
    }

    private Node report() {
        TextArea lines = Views.leftByTab(new TextArea());
        lines.setId("words-report");
        lines.setAccessibleText("What the import found");
        lines.setEditable(false);
        lines.setWrapText(true);
        lines.setPrefRowCount(4);
        lines.textProperty().bind(sheets.report);
        HBox.setHgrow(lines, Priority.ALWAYS);
        Button close = Action.of("Close the import's report", () -> sheets.report.set(""))
                .icon(Feather.X)
                .iconButton();
        return Views.shownWhile(
                Controls.styled(Controls.row(lines, close), "words-detail"), sheets.report.isNotEmpty());
    }

    private Node table() {
        table.setId("words-table");
        table.setAccessibleText("The cart's texts");
        table.setPlaceholder(absence);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        column("Key", CartText::key, true);
        column("The game's wording", text -> text instanceof CartText.OfGame ? text.source() : "", false);
        column("This cart's wording", text -> isOwn(text) ? text.wording(project()) : "", false);
        table.getSelectionModel()
                .selectedItemProperty()
                .addListener((value, before, now) -> select(now == null ? null : texts.get(now)));
        Views.onActivate(table, () -> Optional.ofNullable(field).ifPresent(WordingField::focus));
        return table;
    }

    private void column(String title, Function<CartText, String> cell, boolean marked) {
        TableColumn<String, String> column = new TableColumn<>(title);
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
        column.setSortable(false);
        column.setCellFactory(ignored -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable String key, boolean empty) {
                super.updateItem(key, empty);
                CartText text = empty || key == null ? null : texts.get(key);
                setText(text == null ? null : cell.apply(text).replaceAll("\\s*\n\\s*", " ¶ "));
                setTextOverrun(marked ? OverrunStyle.CENTER_ELLIPSIS : OverrunStyle.ELLIPSIS);
                setGraphic(
                        text == null || !marked
                                ? null
                                : problems(text).stream()
                                        .findFirst()
                                        .map(worst -> Controls.severity(worst.isError()))
                                        .orElse(null));
            }
        });
        table.getColumns().add(column);
    }

    private Project project() {
        return context.project().getValue();
    }

    /** Whether the designer wrote it, and not the game's author. */
    private boolean isOwn(CartText text) {
        return !(text instanceof CartText.OfGame) || !text.wording(project()).equals(text.source());
    }

    /** Errors first. Its own are worked out here, so that they keep up with typing. */
    private List<Problem> problems(CartText text) {
        String file = text.asset().path();
        String pointer = text.pointer();
        return Stream.concat(
                        text.problems(project()).stream()
                                .filter(problem -> !project().settings().hides(problem)),
                        context.bench().problems().getValue().stream()
                                .filter(problem -> problem.pointer().equals(pointer)
                                        && problem.file().equals(file))
                                .map(problem -> problem.atLine(0)))
                .distinct()
                .sorted(Comparator.comparing(Problem::severity))
                .toList();
    }

    private void list() {
        Project project = project();
        listing.start(
                progress -> {
                    CartTexts found = new CartTexts(
                            context.bench().deck().builder(),
                            project,
                            context.ref().id());
                    return Stream.concat(found.strays().stream(), found.all().stream())
                            .toList();
                },
                this::listed,
                failure -> {
                    absence.setText("The texts cannot be listed: " + failure.getMessage());
                    if (texts.isEmpty()) {
                        fill();
                    }
                });
    }

    private void listed(List<CartText> all) {
        List<String> before = List.copyOf(texts.keySet());
        texts = new LinkedHashMap<>();
        all.forEach(text -> texts.put(text.key(), text));
        absence.setText("No text matches.");
        // A row stays while it is typed in, even if it no longer matches.
        if (!before.equals(List.copyOf(texts.keySet()))) {
            fill();
        }
        if (wanted != null) {
            reveal(wanted);
        }
    }

    private void fill() {
        String selected = table.getSelectionModel().getSelectedItem();
        List<String> terms = List.of(folded(search.getText()).strip().split("\\s+"));
        List<String> keys = texts.values().stream()
                .filter(this::passes)
                .filter(text -> terms.stream()
                        .allMatch(folded(text.key() + " " + text.source() + " " + text.wording(project()))::contains))
                .map(CartText::key)
                .toList();
        table.getSelectionModel().clearSelection();
        table.getItems().setAll(keys);
        count.setText((keys.size() < texts.size() ? keys.size() + " of " : "") + Spelling.count(texts.size(), "text"));
        if (selected != null && keys.contains(selected)) {
            table.getSelectionModel().select(selected);
        }
    }

    private static String folded(String text) {
        return Spelling.unaccented(text).toLowerCase(Locale.ROOT);
    }

    private boolean passes(CartText text) {
        return switch (filter.getValue()) {
            case ALL -> true;
            case GAME -> text instanceof CartText.OfGame;
            case UNCHANGED -> !isOwn(text);
            case CHANGED -> !(text instanceof CartText.OfAsset) && isOwn(text);
            case ASSETS -> text instanceof CartText.OfAsset;
            case PROBLEMS -> !problems(text).isEmpty();
        };
    }

    private void select(@Nullable CartText text) {
        Typing.finish();
        field = text == null ? null : new WordingField(context, text);
        if (text == null || field == null) {
            detail.getChildren()
                    .setAll(Controls.paragraph(
                            "Select a text to see it on the deck, and press Enter to reword it.", "muted"));
            reworded.set(false);
            return;
        }
        field.addEventHandler(KeyEvent.KEY_PRESSED, this::goOn);
        Button other = text instanceof CartText.OfAsset
                ? Action.of("Open its editor", () -> context.bench().open(text.asset(), text.pointer()))
                        .button()
                : Action.of(text instanceof CartText.Stray ? REMOVE : "Use the game's wording", this::restore)
                        .when(reworded)
                        .button();
        other.setMinWidth(USE_PREF_SIZE);
        Label caption = Controls.paragraph("", "muted");
        caption.textProperty().bind(showcase.caption);
        detail.getChildren()
                .setAll(
                        Controls.row(
                                Controls.label(text.key(), "text-bold"),
                                Controls.spacer(),
                                Controls.styled(other, "small")),
                        field,
                        Views.shownWhile(caption, showcase.caption.isNotEmpty()));
        refresh();
        showcase.show(text);
    }

    /** Enter goes on to the next text, as in a spreadsheet. Where it starts a new line, it needs Ctrl. */
    private void goOn(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER && (event.isShortcutDown() || event.getTarget() instanceof TextField)) {
            event.consume();
            table.getSelectionModel().selectNext();
            table.scrollTo(Math.max(0, table.getSelectionModel().getSelectedIndex() - 2));
            Optional.ofNullable(field).ifPresent(WordingField::focus);
        }
    }

    /** For when the page goes out of sight. */
    public void leave() {
        showcase.close();
    }

    /** Gives the selected text the game's own wording again, or removes it if the game has none. */
    public void restore() {
        if (field != null && field.text instanceof CartText.OfGame text) {
            context.bench()
                    .edit(
                            "Use the game's wording",
                            null,
                            now -> now.with(text.asset(), text.reworded(now, text.standard(now))));
        } else if (field != null && field.text instanceof CartText.Stray stray) {
            context.edit(REMOVE, cart -> Records.with(cart, stray.pointer(), null));
        }
    }

    private void refresh() {
        table.refresh();
        if (field != null) {
            field.refresh(project(), problems(field.text));
            reworded.set(context.get().words().containsKey(field.text.key()));
        }
    }

    /** Selects the row of a pointer in the cart's file. */
    public void reveal(String pointer) {
        wanted = texts.isEmpty() ? pointer : null;
        texts.values().stream()
                .filter(text ->
                        text.asset().equals(context.ref()) && text.pointer().equals(pointer))
                .findFirst()
                .ifPresent(text -> {
                    if (!table.getItems().contains(text.key())) {
                        search.clear();
                        filter.setValue(Filter.ALL);
                    }
                    table.getSelectionModel().select(text.key());
                    table.scrollTo(text.key());
                    Platform.runLater(() -> Optional.ofNullable(field).ifPresent(WordingField::focus));
                });
    }
}
