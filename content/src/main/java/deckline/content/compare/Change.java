package deckline.content.compare;

import deckline.content.asset.AssetRef;

/**
 * One difference, as a line that a designer can read.
 *
 * @param pointer where it is in the asset as it is now, or as near as there is
 */
public record Change(AssetRef asset, String pointer, String text) {}
