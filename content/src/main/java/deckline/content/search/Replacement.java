package deckline.content.search;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.DeckText;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.asset.Reference;
import deckline.content.game.GameFile;
import deckline.content.game.Originals;
import deckline.content.grammar.Grammar;
import deckline.content.json.BadInputException;
import deckline.content.json.Records;
import deckline.content.picture.Picture;
import deckline.content.replay.Replay;
import deckline.engine.search.Interrupts;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One text of a project, as it is and as it would be.
 *
 * @param wording whether it is words that someone reads, and not a keyword or a line of code
 */
public record Replacement(AssetRef asset, String pointer, String before, String after, boolean wording) {
    private static final Pattern KEYWORD = Pattern.compile("[a-z0-9_:?!*/.-]+|[A-Z0-9]+(_[A-Z0-9]+)+");

    /** What to look for, and what to put in its place. Both are plain text. */
    public record Query(String find, String with, boolean matchCase, boolean wholeWords) {}

    /**
     * Every text that the query would change. Ids are left to Rename, a {placeholder} is not a word, and neither are
     * keys, tiles or art.
     */
    public static List<Replacement> preview(Project project, Query query) {
        List<Replacement> found = new ArrayList<>();
        if (query.find().isEmpty()) {
            return found;
        }
        String edge = query.wholeWords() ? "[\\p{L}\\p{N}]" : "(?!)";
        Pattern pattern = Pattern.compile(
                "(?<!" + edge + ")" + Pattern.quote(Normalizer.normalize(query.find(), Normalizer.Form.NFC)) + "(?!"
                        + edge + ")",
                query.matchCase() ? 0 : Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        project.assets().forEach((ref, asset) -> {
            Interrupts.checkpoint();
            if (!(asset instanceof GameFile file)) {
                inFields(project, ref, asset, text -> replaced(text, pattern, query, true), found);
            } else if (!Originals.isRecord(ref)) {
                List<String> lines = lines(file);
                for (int i = 0; i < lines.size(); i++) {
                    found.add(new Replacement(
                            ref,
                            GameFile.pointer(i + 1),
                            lines.get(i),
                            replaced(lines.get(i), pattern, query, false),
                            false));
                }
            }
        });
        found.removeIf(each -> each.before.equals(each.after));
        return found;
    }

    private static void inFields(
            Project project, AssetRef ref, Asset asset, UnaryOperator<String> change, List<Replacement> found) {
        Set<String> ids =
                project.references(ref).stream().map(Reference::pointer).collect(Collectors.toSet());
        boolean nameOnly = asset instanceof Replay || asset instanceof Picture || asset instanceof ProjectSettings;
        Records.walk(asset, (pointer, field, value) -> {
            boolean name = pointer.equals("/name");
            if (value instanceof String text
                    && !ids.contains(pointer)
                    && (name || !nameOnly)
                    && !pointer.equals("/game")
                    && !pointer.startsWith("/grid/")) {
                String after = change.apply(text);
                if (!after.equals(text)) {
                    found.add(new Replacement(
                            ref,
                            pointer,
                            text,
                            after,
                            name
                                    || asset instanceof Grammar
                                    || field.annotation(DeckText.class).isPresent()
                                    || !KEYWORD.matcher(text).matches()));
                }
            }
        });
    }

    private static String replaced(String text, Pattern pattern, Query query, boolean sparePlaceholders) {
        return pattern.matcher(text)
                .replaceAll(match -> Matcher.quoteReplacement(
                        sparePlaceholders && isInPlaceholder(text, match.start())
                                ? match.group()
                                : query.matchCase() ? query.with() : inCaseOf(match.group(), query)));
    }

    private static boolean isInPlaceholder(String text, int at) {
        int open = text.lastIndexOf('{', at - 1);
        return open >= 0 && !text.startsWith("{{", open - 1) && text.indexOf('}', open) >= at;
    }

    /** Looking for "hunter" also finds HUNTER and Hunter, which stay in capitals. */
    private static String inCaseOf(String found, Query query) {
        String with = query.with();
        if (found.equals(query.find()) || with.isEmpty()) {
            return with;
        } else if (found.equals(found.toUpperCase(Locale.ROOT))) {
            return with.toUpperCase(Locale.ROOT);
        } else if (found.equals(found.toLowerCase(Locale.ROOT))) {
            return with.toLowerCase(Locale.ROOT);
        }
        return with.substring(0, 1).toUpperCase(Locale.ROOT) + with.substring(1);
    }

    /** @throws BadInputException if a text has changed since the preview, or its field refuses the new one */
    public static Project apply(Project project, List<Replacement> chosen) {
        Map<AssetRef, Optional<Asset>> changed = new HashMap<>();
        for (Replacement each : chosen) {
            changed.put(
                    each.asset,
                    Optional.of(each.in(
                            changed.getOrDefault(each.asset, Optional.empty()).orElseGet(() -> project.get(each.asset)),
                            project)));
        }
        return project.with(changed);
    }

    private Asset in(Asset old, Project project) {
        try {
            if (old instanceof GameFile file) {
                List<String> lines = new ArrayList<>(lines(file));
                int index = GameFile.line(pointer) - 1;
                requireUnchanged(index < lines.size() ? lines.set(index, after) : null);
                return file.retyped(String.join("\n", lines));
            }
            requireUnchanged(Records.get(old, pointer));
            return Records.with(old, pointer, after);
        } catch (BadInputException refusal) {
            throw new BadInputException(
                    Places.of(project, asset, pointer) + ": " + refusal.getMessage() + "; nothing was replaced",
                    refusal);
        }
    }

    private void requireUnchanged(@Nullable Object now) {
        if (!before.equals(now)) {
            throw new BadInputException("it has changed since the preview");
        }
    }

    private static List<String> lines(GameFile file) {
        return List.of(GameFile.plain(file.text()).split("\n", -1));
    }
}
