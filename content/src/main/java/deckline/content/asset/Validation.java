package deckline.content.asset;

import deckline.content.json.Field;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.engine.display.CodePage;
import deckline.engine.search.Interrupts;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the problems that can be seen without building a cart. Dismissed warnings are left out. */
public final class Validation {
    private static final int MOST_CHARACTERS = 8;

    private Validation() {}

    /** Every problem in the project, errors first. A large one takes a while, so an interrupt cancels it. */
    public static List<Problem> of(Project project) {
        List<Problem> problems = new ArrayList<>(project.broken().values());
        for (AssetRef ref : project.assets().keySet()) {
            Interrupts.checkpoint();
            problems.addAll(of(project, ref));
        }
        problems.addAll(twins(project));
        problems.sort(Comparator.comparing(Problem::severity));
        return List.copyOf(problems);
    }

    /** An error for each asset whose file some systems could not tell from another's. */
    public static List<Problem> twins(Project project) {
        List<Problem> problems = new ArrayList<>();
        Map<String, AssetRef> byFoldedPath = new HashMap<>();
        for (AssetRef ref : project.assets().keySet()) {
            AssetRef twin = byFoldedPath.put(ref.path().toLowerCase(Locale.ROOT), ref);
            if (twin != null) {
                problems.add(Problem.error(
                        ref,
                        "",
                        "its name differs from " + twin
                                + " only in letter case, so macOS and Windows would lose one; rename it"));
            }
        }
        return problems;
    }

    /** The problems of one asset. */
    public static List<Problem> of(Project project, AssetRef ref) {
        Asset asset = project.assets().get(ref);
        if (asset == null) {
            return Stream.ofNullable(project.broken().get(ref)).toList();
        }
        Problems problems = new Problems(ref);
        ref.kind().unportable(ref.id()).ifPresent(reason -> problems.warning("", reason));
        Records.walk(asset, (pointer, field, value) -> checkAnnotations(pointer, field, value, problems));
        project.references(ref).forEach(reference -> checkReference(reference, project, problems));
        checkRules(ref.kind(), asset, project, problems);
        ProjectSettings settings = project.settings();
        return problems.list().stream()
                .filter(problem -> !settings.hides(problem))
                .toList();
    }

    /** The errors in an asset, in all that it uses and in the settings: for a cart, what stops it being built. */
    public static List<Problem> blocking(Project project, AssetRef ref) {
        return Stream.concat(Stream.of(ProjectSettings.REF), project.reachableFrom(ref).stream())
                .distinct()
                .flatMap(used -> of(project, used).stream())
                .filter(Problem::isError)
                .toList();
    }

    /** Whether a problem makes a game's figures meaningless. An error in text that is only shown does not. */
    public static boolean stopsPlay(Project project, Problem problem) {
        List<String> texts = new ArrayList<>();
        if (problem.isError()) {
            problem.asset()
                    .flatMap(project::find)
                    .ifPresent(asset -> Records.walk(asset, (pointer, field, value) -> {
                        if (field.annotation(DeckText.class).isPresent()) {
                            texts.add(pointer);
                        }
                    }));
        }
        return problem.isError() && !texts.contains(problem.pointer());
    }

    private static <T extends Asset> void checkRules(
            AssetKind<T> kind, Asset asset, Project project, Problems problems) {
        kind.validate(kind.type().cast(asset), project, problems);
    }

    private static void checkAnnotations(String pointer, Field field, Object value, Problems problems) {
        if (value instanceof String text && field.annotation(DeckText.class).isPresent()) {
            List<String> unshowable = CodePage.unshowable(text);
            if (!unshowable.isEmpty()) {
                problems.error(
                        pointer,
                        "the deck cannot show "
                                + unshowable.stream()
                                        .limit(MOST_CHARACTERS)
                                        .map(Validation::describe)
                                        .collect(Collectors.joining(", "))
                                + " in " + Spelling.quote(text) + "; use other characters");
            }
        } else if (value instanceof Number number) {
            field.range()
                    .filter(range -> number.doubleValue() < range.min() || number.doubleValue() > range.max())
                    .ifPresent(range -> problems.error(
                            pointer, outOfRange(field.key(), number.doubleValue(), range.min(), range.max())));
        }
    }

    /** With its code point, since the character may be invisible or look like a plain one. */
    private static String describe(String character) {
        return String.format(Locale.ROOT, "%s (U+%04X)", character, character.codePointAt(0));
    }

    public static String outOfRange(String subject, double value, double min, double max) {
        return subject + " is " + plain(value) + "; it must be from " + plain(min) + " to " + plain(max);
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    private static void checkReference(Reference reference, Project project, Problems problems) {
        AssetRef target = reference.target();
        if (project.broken().containsKey(target)) {
            problems.error(reference.pointer(), "it uses " + target + ", which cannot be read; mend that file first");
        } else if (!project.assets().containsKey(target)) {
            problems.error(reference.pointer(), project.whyMissing(target));
        }
    }
}
