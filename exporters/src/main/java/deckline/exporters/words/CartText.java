package deckline.exporters.words;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Written;
import deckline.content.cart.Cart;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.linker.words.Phrase;
import deckline.linker.words.Space;
import deckline.linker.words.TextUse;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One text that a cart can show. It knows where its wording is kept, and so outlasts edits of that. */
public sealed interface CartText {
    /** Its name in the table and in a spreadsheet. */
    String key();

    /** The game's own wording or, for an asset's text, the wording when it was listed. */
    String source();

    AssetRef asset();

    String pointer();

    /** What a translator should know about it. */
    String note();

    String wording(Project project);

    /** The asset, as it is with another wording. */
    Asset reworded(Project project, String wording);

    /** A wording as it stands in each of the rooms where it is shown. */
    List<Phrase> phrases(String wording);

    /** The mistakes in a wording's placeholders. */
    List<Problem> mistakes(String wording);

    /** In the room that it fills most, if any is known. */
    default Optional<Phrase> tightest(String wording) {
        return phrases(wording).stream()
                .max(Comparator.comparingDouble(
                        phrase -> (double) phrase.taken() / phrase.space().room()));
    }

    /** Besides those that validation finds. */
    default List<Problem> problems(Project project) {
        String wording = wording(project);
        List<Problem> problems = new ArrayList<>(mistakes(wording));
        tightest(wording)
                .flatMap(Phrase::overflow)
                .ifPresent(why -> problems.add(Problem.warning(
                        asset(),
                        pointer(),
                        (this instanceof OfGame ? "the text " + key() : Spelling.quote(wording)) + " will be cut: "
                                + why)));
        return problems;
    }

    /** A text of the game's, which the cart rewords. */
    record OfGame(AssetRef asset, List<TextUse> uses) implements CartText {
        @Override
        public String key() {
            return uses.get(0).key();
        }

        @Override
        public String source() {
            return uses.get(0).source();
        }

        @Override
        public String pointer() {
            return Pointers.of("words", key());
        }

        @Override
        public String note() {
            List<String> notes = new ArrayList<>();
            uses.get(0)
                    .placeholders()
                    .forEach(each -> notes.add(
                            "{" + each.name() + "} counts as " + Spelling.count(each.width(), "character") + "."));
            if (!leaders().isEmpty()) {
                notes.add("Until it is reworded itself, it follows " + String.join(" and ", leaders()) + ".");
            }
            return String.join(" ", notes);
        }

        /** The keys of the texts that it is made from, or that it mentions. */
        List<String> leaders() {
            TextUse use = uses.get(0);
            return Stream.concat(
                            Stream.ofNullable(use.leader()).map(TextUse.Leader::key),
                            use.mentions().stream().map(TextUse.Mention::key))
                    .distinct()
                    .toList();
        }

        /** Whether its wording is made from another text's. */
        boolean follows(Project project) {
            return !leaders().isEmpty() && !words(project).containsKey(key());
        }

        /** Its wording if the cart had none of its own. */
        public String standard(Project project) {
            return uses.get(0).standard(words(project));
        }

        @Override
        public String wording(Project project) {
            return uses.get(0).wording(words(project));
        }

        private Map<String, String> words(Project project) {
            return project.get(Cart.class, asset.id()).words();
        }

        @Override
        public Asset reworded(Project project, String wording) {
            return project.get(Cart.class, asset.id()).withWord(key(), wording, standard(project));
        }

        @Override
        public List<Phrase> phrases(String wording) {
            return uses.stream()
                    .map(use -> Phrase.of(use.placeholders(), use.space(), wording))
                    .toList();
        }

        @Override
        public List<Problem> mistakes(String wording) {
            List<String> known = uses.get(0).placeholders().stream()
                    .map(each -> "{" + each.name() + "}")
                    .toList();
            List<String> named = TextUse.PLACEHOLDER
                    .matcher(wording)
                    .results()
                    .map(MatchResult::group)
                    .distinct()
                    .toList();
            List<Problem> problems = new ArrayList<>();
            named.stream()
                    .filter(name -> !known.contains(name))
                    .findFirst()
                    .ifPresent(name -> problems.add(Problem.error(
                            asset,
                            pointer(),
                            "the text " + key() + " has no placeholder " + name
                                    + (known.isEmpty()
                                            ? ", nor any other; take it out"
                                            : "; it has " + String.join(", ", known)))));
            String missing =
                    known.stream().filter(name -> !named.contains(name)).collect(Collectors.joining(" and "));
            if (!missing.isEmpty()) {
                problems.add(Problem.warning(
                        asset,
                        pointer(),
                        "the text " + key() + " leaves out " + missing
                                + ", so the player will not see that; put it back"));
            }
            return problems;
        }
    }

    /** A wording in the cart's file whose key the game does not have, or no longer has. */
    record Stray(AssetRef asset, String key) implements CartText {
        @Override
        public String source() {
            return "";
        }

        @Override
        public String pointer() {
            return Pointers.of("words", key);
        }

        @Override
        public String note() {
            return "";
        }

        @Override
        public String wording(Project project) {
            return project.get(Cart.class, asset.id()).words().getOrDefault(key, "");
        }

        @Override
        public Asset reworded(Project project, String wording) {
            return Records.with(project.get(asset), pointer(), wording);
        }

        @Override
        public List<Phrase> phrases(String wording) {
            return List.of();
        }

        @Override
        public List<Problem> mistakes(String wording) {
            return List.of();
        }
    }

    /** A text of the cart itself, or of an asset that it uses. */
    record OfAsset(AssetRef asset, Written written, List<Space> rooms) implements CartText {
        @Override
        public String key() {
            return asset.kind().key() + "/" + asset.id() + pointer();
        }

        @Override
        public String source() {
            return written.text();
        }

        @Override
        public String pointer() {
            return written.pointer();
        }

        @Override
        public String note() {
            return written.help();
        }

        @Override
        public String wording(Project project) {
            return project.find(asset)
                                    .map(found -> Records.get(found, pointer()))
                                    .orElse(null)
                            instanceof String text
                    ? text
                    : source();
        }

        @Override
        public Asset reworded(Project project, String wording) {
            return Records.with(project.get(asset), pointer(), wording);
        }

        @Override
        public List<Phrase> phrases(String wording) {
            return rooms.stream()
                    .map(room -> Phrase.of(List.of(), room, wording))
                    .toList();
        }

        @Override
        public List<Problem> mistakes(String wording) {
            return List.of();
        }
    }
}
