package deckline.editors.kit.bench;

import java.util.function.Supplier;
import javafx.scene.Node;

/**
 * A tab of the bottom area, which is about 880 by 160 in the smallest window. Its content is made when it is first
 * shown, and has a scene only while it is showing.
 *
 * @param height what the area grows to while this panel is in front, unless the designer has sized it
 */
public record Panel(String title, Supplier<Node> content, double height) {
    public Panel(String title, Supplier<Node> content) {
        this(title, content, 0);
    }
}
