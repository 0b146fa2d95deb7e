package deckline.editors.grammar;

import deckline.content.grammar.Grammar;
import deckline.content.grammar.Symbols;
import deckline.content.json.Json;
import deckline.content.json.JsonText;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.bench.Room;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Typing;
import deckline.editors.kit.look.Views;
import deckline.engine.cipher.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Contents on the left, the selected entry's page in the middle, and a live sample on the right. */
final class GrammarEditor implements Editor {
    private static final String ANALYSIS = "Voice analysis";
    private static final String REHEARSAL = "Rehearsal";
    private static final String TRANSCRIPT = "Transcript";

    private final EditorContext<Grammar> context;
    private final Preview preview;
    private final Contents contents;
    private final BlockExchange blocks;
    private final ScrollPane holder = Controls.styled(new ScrollPane(), "page-holder");

    private final Additions additions;
    private final Action reroll;
    private final Action deleteEntries;
    private Page page;

    GrammarEditor(EditorContext<Grammar> context) {
        this.context = context;
        preview = new Preview(context);
        contents = new Contents(context);
        blocks = new BlockExchange(context);
        additions = new Additions(context, contents, this::startRename, this::startWriting);
        reroll = Action.of("New sample", () -> preview.seed().set(preview.seed().get() + 1))
                .icon(Feather.REFRESH_CW)
                .shortcut("Shortcut+G");
        deleteEntries = Action.of("Delete the selected entries", this::deleteEntries)
                .icon(Feather.TRASH_2)
                .when(contents.current().map(Entry::isNamed));
        contents.select(new Entry(Entry.Section.PRODUCTIONS, Mode.OBSERVE.production()));
        page = pageFor(contents.current().getValue());
        show(page);
        contents.current().addListener((value, before, entry) -> show(pageFor(entry)));
        context.asset().addListener((value, before, now) -> page.refresh());
        context.problems().addListener((value, before, now) -> page.refresh());
        preview.beat().addListener((value, before, now) -> page.refresh());
    }

    @Override
    public Node view() {
        holder.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        holder.setFitToWidth(true);
        holder.setFitToHeight(true);
        holder.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        HBox tools = Controls.tools(
                Controls.styled(additions.production().button("Production"), "flat"),
                Controls.styled(additions.pool().button("Pool"), "flat"),
                Controls.styled(additions.moment().button("Moment"), "flat"),
                deleteEntries.iconButton(),
                Controls.spacer(),
                new SizeGauge(
                        preview.bytes(),
                        Room.note(context.bench(), context.ref(), budget -> "· cart: " + Room.left(budget))));
        SamplePane sample = new SamplePane(preview, reroll, name -> reveal(Symbols.pointer(context.get(), name)));
        // In this order for Tab.
        BorderPane view = new BorderPane();
        view.setTop(tools);
        view.setLeft(contents);
        view.setCenter(holder);
        view.setRight(sample);
        contents.prefWidthProperty()
                .bind(view.widthProperty().map(width -> Math.max(150, Math.min(220, 0.2 * width.doubleValue()))));
        sample.prefWidthProperty()
                .bind(view.widthProperty().map(width -> Math.max(196, Math.min(320, 0.28 * width.doubleValue()))));
        return styled(view);
    }

    @Override
    public List<Action> actions() {
        ObservableValue<Entry> current = contents.current();
        ObservableValue<Boolean> isSymbol =
                current.map(entry -> entry.isNamed() && entry.section() != Entry.Section.MOMENTS);
        List<Action> actions = new ArrayList<>(List.of(
                additions.production(),
                additions.pool(),
                additions.moment(),
                Action.of("Add alternative", () -> ((ProductionPage) page).add())
                        .shortcut("Shortcut+Enter")
                        .when(current.map(entry -> entry.isNamed() && entry.section() == Entry.Section.PRODUCTIONS)),
                Action.of("Add variant", () -> ((MomentPage) page).addVariant())
                        .when(current.map(entry -> entry.isNamed() && entry.section() == Entry.Section.MOMENTS)),
                Action.of("Rename symbol", this::startRename)
                        .shortcut("Shift+F2")
                        .when(current.map(Entry::isNamed)),
                Action.of("Find uses of symbol", this::findUses)
                        .shortcut("Shortcut+U")
                        .when(isSymbol),
                reroll,
                Action.of("Show voice analysis", () -> context.bench().showPanel(ANALYSIS)),
                Action.of("Show the transcript", () -> context.bench().showPanel(TRANSCRIPT)),
                Action.of("Rehearse on the OLED", () -> context.bench().showPanel(REHEARSAL))
                        .shortcut("F5")));
        actions.addAll(blocks.actions());
        return actions;
    }

    @Override
    public List<Panel> panels() {
        return List.of(
                new Panel(ANALYSIS, () -> styled(new AnalysisPanel(preview))),
                new Panel(TRANSCRIPT, () -> styled(new TranscriptPanel(context)), TranscriptPanel.HEIGHT),
                new Panel(REHEARSAL, () -> styled(new RehearsalPanel(context, preview))));
    }

    @Override
    public void reveal(String pointer) {
        contents.select(Entry.at(pointer));
        if (page.entry.equals(Entry.at(pointer))) {
            page.reveal(pointer);
        }
    }

    @Override
    public List<?> copy() {
        if (page instanceof PoolPage pool && !pool.selectedWords().isEmpty()) {
            return List.of(new Clipping.Pool(pool.selectedWords()));
        }
        return contents.selected().stream()
                .map(entry -> Clipping.of(context.get(), entry))
                .toList();
    }

    @Override
    public void paste(String text) {
        if (!text.stripLeading().startsWith("{") && !text.stripLeading().startsWith("[")) {
            if (page instanceof PoolPage pool && !text.contains("(:")) {
                pool.add(text);
            } else {
                blocks.paste(text);
            }
        } else if (page instanceof PoolPage pool && JsonText.parse(text).has("words")) {
            pool.add(Json.read(text, Clipping.Pool.class).words());
        } else {
            Clipping.Pasted pasted = Clipping.paste(context.get(), Json.readList(text, Clipping.class));
            context.edit("Paste", grammar -> pasted.grammar());
            pasted.entries().stream().findFirst().ifPresent(contents::select);
        }
    }

    @Override
    public void delete() {
        if (!page.deleteSelection() && page.hasKeyboard(contents)) {
            deleteEntries();
        }
    }

    @Override
    public void selectAll() {
        if (!page.selectAll()) {
            contents.getSelectionModel().selectAll();
        }
    }

    private void show(Page next) {
        page = next;
        holder.setContent(next);
        holder.setVvalue(0);
        next.refresh();
        preview.mode()
                .set(Mode.SPOKEN.stream()
                        .filter(mode -> mode.production().equals(next.entry.name()))
                        .findFirst());
    }

    private Page pageFor(Entry entry) {
        Consumer<Entry> select = contents::select;
        if (entry.isHeading()) {
            return new SectionPage(context, entry, additions.offers(entry.section()));
        }
        return switch (entry.section()) {
            case ABOUT -> new SectionPage(context, entry, blocks.actions());
            case BIASES -> new BiasesPage(context, entry, preview);
            case STYLES -> new StylesPage(context, entry);
            case EVENTS -> new EventsPage(context, entry);
            case PRODUCTIONS -> new ProductionPage(context, entry, preview, select);
            case POOLS -> new PoolPage(context, entry, select);
            case MOMENTS -> new MomentPage(context, entry, preview, select);
        };
    }

    private void deleteEntries() {
        List<Entry> doomed = contents.selected();
        context.edit(doomed.size() == 1 ? "Delete " + doomed.get(0).name() : "Delete entries", grammar -> {
            Grammar left = grammar;
            for (Entry entry : doomed) {
                left = Records.with(left, entry.pointer(), null);
            }
            return left;
        });
    }

    private void startRename() {
        if (page.lookup("#" + NameField.ID) instanceof TextField name) {
            name.requestFocus();
            name.selectRange(name.getText().indexOf('/') + 1, name.getLength());
        }
    }

    /** Enter on a name goes on to what the entry holds. */
    private void press(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER
                && !event.isShortcutDown()
                && event.getTarget() instanceof Node target
                && NameField.ID.equals(target.getId())) {
            event.consume();
            if (Typing.finish().isEmpty()) {
                startWriting();
            }
        }
    }

    private void startWriting() {
        page.firstStop().ifPresent(stop -> {
            stop.requestFocus();
            if (stop instanceof TextField input) {
                input.end();
            }
        });
    }

    private void findUses() {
        String name = page.entry.name();
        context.bench()
                .say(name + " is used in "
                        + Spelling.count(Symbols.uses(context.get(), name).size(), "place"));
        holder.setVvalue(holder.getVmax());
        Optional.ofNullable(page.lookup("#uses .hyperlink")).ifPresent(Node::requestFocus);
    }

    private static Node styled(Parent node) {
        return Controls.styled(Views.withStylesheet(node, GrammarEditor.class, "grammar.css"), "grammar");
    }
}
