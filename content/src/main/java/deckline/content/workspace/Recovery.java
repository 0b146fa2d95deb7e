package deckline.content.workspace;

import deckline.content.asset.AssetRef;
import java.time.Instant;
import java.util.List;

/**
 * Edits that an earlier session made and never saved.
 *
 * @param displaced those of the assets that have other unsaved edits now, such as another crashed session's
 */
public record Recovery(Instant time, List<AssetRef> assets, List<AssetRef> displaced) {}
