package deckline.content.search;

import deckline.content.asset.AssetRef;

/** A place in a project, and the text that is there. The pointer is empty when the asset's id is what matched. */
public record Hit(AssetRef asset, String pointer, String text) {}
