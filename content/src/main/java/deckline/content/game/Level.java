package deckline.content.game;

import deckline.content.asset.Asset;
import deckline.content.asset.DeckText;
import deckline.content.json.Help;

/** A mission of a game of the project's own. */
public record Level(@DeckText @Help("The level's title.") String name) implements Asset {}
