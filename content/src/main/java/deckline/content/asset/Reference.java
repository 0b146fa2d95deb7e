package deckline.content.asset;

/** The id at {@code pointer}, in some asset, names {@code target}. */
public record Reference(String pointer, AssetRef target) {}
