package deckline.content.asset;

import java.util.Optional;

/** Names an asset, which may not exist. */
public record AssetRef(AssetKind<?> kind, String id) implements Comparable<AssetRef> {
    public static AssetRef of(Class<? extends Asset> type, String id) {
        return new AssetRef(AssetKind.of(type), id);
    }

    /** The asset whose file this is, given a path relative to the project's folder. */
    public static Optional<AssetRef> ofPath(String path) {
        if (path.equals(ProjectSettings.REF.path())) {
            return Optional.of(ProjectSettings.REF);
        }
        for (AssetKind<?> kind : AssetKind.all()) {
            int start = kind.folder().length() + 1;
            int end = path.length() - kind.suffix().length();
            if (start < end && path.startsWith(kind.folder() + "/") && path.endsWith(kind.suffix())) {
                return Optional.of(new AssetRef(kind, path.substring(start, end)))
                        .filter(ref -> kind.holds(ref.id()));
            }
        }
        return Optional.empty();
    }

    /** The file, relative to the project's folder, with forward slashes. */
    public String path() {
        return kind.path(id);
    }

    public AssetRef withId(String newId) {
        return new AssetRef(kind, newId);
    }

    @Override
    public int compareTo(AssetRef other) {
        return kind.equals(other.kind) ? id.compareTo(other.id) : kind.key().compareTo(other.kind.key());
    }

    @Override
    public String toString() {
        return path();
    }
}
