package deckline.content.workspace;

import deckline.content.asset.AssetRef;
import java.time.Instant;
import java.util.List;

/** Edits that an earlier session made and never saved. */
public record Recovery(Instant time, List<AssetRef> assets) {}
