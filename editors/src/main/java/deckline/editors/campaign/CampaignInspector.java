package deckline.editors.campaign;

import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.campaign.Campaign;
import deckline.content.campaign.Campaign.Link;
import deckline.content.campaign.Campaign.Node;
import deckline.content.campaign.Campaign.Page;
import deckline.content.campaign.Outcome;
import deckline.content.cart.Game;
import deckline.content.game.GameFolder;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.content.picture.Picture;
import deckline.content.picture.Sheet;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Inspector;
import deckline.editors.kit.look.Labels;
import deckline.editors.picture.OwnPicture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The fields of whatever is selected in the graph. */
final class CampaignInspector {
    /** It leaves room beneath for a heading and ten lines. */
    private static final int NEW_PICTURE_WIDTH = 84;

    private static final int NEW_PICTURE_HEIGHT = 36;

    private final CampaignModel model;
    private final EditorContext<Campaign> context;
    private final Inspector inspector = new Inspector();

    /** All that decides which fields there are. */
    private List<?> shape = List.of();

    CampaignInspector(CampaignModel model) {
        this.model = model;
        context = model.context();
        model.pick().addListener((value, before, now) -> follow());
        model.shown().addListener((value, before, now) -> follow());
        follow();
    }

    Inspector view() {
        return inspector;
    }

    private void follow() {
        Pick pick = model.pick().getValue();
        List<?> wanted = List.of(
                pick,
                model.picked()
                        .map(node -> pick.equals(Pick.ofNode(pick.node()))
                                ? List.of(node.isEnding(), node.needs(), node.pages())
                                : List.of(node.isEnding())));
        if (!wanted.equals(shape)) {
            shape = wanted;
            inspector.show(model.picked()
                    .map(node -> pick.page() >= 0
                            ? List.of(page(node, pick))
                            : pick.link() >= 0
                                    ? List.of(link(node, pick))
                                    : List.of(opening(node, pick), story(node, pick)))
                    .orElseGet(() -> List.of(overview()))
                    .toArray(Fields[]::new));
        }
    }

    private Fields overview() {
        Fields fields = context.fields("Campaign");
        fields.text("Name", "name");
        fields.choice(
                "Game",
                "game",
                () -> GameFolder.ids(model.project()),
                id -> Game.withId(model.project(), id).map(Game::title).orElse(id));
        return fields.with(
                Controls.paragraph(
                        "Drag from one mission to another, and the second opens when the first is won."
                                + " Click the link to wait for another outcome.",
                        "muted"),
                Controls.paragraph(
                        "The chips on a card are its story pages: ≡ comes before the mission, and W, P, F and L after"
                                + " a win, a perfect win, a flawed win and a loss.",
                        "muted"));
    }

    private Fields opening(Node node, Pick pick) {
        Fields fields = context.fields(node.isEnding() ? "Ending" : model.name(node));
        if (node.isEnding()) {
            fields.text("Name", bound(pick, "ending", "Rename ending")).help(help("ending"));
        }
        fields.with(Controls.paragraph(
                !node.needs().isEmpty()
                        ? "It comes after:"
                        : node.isEnding() ? "Nothing leads to it." : "It needs no other mission.",
                "muted"));
        for (int i = 0; i < node.needs().size(); i++) {
            Link link = node.needs().get(i);
            fields.with(entry(model.name(link.mission()) + ": " + link.on().noun(), Pick.ofLink(pick.node(), i)));
        }
        Binding adder = new Binding(
                List.of(pick.pointer() + "/needs"), () -> Collections.singletonList(null), (mission, gesture) -> {
                    if (mission != null) {
                        model.link(model.shown().getValue().indexOf(mission.toString()), pick.node());
                    }
                });
        fields.choice("Add a link", adder, () -> others(node), model::name)
                .unset("From…")
                .help("Has it wait for another mission. Dragging from that mission's card does the same.");
        if (node.needs().size() > 1) {
            List<Integer> counts =
                    IntStream.range(1, node.needs().size()).boxed().toList();
            fields.choice(
                            "Needs",
                            bound(pick, "atLeast", "Change how many links are needed"),
                            () -> counts,
                            count -> "Any " + count)
                    .unset("All of them")
                    .help(help("atLeast"));
        }
        fields.number("Reputation", bound(pick, "reputation", "Change reputation"), Integer.class, 0, 9999)
                .help(help("reputation"));
        if (!node.isEnding()) {
            fields.toggle("Secret", bound(pick, "secret", "Change secrecy")).help(help("secret"));
        }
        return fields;
    }

    private Fields story(Node node, Pick pick) {
        Fields fields = context.fields("Story");
        for (int index : CampaignModel.inOrder(node)) {
            Page page = node.pages().get(index);
            String words = page.title().isBlank() ? page.text().strip().replaceAll("\\s+", " ") : page.title();
            fields.with(entry(
                    (node.isEnding() ? "" : moment(page.after()) + ": ") + words, Pick.ofPage(pick.node(), index)));
        }
        return node.pages().isEmpty() ? fields.with(Controls.paragraph("It has no pages yet.", "muted")) : fields;
    }

    private Fields link(Node node, Pick pick) {
        Fields fields = context.fields("Link to " + model.name(node), List.of(pick.pointer()));
        fields.choice("From", "mission", () -> others(node), model::name);
        fields.choice("After", "on", () -> List.of(Outcome.values()), outcome -> Spelling.label(outcome.noun()));
        return fields.with(remover("Delete the link"));
    }

    private Fields page(Node node, Pick pick) {
        Fields fields = context.fields("Page of " + model.name(node), List.of(pick.pointer()));
        if (!node.isEnding()) {
            fields.choice("Told", "after", () -> List.of(Outcome.values()), CampaignInspector::moment)
                    .unset(moment(null));
        }
        fields.text("Title", "title");
        ((TextArea) fields.lines("Text", "text").control()).setPrefRowCount(10);
        AssetKind<Picture> kind = AssetKind.of(Picture.class);
        fields.choice(
                "Picture",
                "picture",
                () -> model.project().ids(kind),
                id -> Labels.of(model.project(), new AssetRef(kind, id)));
        Action draw = Action.of(
                        "Draw the page's picture",
                        () -> OwnPicture.open(
                                context,
                                pick.pointer() + "/picture",
                                model.name(node),
                                new Sheet(NEW_PICTURE_WIDTH, NEW_PICTURE_HEIGHT)))
                .icon(Feather.EDIT_2);
        return fields.with(Controls.row(Controls.styled(draw.button("Draw…"), "small"), remover("Delete the page")));
    }

    private static String moment(@Nullable Outcome after) {
        return after == null ? "Before" : "After " + after.noun();
    }

    private List<String> others(Node node) {
        List<String> missions = new ArrayList<>();
        model.nodes().stream()
                .filter(other -> !other.isEnding() && !Objects.equals(other.mission(), node.mission()))
                .forEach(other -> missions.add(other.id()));
        return missions;
    }

    private Button entry(String text, Pick target) {
        Button button =
                Controls.styled(Action.of(text, () -> model.select(target)).button(), "small");
        button.setMinWidth(0);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setAlignment(Pos.CENTER_LEFT);
        return button;
    }

    private Button remover(String label) {
        return Controls.styled(
                Action.of(label, model::delete).icon(Feather.TRASH_2).button("Delete"), "small");
    }

    /** A field of a node that the file may not list yet. */
    private Binding bound(Pick pick, String key, String label) {
        String pointer = pick.pointer() + Pointers.of(key);
        return new Binding(
                List.of(pointer),
                () -> Collections.singletonList(Records.get(model.shown().getValue(), pointer)),
                (value, gesture) ->
                        context.edit(label, gesture, campaign -> Records.with(model.whole(campaign), pointer, value)));
    }

    private static String help(String key) {
        return Records.field(Node.class, key).help();
    }
}
