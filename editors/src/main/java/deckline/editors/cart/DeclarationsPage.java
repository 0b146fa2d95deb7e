package deckline.editors.cart;

import deckline.content.cart.Cart;
import deckline.content.cart.Declarations;
import deckline.content.cart.Declarations.Capabilities;
import deckline.content.cart.Declarations.Contributions;
import deckline.content.cart.Declarations.EditorForm;
import deckline.content.cart.Game;
import deckline.content.cart.MissionControl;
import deckline.content.game.Threats;
import deckline.content.json.Records;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.FieldRow;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Words;
import deckline.exporters.declarations.DeclaredForms;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What the cart tells the firmware: its missions' verbs, its capabilities, and its additions to nEmacs. */
final class DeclarationsPage extends VBox {
    private static final String CONTRIBUTIONS = "/declarations/contributions";
    private static final String CAPABILITIES = "/declarations/capabilities";
    private static final String FORMS = "/declarations/emacsGrammar";

    /** The parts of the declarations that decide which fields there are. */
    private record Outline(boolean registers, int forms) {}

    private final EditorContext<Cart> context;
    private final Job lookUp;
    private List<String> offered = List.of();
    private @Nullable Outline shown;

    DeclarationsPage(EditorContext<Cart> context) {
        super(16);
        this.context = context;
        lookUp = context.job("Reading the game's forms");
        context.watch(cart -> {
            Outline outline = new Outline(
                    cart.declarations().capabilities() != null,
                    cart.declarations().emacsGrammar().size());
            if (!outline.equals(shown)) {
                shown = outline;
                rebuild();
            }
        });
        Game.withId(context.project().getValue(), context.get().game())
                .ifPresent(game -> lookUp.start(
                        progress -> DeclaredForms.offered(context.bench().deck().builder(), game),
                        names -> offered = names,
                        unlinked -> offered = List.of()));
    }

    private void rebuild() {
        getChildren().setAll(contributions(), capabilities(), forms(), vocabulary());
    }

    private Fields contributions() {
        Fields fields = context.fields("Mission contributions");
        names(fields, "Verbs", CONTRIBUTIONS, Contributions.class, "verbs");
        names(fields, "Affinities", CONTRIBUTIONS, Contributions.class, "affinities");
        return fields;
    }

    private Node capabilities() {
        Fields header = context.fields("Capabilities");
        header.toggle(
                        "Register",
                        Binding.of(
                                context,
                                "Change capabilities",
                                "/declarations/registers",
                                Boolean.class,
                                cart -> cart.declarations().capabilities() != null,
                                (cart, on) -> on ? registered(cart) : Records.with(cart, CAPABILITIES, null)))
                .help(Records.field(Declarations.class, "capabilities").help());
        if (context.get().declarations().capabilities() == null) {
            return header;
        }
        Fields fields = context.fields("", List.of(CAPABILITIES));
        fields.text("Module", "module");
        fields.number("Bit", "bit");
        FieldRow provides = fields.lines("Provides", words("provides", CAPABILITIES + "/provides"), Words::names)
                .help(Records.field(Capabilities.class, "provides").help());
        ((TextArea) provides.control()).setPrefRowCount(2);
        names(fields, "Contract affinities", CAPABILITIES, Capabilities.class, "affinities");
        names(fields, "Seeds", CAPABILITIES, Capabilities.class, "seeds");
        fields.text("Supersedes", "supersedes");
        fields.number("Threat cap", "threatCap");
        return header.with(fields);
    }

    private Cart registered(Cart cart) {
        int highest = Game.withId(context.project().getValue(), cart.game())
                .flatMap(Game::threats)
                .map(Threats::highest)
                .orElse(1);
        Capabilities blank = new Capabilities(cart.game(), 1, List.of(), List.of(), List.of(), null, highest);
        return new MissionControl(context.project().getValue(), context.ref().id())
                .apart(Records.with(cart, CAPABILITIES, blank));
    }

    private Fields forms() {
        Fields fields = context.fields("nEmacs grammar")
                .with(Controls.paragraph(
                        "The game's functions that nEmacs offers, each with the parameters that it shows.",
                        "muted",
                        "small"));
        for (int i = 0; i < context.get().declarations().emacsGrammar().size(); i++) {
            fields.with(form(FORMS + "/" + i));
        }
        MenuButton add = new MenuButton("Add a form", Controls.icon(Feather.PLUS));
        add.setId("add-form");
        add.getItems().add(new MenuItem());
        add.setOnShowing(event -> add.getItems().setAll(undeclared()));
        return fields.with(add);
    }

    private Node form(String pointer) {
        Fields name = context.fields("", List.of(pointer));
        name.text("Form", "name").withoutLabel();
        Fields parameters = context.fields("", List.of(pointer));
        names(parameters, "Parameters", pointer, EditorForm.class, "parameters").withoutLabel();
        for (Fields half : List.of(name, parameters)) {
            half.setPrefWidth(1);
            HBox.setHgrow(half, Priority.ALWAYS);
        }
        Action remove = Action.of(
                        "Remove this form",
                        () -> context.edit("Remove form", cart -> Records.with(cart, pointer, null)))
                .icon(Feather.X);
        return new HBox(6, name, parameters, remove.iconButton());
    }

    private List<MenuItem> undeclared() {
        List<String> declared = context.get().declarations().emacsGrammar().stream()
                .map(EditorForm::name)
                .toList();
        List<MenuItem> items = offered.stream()
                .filter(name -> !declared.contains(name))
                .map(name -> Action.of(
                                name,
                                () -> context.edit(
                                        "Add form",
                                        cart -> Records.with(cart, FORMS + "/-", new EditorForm(name, List.of()))))
                        .menuItem())
                .toList();
        MenuItem none = new MenuItem(
                lookUp.running().get() ? "Still reading the game" : "Every form that the game has is declared");
        none.setDisable(true);
        return items.isEmpty() ? List.of(none) : items;
    }

    private Fields vocabulary() {
        Fields fields = context.fields("nEmacs vocabulary");
        fields.lines("Words, between commas", words("vocabulary", "/declarations/emacsVocabulary"), Words::phrases)
                .help(Records.field(Declarations.class, "emacsVocabulary").help());
        return fields;
    }

    private FieldRow names(Fields fields, String label, String record, Class<?> type, String key) {
        return fields.parsed(label, words(label.toLowerCase(Locale.ROOT), record + "/" + key), Words::names)
                .help(Records.field(type, key).help());
    }

    private Binding words(String noun, String pointer) {
        return Binding.of(
                context,
                "Change " + noun,
                pointer,
                Words.class,
                cart -> new Words(
                        Records.get(cart, pointer) instanceof List<?> list
                                ? list.stream().map(String::valueOf).toList()
                                : List.of()),
                (cart, typed) -> Records.with(cart, pointer, typed.words()));
    }
}
