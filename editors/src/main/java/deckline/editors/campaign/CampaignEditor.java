package deckline.editors.campaign;

import deckline.content.asset.AssetKind;
import deckline.content.asset.Project;
import deckline.content.campaign.Campaign;
import deckline.content.campaign.Campaign.Node;
import deckline.content.campaign.Campaign.Page;
import deckline.content.campaign.Outcome;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.json.BadInputException;
import deckline.content.json.Json;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.editor.CartOffer;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.engine.deck.Launch;
import deckline.exporters.campaign.StartingPoints;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The graph beside the fields of what is selected in it. The deck shows that page or mission. */
final class CampaignEditor implements Editor {
    private final EditorContext<Campaign> context;
    private final CampaignModel model;
    private final GraphView graph;
    private final Job start;
    private final Action play;
    private final Action pageBefore;
    private final Action pageAfter;
    private final Action ending;
    private final Action mission;
    private final Action inOrder;

    /** What the deck was last turned to. */
    private List<?> followed = List.of();

    CampaignEditor(EditorContext<Campaign> context) {
        this.context = context;
        model = new CampaignModel(context);
        graph = new GraphView(model, this::openMission);
        start = context.job("Finding the way there");
        ObservableValue<Boolean> onNode = model.pick().map(pick -> pick.node() >= 0);
        play = Action.of("Play from here", () -> play(true)).icon(Feather.PLAY).shortcut("F5");
        pageBefore = Action.of("Add a page before", () -> addPage(null))
                .icon(Feather.PLUS)
                .when(onNode);
        pageAfter = Action.of("Add a page after", () -> addPage(Outcome.WIN))
                .icon(Feather.PLUS)
                .when(onNode);
        ending = Action.of("Add an ending", model::addEnding).icon(Feather.PLUS);
        mission = Action.of(
                        "New mission…",
                        () -> context.bench()
                                .create(AssetKind.of(
                                        Game.missionType(context.get().game()))))
                .icon(Feather.PLUS);
        inOrder = Action.of("Link in the board's order", model::linkInOrder).icon(Feather.LINK);
        model.pick().addListener((value, before, now) -> follow());
        model.shown().addListener((value, before, now) -> follow());
    }

    @Override
    public javafx.scene.Node view() {
        javafx.scene.Node unlinked = Controls.tools(
                Controls.label("Every mission is open from the start.", "muted"),
                Controls.spacer(),
                Controls.styled(inOrder.button(), "small"));
        Views.shownWhile(
                unlinked,
                model.shown()
                        .map(campaign -> !campaign.nodes().isEmpty()
                                && campaign.nodes().stream()
                                        .allMatch(node -> node.needs().isEmpty())));
        graph.drawing().offer(List.of(play, pageBefore, pageAfter, ending, Action.of("Delete", model::delete)));
        BorderPane view = new BorderPane(new VBox(unlinked, graph.drawing()));
        view.setTop(new VBox(
                Controls.tools(
                        play.button(),
                        pageBefore.button("Page before"),
                        pageAfter.button("Page after"),
                        ending.button("Ending"),
                        mission.button("Mission")),
                new CartOffer(
                                context,
                                "No cart tells this campaign, so it has no missions to link.",
                                cart -> cart.game().equals(context.get().game()))
                        .view((project, cart) -> project)));
        view.setRight(new CampaignInspector(model).view());
        return view;
    }

    @Override
    public List<Action> actions() {
        ObservableValue<Boolean> onPage = model.pick().map(pick -> pick.page() >= 0);
        return List.of(
                play,
                pageBefore,
                pageAfter,
                ending,
                mission,
                inOrder,
                Action.of("Open the mission", this::openMission),
                Action.of("Next page", () -> model.stepPage(1)).shortcut("Page Down"),
                Action.of("Previous page", () -> model.stepPage(-1)).shortcut("Page Up"),
                Action.of("Tell the page earlier", () -> model.movePage(-1))
                        .shortcut("Alt+Up")
                        .when(onPage),
                Action.of("Tell the page later", () -> model.movePage(1))
                        .shortcut("Alt+Down")
                        .when(onPage),
                Action.of("Zoom in", () -> graph.zoom(1.25)),
                Action.of("Zoom out", () -> graph.zoom(0.8)));
    }

    private void addPage(@Nullable Outcome after) {
        model.addPages(List.of(new Page(after, "", "", null)));
        context.bench().open(context.ref(), model.pick().getValue().pointer() + "/title");
    }

    private void openMission() {
        model.picked()
                .filter(node -> !node.isEnding())
                .map(node -> model.mission(node.id()))
                .filter(ref -> model.project().find(ref).isPresent())
                .ifPresent(ref -> context.bench().open(ref, ""));
    }

    private void follow() {
        Pick pick = model.pick().getValue();
        List<?> wanted = List.of(
                pick,
                model.picked()
                        .map(node -> node.pages().stream().map(Page::after).toList()));
        if (!wanted.equals(followed)) {
            followed = wanted;
            if (pick.node() >= 0
                    && pick.link() < 0
                    && context.bench().deck().following().get()) {
                play(false);
            }
        }
    }

    /** Without a selection it plays from the start. A deck that is only following makes no complaint. */
    private void play(boolean asked) {
        Playback deck = context.bench().deck();
        Optional<String> cartId = model.cartId();
        if (cartId.isEmpty()) {
            if (asked) {
                throw new BadInputException("no cart tells this campaign; put it on one first");
            }
            return;
        }
        Project project = model.project();
        Optional<Node> node = model.picked();
        int page = model.pick().getValue().page();
        Launch base = deck.launch();
        start.start(
                progress -> node.flatMap(from -> StartingPoints.of(
                                        deck.builder(), project, project.get(Cart.class, cartId.get()))
                                .map(points -> page < 0 ? points.atStart(base, from) : points.atPage(base, from, page)))
                        .orElse(base),
                launch -> {
                    deck.play(new Playback.Request(cartId.get(), null, launch, List.of()));
                    if (asked) {
                        context.bench().focusDeck();
                    }
                },
                failure -> context.bench().say("The deck cannot start there: " + failure.getMessage() + "."));
    }

    @Override
    public void reveal(String pointer) {
        model.select(Pick.at(pointer));
    }

    @Override
    public List<?> copy() {
        int page = model.pick().getValue().page();
        return model.picked()
                .map(node -> page < 0 ? node.pages() : List.of(node.pages().get(page)))
                .orElse(List.of());
    }

    @Override
    public void paste(String json) {
        List<Page> pages = Json.readList(json, Page.class);
        if (model.picked().isEmpty()) {
            throw new BadInputException("select the mission or the ending that is to have the pages");
        }
        model.addPages(pages);
    }

    @Override
    public void delete() {
        model.delete();
    }
}
