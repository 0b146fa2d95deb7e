package deckline.exporters.verdict;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.compare.Change;
import deckline.content.search.Places;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What changed in one asset, and what that did.
 *
 * @param title its kind and name
 */
public record Comparison(AssetRef asset, String title, List<Change> edits, List<Change> verdicts) {
    /** An asset that was not edited is among them if another's edit changed its verdicts. */
    public static List<Comparison> of(Project before, Project after, List<Change> edits, List<Change> verdicts) {
        Map<AssetRef, List<Change>> made = edits.stream().collect(Collectors.groupingBy(Change::asset));
        Map<AssetRef, List<Change>> caused = verdicts.stream().collect(Collectors.groupingBy(Change::asset));
        return Stream.concat(
                        edits.stream(),
                        verdicts.stream().filter(verdict -> !verdict.text().startsWith(VerdictChanges.UNCHANGED)))
                .map(Change::asset)
                .distinct()
                .map(ref -> new Comparison(
                        ref,
                        Places.title(
                                ref, after.find(ref).or(() -> before.find(ref)).orElse(null)),
                        made.getOrDefault(ref, List.of()),
                        caused.getOrDefault(ref, List.of())))
                .toList();
    }
}
