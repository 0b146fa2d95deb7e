package deckline.content.asset;

import com.fasterxml.jackson.databind.node.ObjectNode;
import deckline.content.json.Field;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A kind of asset. Register a subclass with {@code @AutoService(AssetKind.class)}, and the studio does the rest. */
public abstract class AssetKind<T extends Asset> {
    /** Spares a walk over every note of a machine or word of a grammar, at each edit. */
    private static final ClassValue<Boolean> NAMES_OTHERS = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return Records.mayHold(type, Ref.class);
        }
    };

    private final Class<T> type;
    private final String folder;
    private final String key;
    private final String label;

    /** Files are {@code FOLDER/ID.KEY.json}. The label is singular and capitalised, such as "Chain". */
    protected AssetKind(Class<T> type, String folder, String key, String label) {
        this.type = type;
        this.folder = folder;
        this.key = key;
        this.label = label;
    }

    /** What "New" makes. */
    public abstract T blank(String name);

    /**
     * The same, for a cart of some game, or for none if the id is empty.
     *
     * @throws BadInputException if the project has no use for such an asset
     */
    public T blank(String name, Project project, String game) {
        return blank(name);
    }

    /** Adds to the schema of this kind's files whatever depends on the project's games. */
    public void refineSchema(ObjectNode schema, Supplier<Project> games) {}

    /** Reports the rules that an asset breaks, apart from what its annotations state. */
    public abstract void validate(T asset, Project project, Problems problems);

    /** What "Duplicate" makes, to be added to the project as {@code id}. */
    public T copy(Asset original, Project project, String id) {
        return Records.with(type.cast(original), "/name", original.name() + " copy");
    }

    /** The other assets that this one names: by default, the components marked {@link Ref}. */
    public List<Reference> references(T asset, Project project) {
        List<Reference> references = new ArrayList<>();
        if (!NAMES_OTHERS.get(type)) {
            return references;
        }
        Records.walk(asset, (pointer, field, value) -> {
            if (value instanceof String id) {
                field.annotation(Ref.class)
                        .flatMap(ref -> withKey(ref.value()))
                        .ifPresent(kind -> references.add(new Reference(pointer, new AssetRef(kind, id))));
            }
        });
        return references;
    }

    /** The asset once another has been deleted. By default, each optional field and each list that named that drops it. */
    public T without(T asset, Project project, AssetRef deleted) {
        List<Reference> named = references(asset, project);
        T result = asset;
        // From the end, since taking an item out of a list moves those after it.
        for (int i = named.size() - 1; i >= 0; i--) {
            if (named.get(i).target().equals(deleted)) {
                result = Records.with(result, named.get(i).pointer(), null);
            }
        }
        return result;
    }

    /** The texts in an asset that a cart can show: by default, the components marked {@link DeckText}. */
    public List<Written> texts(T asset, Project project) {
        List<Written> texts = new ArrayList<>();
        if (!Records.mayHold(type, DeckText.class)) {
            return texts;
        }
        Map<String, Field> holders = new HashMap<>();
        Map<String, String> paths = new HashMap<>();
        Records.walk(asset, (pointer, field, value) -> {
            String parent = Pointers.parent(pointer);
            String outer = paths.get(parent);
            String path =
                    outer == null ? field.key() : field.equals(holders.get(parent)) ? outer : outer + "." + field.key();
            holders.put(pointer, field);
            paths.put(pointer, path);
            if (value instanceof String text && field.annotation(DeckText.class).isPresent()) {
                texts.add(new Written(pointer, path, text, field.help()));
            }
        });
        return texts;
    }

    /** What the asset is built from without naming it by id, and so is stopped by an error in. */
    public List<AssetRef> needs(T asset, Project project) {
        return List.of();
    }

    /** An asset as it was read, with whatever an earlier studio called by other names brought up to date. */
    public T upgraded(T read) {
        return read;
    }

    public final Class<T> type() {
        return type;
    }

    public final String folder() {
        return folder;
    }

    public final String key() {
        return key;
    }

    public final String label() {
        return label;
    }

    /** The label as it appears inside a sentence. */
    public final String noun() {
        return label.matches("[A-Z]{2}.*") ? label : label.toLowerCase(Locale.ROOT);
    }

    public String suffix() {
        return "." + key + ".json";
    }

    /** Whether an asset of this kind can have the id. Its file then lies inside the kind's folder. */
    public boolean holds(String id) {
        return AssetIds.staysInFolder(id);
    }

    /** How this kind's files are named, for someone whose file is not. */
    public String naming() {
        return "the name of a " + noun() + " ends in " + suffix() + ", and it lies in " + folder + "/ itself";
    }

    /** Why an id would not work as a file name on every system, if it would not. */
    public Optional<String> unportable(String id) {
        return AssetIds.unportable(id);
    }

    /** A free id for a duplicate. */
    public String copyId(Project project, String id) {
        return AssetIds.suggest(project, this, id + "-copy");
    }

    /** An asset's file, relative to the project's folder. */
    public String path(String id) {
        return folder + "/" + id + suffix();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof AssetKind<?> kind && type == kind.type;
    }

    @Override
    public final int hashCode() {
        return key.hashCode();
    }

    @Override
    public final String toString() {
        return key;
    }

    /** Every registered kind, by key. The project's settings are not among them. */
    public static List<AssetKind<?>> all() {
        return Registered.KINDS;
    }

    public static Optional<AssetKind<?>> withKey(String key) {
        return all().stream().filter(kind -> kind.key.equals(key)).findFirst();
    }

    @SuppressWarnings("unchecked") // A kind's type parameter is its type.
    public static <T extends Asset> AssetKind<T> of(Class<T> type) {
        if (type == ProjectSettings.class) {
            return (AssetKind<T>) ProjectSettings.REF.kind();
        }
        for (AssetKind<?> kind : all()) {
            if (kind.type == type) {
                return (AssetKind<T>) kind;
            }
        }
        throw new IllegalArgumentException("no AssetKind is registered for " + type);
    }

    private static final class Registered {
        static final List<AssetKind<?>> KINDS = ServiceLoader.load(AssetKind.class).stream()
                .<AssetKind<?>>map(ServiceLoader.Provider::get)
                .sorted(Comparator.comparing(AssetKind::key))
                .toList();
    }
}
