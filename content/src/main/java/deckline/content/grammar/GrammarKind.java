package deckline.content.grammar;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Problems;
import deckline.content.asset.Project;
import deckline.content.asset.Reference;
import deckline.content.asset.Written;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.event.Signals;
import deckline.content.event.Triggered;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.engine.cipher.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

@AutoService(AssetKind.class)
public final class GrammarKind extends AssetKind<Grammar> {
    public GrammarKind() {
        super(Grammar.class, "grammars", "grammar", "Grammar");
    }

    /** The games of the carts that carry a grammar. */
    public static List<Game> games(Project project, String id) {
        return Game.ofCarts(project, cart -> id.equals(cart.grammar()));
    }

    /** The events and values open to a grammar. */
    public static Signals signals(Project project, String id) {
        return Game.signals(project, games(project, id));
    }

    /** The missions of the carts that carry a grammar. */
    public static List<AssetRef> missions(Project project, String id) {
        return project.all(Cart.class).values().stream()
                .filter(cart -> id.equals(cart.grammar()))
                .flatMap(cart -> cart.missions().stream().map(cart::mission))
                .distinct()
                .toList();
    }

    /** The hints and lines of those missions' triggers, which may use the grammar's symbols. */
    private static Stream<String> triggerTexts(Project project, String id) {
        return missions(project, id).stream()
                .flatMap(ref -> project.find(ref).stream())
                .flatMap(mission ->
                        mission instanceof Triggered triggered ? triggered.triggers().stream() : Stream.empty())
                .flatMap(trigger -> trigger.texts().values().stream());
    }

    /** Whether an error says only that there is too much for the deck. What the grammar says is then still true to it. */
    public static boolean isExcess(Problem error) {
        return error.pointer().isEmpty()
                ? error.message().startsWith(Cuts.OPENING)
                : error.message().contains(ShapeChecks.EXPLODES);
    }

    @Override
    public Grammar blank(String name) {
        return Template.of(name, Map.of());
    }

    @Override
    public Grammar blank(String name, Project project, String game) {
        return Template.of(
                name,
                Game.withId(project, game)
                        .map(found -> found.definition().events())
                        .orElse(Map.of()));
    }

    /** The missions that its variants are for. One that is missing is only a warning, and so is left out. */
    @Override
    public List<Reference> references(Grammar grammar, Project project) {
        List<Reference> references = new ArrayList<>();
        grammar.moments()
                .forEach((name, moment) -> moment.takes().forEach((at, take) -> {
                    String mission = take.mission();
                    if (mission != null) {
                        project.all(Cart.class).values().stream()
                                .filter(cart -> cart.grammar() != null
                                        && cart.missions().contains(mission))
                                .map(cart -> cart.mission(mission))
                                .filter(ref -> project.find(ref).isPresent())
                                .findFirst()
                                .ifPresent(ref -> references.add(
                                        new Reference(Pointers.of("moments", name) + at + "/mission", ref)));
                    }
                }));
        return references;
    }

    @Override
    public List<Written> texts(Grammar grammar, Project project) {
        List<Written> texts = new ArrayList<>(super.texts(grammar, project));
        grammar.productions().forEach((name, choices) -> {
            for (int i = 0; i < choices.size(); i++) {
                texts.add(new Written(
                        Pointers.of("productions", name, i, "text"),
                        "productions.text",
                        choices.get(i).text(),
                        Records.field(Alternative.class, "text").help()));
            }
        });
        grammar.pools().forEach((name, words) -> {
            for (int i = 0; i < words.size(); i++) {
                texts.add(new Written(
                        Pointers.of("pools", name, i),
                        "pools",
                        words.get(i),
                        "A word that the voice may say for {" + name + "}."));
            }
        });
        return texts;
    }

    @Override
    public void validate(Grammar grammar, Project project, Problems problems) {
        Block block = Spoken.block(grammar);
        int bytes = Spoken.bytes(block);
        if (bytes > Block.MAX_BYTES) {
            problems.error("", Cuts.advice(grammar, bytes));
        }
        if (bytes <= Spoken.MAX_ANALYSED_BYTES) {
            String id = problems.asset().id();
            new SymbolChecks(
                            grammar,
                            signals(project, id),
                            triggerTexts(project, id).toList(),
                            problems)
                    .run();
            new TextChecks(grammar, problems).run();
            new ShapeChecks(grammar, block, project.profile().cipher(), problems).run();
            new CueChecks(grammar, project, problems).run();
        }
    }
}
