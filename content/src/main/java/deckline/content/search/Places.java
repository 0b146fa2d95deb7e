package deckline.content.search;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.asset.Titled;
import deckline.content.game.GameFile;
import deckline.content.json.AsText;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names a place in a project as its designer would: {@code Chain Kraken › System SHELF › Zone 2 (black) › Cadence}. */
public final class Places {
    private static final String STEP = " › ";

    private Places() {}

    public static String of(Project project, AssetRef ref, String pointer) {
        Asset asset = project.find(ref).orElse(null);
        String inside = asset == null ? "" : within(asset, pointer);
        return title(ref, asset) + (inside.isEmpty() ? "" : STEP + inside);
    }

    /** Its kind and its name. */
    public static String title(AssetRef ref, @Nullable Asset asset) {
        if (ref.kind().type() == GameFile.class) {
            return ref.path();
        }
        return ref.kind().label()
                + (ref.equals(ProjectSettings.REF)
                        ? ""
                        : " "
                                + (asset == null || asset.name().isBlank()
                                        ? ref.id()
                                        : asset.name().replace('\n', ' ')));
    }

    /** Empty text for the asset as a whole. */
    public static String within(Asset asset, String pointer) {
        if (asset instanceof GameFile) {
            return GameFile.line(pointer) == 0 ? "" : "line " + GameFile.line(pointer);
        }
        List<String> names = new ArrayList<>();
        Object owner = asset;
        String at = "";
        for (String step : Pointers.steps(pointer)) {
            at += Pointers.of(step);
            Object part = Records.get(asset, at);
            if (!(owner instanceof List<?>)) {
                names.add(owner instanceof Map<?, ?> ? step : label(step));
            } else if (part != null && hasParts(part)) {
                // "System GATE" stands for both the list and the item.
                names.add(item(names.remove(names.size() - 1), part, Integer.parseInt(step)));
            }
            owner = part;
        }
        return String.join(STEP, names);
    }

    /** @param list what the list is called, in the plural */
    public static String item(String list, Object item, int index) {
        if (item instanceof Titled titled) {
            return titled.title(index);
        }
        String name = Stream.of("/name", "/id")
                .map(key -> item instanceof Record ? Records.get(item, key) : null)
                .filter(String.class::isInstance)
                .map(String::valueOf)
                .findFirst()
                .orElse("");
        return list.replaceFirst("ies$", "y").replaceFirst("(?<!s)s$", "") + " "
                + (name.isBlank() ? Integer.toString(index + 1) : name);
    }

    /** Whether a value is made of others, and is not one word or number. */
    public static boolean hasParts(Object value) {
        return value instanceof List<?>
                || value instanceof Map<?, ?>
                || (value instanceof Record && !value.getClass().isAnnotationPresent(AsText.class));
    }

    /** "firstSweep" gives "First sweep". */
    public static String label(String key) {
        return Spelling.label(key.replaceAll("(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT));
    }
}
