package deckline.content.event;

import deckline.content.asset.Asset;
import java.util.List;

/** A mission that can have triggers. Its record keeps them in a component of this name. */
public interface Triggered extends Asset {
    String POINTER = "/triggers";
    String HELP = "What the mission makes happen as it is played: hints, lines, music and the game's own actions.";

    List<MissionTrigger> triggers();
}
