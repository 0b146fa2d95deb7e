package deckline.content.search;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.game.GameFile;
import deckline.content.game.Originals;
import deckline.content.json.AsText;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.engine.form.Keywords;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Looks through every asset of a project, whatever its kind. */
public final class Search {
    private Search() {}

    /** The ids, text, keywords, numbers and map keys that contain the query, ignoring case and accents. */
    public static List<Hit> find(Project project, String query, int most) {
        String wanted = fold(query.strip());
        List<Hit> hits = new ArrayList<>();
        for (Map.Entry<AssetRef, Asset> entry : project.assets().entrySet()) {
            if (wanted.isEmpty() || hits.size() >= most) {
                break;
            }
            BiConsumer<String, String> offer = (pointer, text) -> {
                if (hits.size() < most && fold(text).contains(wanted)) {
                    hits.add(new Hit(entry.getKey(), pointer, text));
                }
            };
            if (Originals.isRecord(entry.getKey())) {
                continue;
            }
            offer.accept("", entry.getKey().id());
            if (entry.getValue() instanceof GameFile file) {
                List<String> lines = file.text().lines().toList();
                IntStream.range(0, lines.size())
                        .forEach(i -> offer.accept(
                                GameFile.pointer(i + 1), lines.get(i).strip()));
                continue;
            }
            Records.walk(entry.getValue(), (pointer, field, value) -> {
                if (value instanceof Map<?, ?> map) {
                    map.keySet().forEach(key -> offer.accept(pointer + Pointers.of(key), text(key)));
                } else if (value instanceof String
                        || value instanceof Enum
                        || value instanceof Number
                        || value.getClass().isAnnotationPresent(AsText.class)) {
                    offer.accept(pointer, text(value));
                }
            });
        }
        return hits;
    }

    /** Every place that names an asset. Each hit's text is the name of the asset that does so. */
    public static List<Hit> uses(Project project, AssetRef target) {
        List<Hit> hits = new ArrayList<>();
        project.assets()
                .forEach((ref, asset) -> project.references(ref).stream()
                        .filter(reference -> reference.target().equals(target))
                        .forEach(reference -> hits.add(new Hit(ref, reference.pointer(), asset.name()))));
        return hits;
    }

    /** A plain value as its file has it. */
    public static String text(Object value) {
        return value instanceof Enum<?> constant ? Keywords.of(constant) : value.toString();
    }

    static String fold(String text) {
        return Spelling.unaccented(text).toLowerCase(Locale.ROOT);
    }
}
