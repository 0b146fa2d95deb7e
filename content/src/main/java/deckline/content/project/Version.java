package deckline.content.project;

import deckline.content.asset.AssetRef;
import java.time.Instant;

/** What an asset's file once held. */
public record Version(AssetRef asset, Instant time, String text) {}
