package deckline.content.asset;

import java.util.ArrayList;
import java.util.List;

/** Collects the problems of one asset. A message says what is wrong and what would fix it; it starts in lower case. */
public final class Problems {
    private final AssetRef asset;
    private final List<Problem> found = new ArrayList<>();

    public Problems(AssetRef asset) {
        this.asset = asset;
    }

    /** The asset being checked. */
    public AssetRef asset() {
        return asset;
    }

    public void error(String pointer, String message) {
        found.add(Problem.error(asset, pointer, message));
    }

    public void warning(String pointer, String message) {
        found.add(Problem.warning(asset, pointer, message));
    }

    public List<Problem> list() {
        return List.copyOf(found);
    }
}
