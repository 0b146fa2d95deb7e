package deckline.content.asset;

import deckline.content.json.BadInputException;
import deckline.content.json.Spelling;
import deckline.engine.profile.DeviceProfile;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * All of a project's content at one moment. It never changes, so any thread may read it.
 *
 * @param assets everything that could be read, the settings included
 * @param broken the files that could not be read, each with the reason
 */
public record Project(SortedMap<AssetRef, Asset> assets, SortedMap<AssetRef, Problem> broken) {
    public static final int MAX_ASSETS = 5000;

    public Project {
        assets = Collections.unmodifiableSortedMap(new TreeMap<>(assets));
        broken = Collections.unmodifiableSortedMap(new TreeMap<>(broken));
    }

    public static Project empty() {
        return new Project(new TreeMap<>(), new TreeMap<>());
    }

    public ProjectSettings settings() {
        return (ProjectSettings) find(ProjectSettings.REF).orElseGet(() -> ProjectSettings.named("Untitled project"));
    }

    public DeviceProfile profile() {
        return settings().device();
    }

    public Optional<Asset> find(AssetRef ref) {
        return Optional.ofNullable(assets.get(ref));
    }

    public <T extends Asset> Optional<T> find(Class<T> type, String id) {
        return find(AssetRef.of(type, id)).map(type::cast);
    }

    /** @throws BadInputException if the asset is missing or its file is broken */
    public <T extends Asset> T get(Class<T> type, String id) {
        return type.cast(get(AssetRef.of(type, id)));
    }

    /** @throws BadInputException if the asset is missing or its file is broken */
    public Asset get(AssetRef ref) {
        return find(ref)
                .orElseThrow(() -> new BadInputException(
                        broken.containsKey(ref) ? broken.get(ref).toString() : whyMissing(ref)));
    }

    String whyMissing(AssetRef ref) {
        return "there is no " + ref.kind().noun() + " " + Spelling.quote(ref.id()) + " in "
                + ref.kind().folder() + "/" + Spelling.advice(ref.id(), ids(ref.kind()));
    }

    /** The readable assets of one kind, by id. */
    public <T extends Asset> SortedMap<String, T> all(Class<T> type) {
        SortedMap<String, T> all = new TreeMap<>();
        ofKind(assets, AssetKind.of(type)).forEach((ref, asset) -> all.put(ref.id(), type.cast(asset)));
        return all;
    }

    /** Every asset, those whose files are broken included. */
    public Stream<AssetRef> refs() {
        return Stream.concat(assets.keySet().stream(), broken.keySet().stream());
    }

    /** The ids in use for one kind, those of broken files included. */
    public List<String> ids(AssetKind<?> kind) {
        return Stream.concat(ofKind(assets, kind).keySet().stream(), ofKind(broken, kind).keySet().stream())
                .map(AssetRef::id)
                .sorted()
                .toList();
    }

    private static <V> Map<AssetRef, V> ofKind(SortedMap<AssetRef, V> map, AssetKind<?> kind) {
        return map.subMap(new AssetRef(kind, ""), new AssetRef(kind, String.valueOf(Character.MAX_VALUE)));
    }

    public Project with(String id, Asset asset) {
        return with(AssetRef.of(asset.getClass(), id), asset);
    }

    public Project with(AssetRef ref, Asset asset) {
        return with(Map.of(ref, Optional.of(ref.kind().type().cast(asset))));
    }

    public Project without(AssetRef ref) {
        return with(Map.of(ref, Optional.empty()));
    }

    /** Sets several assets at once. An empty value removes one. */
    public Project with(Map<AssetRef, Optional<Asset>> changes) {
        SortedMap<AssetRef, Asset> newAssets = new TreeMap<>(assets);
        SortedMap<AssetRef, Problem> stillBroken = new TreeMap<>(broken);
        changes.forEach((ref, asset) -> newAssets.compute(ref, (key, old) -> asset.orElse(null)));
        stillBroken.keySet().removeAll(changes.keySet());
        return new Project(newAssets, stillBroken);
    }

    /** The assets that have been added, removed or changed. Both lists are in order, so this is one pass. */
    public Set<AssetRef> changedSince(Project before) {
        Set<AssetRef> changed = new TreeSet<>();
        Deque<Map.Entry<AssetRef, Asset>> earlier = new ArrayDeque<>(before.assets.entrySet());
        assets.forEach((ref, asset) -> {
            while (!earlier.isEmpty() && earlier.element().getKey().compareTo(ref) < 0) {
                changed.add(earlier.remove().getKey());
            }
            boolean existed = !earlier.isEmpty() && earlier.element().getKey().compareTo(ref) == 0;
            if (!existed || !Objects.equals(earlier.remove().getValue(), asset)) {
                changed.add(ref);
            }
        });
        earlier.forEach(gone -> changed.add(gone.getKey()));
        return changed;
    }

    /** The assets that one asset names directly. */
    public List<Reference> references(AssetRef ref) {
        return find(ref).map(asset -> references(ref.kind(), asset)).orElse(List.of());
    }

    private <T extends Asset> List<Reference> references(AssetKind<T> kind, Asset asset) {
        return kind.references(kind.type().cast(asset), this);
    }

    /** The texts in one asset that a cart can show. */
    public List<Written> texts(AssetRef ref) {
        return find(ref).map(asset -> texts(ref.kind(), asset)).orElse(List.of());
    }

    private <T extends Asset> List<Written> texts(AssetKind<T> kind, Asset asset) {
        return kind.texts(kind.type().cast(asset), this);
    }

    private <T extends Asset> List<AssetRef> needs(AssetKind<T> kind, Asset asset) {
        return kind.needs(kind.type().cast(asset), this);
    }

    /** An asset and everything that it names or needs, directly or not. */
    public Set<AssetRef> reachableFrom(AssetRef start) {
        Set<AssetRef> reached = new LinkedHashSet<>();
        Deque<AssetRef> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            AssetRef ref = waiting.remove();
            if (reached.add(ref)) {
                references(ref).forEach(reference -> waiting.add(reference.target()));
                find(ref).ifPresent(asset -> waiting.addAll(needs(ref.kind(), asset)));
            }
        }
        return reached;
    }
}
