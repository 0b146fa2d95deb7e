package deckline.content.campaign;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problems;
import deckline.content.asset.Project;
import deckline.content.asset.Reference;
import deckline.content.campaign.Campaign.Link;
import deckline.content.campaign.Campaign.Node;
import deckline.content.campaign.Campaign.Page;
import deckline.content.cart.CartKind;
import deckline.content.cart.Game;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

@AutoService(AssetKind.class)
public final class CampaignKind extends AssetKind<Campaign> {
    private static final int LONGEST_TEXT = 10_000;

    public CampaignKind() {
        super(Campaign.class, "campaigns", "campaign", "Campaign");
    }

    @Override
    public Campaign blank(String name) {
        return new Campaign(name, new CartKind().blank(name).game(), List.of());
    }

    @Override
    public Campaign blank(String name, Project project, String game) {
        return game.isEmpty() ? blank(name) : new Campaign(name, game, List.of());
    }

    @Override
    public List<Reference> references(Campaign campaign, Project project) {
        List<Reference> references = new ArrayList<>(super.references(campaign, project));
        Game.withId(project, campaign.game()).filter(Game::hasMissions).ifPresent(game -> {
            for (int i = 0; i < campaign.nodes().size(); i++) {
                Node node = campaign.nodes().get(i);
                if (!node.isEnding()) {
                    references.add(new Reference(
                            Pointers.of("nodes", i, "mission"), AssetRef.of(game.missionType(), node.id())));
                }
                for (int link = 0; link < node.needs().size(); link++) {
                    references.add(new Reference(
                            Pointers.of("nodes", i, "needs", link, "mission"),
                            AssetRef.of(
                                    game.missionType(), node.needs().get(link).mission())));
                }
            }
        });
        return references;
    }

    @Override
    public Campaign without(Campaign campaign, Project project, AssetRef deleted) {
        if (deleted.kind().type() != Game.missionType(campaign.game())) {
            return super.without(campaign, project, deleted);
        }
        Campaign rest = campaign.including(List.of(deleted.id()))
                .without(node -> deleted.id().equals(node.mission()));
        return rest.equals(campaign) ? campaign : rest;
    }

    @Override
    public void validate(Campaign campaign, Project project, Problems problems) {
        if (Game.withId(project, campaign.game()).isEmpty()) {
            problems.error("/game", Game.whyMissing(project, campaign.game()));
        }
        Set<List<?>> seen = new HashSet<>();
        for (int i = 0; i < campaign.nodes().size(); i++) {
            Node node = campaign.nodes().get(i);
            String at = Pointers.of("nodes", i);
            if ((node.mission() == null) == (node.ending() == null)) {
                problems.error(at, "a node is either a mission or an ending; give it one of the two");
                return;
            } else if (!seen.add(List.of(node.isEnding(), node.id()))) {
                problems.error(at, Route.describe(node) + " has two nodes; merge them, or rename one");
            }
            validateLinks(node, at, problems);
            for (int page = 0; page < node.pages().size(); page++) {
                validatePage(node, node.pages().get(page), at + Pointers.of("pages", page), problems);
            }
        }
        Route route = Route.of(campaign);
        route.causes(route.reach(Route.Terms.ANY)).stream()
                .map(stop -> route.nodes().get(stop))
                .forEach(node -> problems.error(
                        Pointers.of("nodes", route.placeOf(node)),
                        Route.describe(node) + " can never open, because it waits for a mission that waits for it;"
                                + " remove a link, or let fewer of them be enough"));
    }

    private static void validateLinks(Node node, String at, Problems problems) {
        List<Link> links = node.needs();
        if (node.isEnding() && links.isEmpty()) {
            problems.warning(
                    at, "nothing leads to " + Route.describe(node) + ", so it is left out; link a mission to it");
        } else if (links.size() > Campaign.MOST_LINKS) {
            problems.error(at + "/needs", "a node has at most " + Campaign.MOST_LINKS + " links");
        } else if (Records.get(node, "/atLeast") instanceof Integer least && least > links.size()) {
            problems.warning(
                    at + "/atLeast",
                    "it asks for " + Spelling.count(least, "link") + " and has " + links.size() + ", so all must hold");
        }
        for (int i = 0; i < links.size(); i++) {
            if (links.indexOf(links.get(i)) < i) {
                problems.warning(at + Pointers.of("needs", i), "this link is there twice; remove one");
            }
        }
    }

    private static void validatePage(Node node, Page page, String at, Problems problems) {
        if (node.isEnding() && page.after() != null) {
            problems.error(at + "/after", "an ending is not played, so none of its pages comes after an outcome");
        }
        if (page.text().length() > LONGEST_TEXT) {
            problems.error(at + "/text", "a page has at most 10,000 characters; make it several pages");
        }
        if (page.picture() == null && (page.title() + page.text()).isBlank()) {
            problems.warning(at + "/text", "the page is empty; write it, or remove it");
        }
    }
}
