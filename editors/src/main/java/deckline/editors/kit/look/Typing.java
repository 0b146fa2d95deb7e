package deckline.editors.kit.look;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Window;

/** The controls that are being typed in. Whatever acts on the project finishes them first, as every action does. */
public final class Typing {
    /** What has been typed in one control. */
    public interface Draft {
        /** Whether there is text that has not been applied. */
        boolean isUnapplied();

        /** Applies the text. If it is refused, it stays to be mended, and the answer says why. */
        Optional<String> finish();

        /** Drops any text that has not been applied. */
        void abandon();
    }

    private Typing() {}

    public static void began(Node control, Draft draft) {
        if (control.getScene() != null) {
            Map<Node, Draft> drafts = drafts(control.getScene());
            drafts.entrySet()
                    .removeIf(other -> other.getKey().getScene() == null
                            && !other.getValue().isUnapplied());
            drafts.put(control, draft);
        }
    }

    /** Applies all that has been typed. Returns a sentence for each control whose text was refused. */
    public static List<String> finish() {
        List<String> refusals = new ArrayList<>();
        for (Window window : List.copyOf(Window.getWindows())) {
            if (window.getScene() != null) {
                Map<Node, Draft> drafts = drafts(window.getScene());
                new LinkedHashMap<>(drafts)
                        .forEach((control, draft) ->
                                draft.finish().ifPresentOrElse(refusals::add, () -> drafts.remove(control)));
            }
        }
        return refusals;
    }

    /** Drops the text of this control, if it has not been applied, and returns whether it did. */
    public static boolean abandon(Node control) {
        Draft draft = drafts(control.getScene()).get(control);
        if (draft == null || !draft.isUnapplied()) {
            return false;
        }
        draft.abandon();
        return true;
    }

    @SuppressWarnings("unchecked") // Nothing else uses this key.
    private static Map<Node, Draft> drafts(Scene scene) {
        return (Map<Node, Draft>) scene.getProperties().computeIfAbsent(Typing.class, key -> new LinkedHashMap<>());
    }
}
