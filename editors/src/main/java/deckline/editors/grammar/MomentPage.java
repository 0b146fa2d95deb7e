package deckline.editors.grammar;

import deckline.content.asset.AssetRef;
import deckline.content.event.Signals;
import deckline.content.grammar.Authored;
import deckline.content.grammar.Cue;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.GrammarKind;
import deckline.content.grammar.Moment;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.editors.event.AuthoredFields;
import deckline.editors.event.OccasionFields;
import deckline.editors.event.Rebuilt;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.engine.cipher.Affect;
import deckline.engine.cipher.CipherLine;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

/** A moment's authored lines and their variants, and how the ones in hand will sit on the OLED. */
final class MomentPage extends Page {
    private final Preview preview;
    private final OledPreview oled;
    private final AuthoredFields<Grammar> texts;
    private final Rebuilt<Grammar> variants;

    /** Within the moment: the variant that last had the keyboard, or empty text for its own lines. */
    private String inHand = "";

    MomentPage(EditorContext<Grammar> context, Entry entry, Preview preview, Consumer<Entry> select) {
        super(context, entry);
        this.preview = preview;
        oled = new OledPreview(context);
        texts = new AuthoredFields<>(context, this::authored);
        Fields fields = context.fields("", List.of(entry.pointer()));
        lines(fields, "");
        fields.number("Rest", "rest");
        fields.number("Silent ticks", "silence");
        fields.checks("Affects", "affects", () -> List.of(Affect.values()), Fields::words);
        variants = new Rebuilt<>(context, () -> moment().variants().size(), this::variants);
        Button add =
                Action.of("Add variant", this::addVariant).icon(Feather.PLUS).button();
        add.setId("add-variant");
        getChildren()
                .addAll(
                        new NameField(context, entry, select),
                        Controls.paragraph(signals().eventHelp(entry.name()), "muted"),
                        notes(),
                        fields,
                        oled,
                        variants,
                        add,
                        advice(
                                "Variants with the same conditions take turns. Those for the mission in play are tried"
                                        + " first, then those with conditions, from the top. One with no lines keeps the voice quiet."));
    }

    void addVariant() {
        int index = moment().variants().size();
        context.edit(
                "Add variant",
                grammar -> Records.with(grammar, entry.pointer() + "/variants/-", Moment.Variant.of(List.of())));
        variants.refresh();
        Platform.runLater(() -> context.bench().open(context.ref(), entry.pointer() + "/variants/" + index + "/lines"));
    }

    @Override
    void refresh() {
        Moment.Variant take = moment().takes().get(inHand);
        CipherLine line = new CipherLine(preview.settings(), 1);
        Cue.of(take == null || take.lines().isEmpty() ? moment().firstLines() : take.lines(), 0)
                .play(line, authored(), Optional.empty());
        oled.show(line.settled());
        showProblems(pointer -> Pointers.steps(pointer).size() < 3 || pointer.endsWith("/when"));
    }

    private List<Node> variants() {
        return IntStream.range(
                        0, Math.min(Moment.MAX_VARIANTS + 1, moment().variants().size()))
                .mapToObj(this::variant)
                .toList();
    }

    private Node variant(int index) {
        String within = "/variants/" + index;
        String at = entry.pointer() + within;
        Fields fields = context.fields("", List.of(at));
        Action remove = Action.of(
                "Remove variant " + (index + 1),
                () -> context.edit("Remove variant", grammar -> Records.with(grammar, at, null)));
        fields.with(Controls.row(
                Controls.heading("Variant " + (index + 1)),
                Controls.spacer(),
                remove.icon(Feather.TRASH_2).iconButton()));
        lines(fields, within);
        fields.choice("Mission", "mission", this::missions, id -> id).unset("Any");
        return fields.with(new OccasionFields<>(context, this::signals).conditions(at));
    }

    private void lines(Fields fields, String within) {
        texts.lines(fields, "Lines", entry.pointer() + within + "/lines")
                .control()
                .focusedProperty()
                .addListener((focus, before, focused) -> {
                    if (focused) {
                        inHand = within;
                        refresh();
                    }
                });
    }

    private List<String> missions() {
        return GrammarKind.missions(context.project().getValue(), context.ref().id()).stream()
                .map(AssetRef::id)
                .distinct()
                .toList();
    }

    private Signals signals() {
        return GrammarKind.signals(context.project().getValue(), context.ref().id());
    }

    private Authored authored() {
        return new Authored(context.get(), signals());
    }

    private Moment moment() {
        return context.get().moments().getOrDefault(entry.name(), Moment.NONE);
    }
}
