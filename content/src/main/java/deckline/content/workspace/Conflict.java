package deckline.content.workspace;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import org.jspecify.annotations.Nullable;

/**
 * A file that changed outside while it had unsaved edits. Either text is empty if that side deleted the file.
 *
 * @param problem why the outside version cannot be read, such as merge conflict markers
 */
public record Conflict(
        AssetRef asset,
        String mine,
        String theirs,
        @Nullable Problem problem) {}
