package deckline.editors.kit.look;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import java.util.List;
import java.util.function.Function;
import javafx.scene.control.ComboBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** How things are called in lists to choose from. */
public final class Labels {
    private Labels() {}

    /** An asset's name, with its id if another of its kind has the same name. */
    public static String of(Project project, AssetRef ref) {
        String name = project.find(ref)
                .map(Asset::name)
                .filter(text -> !text.isBlank())
                .orElse(ref.id());
        boolean shared = project.all(ref.kind().type()).entrySet().stream()
                .anyMatch(other -> !other.getKey().equals(ref.id())
                        && other.getValue().name().equals(name));
        return shared ? name + " (" + ref.id() + ")" : name;
    }

    public static <V> ComboBox<V> choice(List<V> options, Function<V, String> label) {
        ComboBox<V> box = new ComboBox<>();
        box.getItems().setAll(options);
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable V option) {
                return option == null ? "" : label.apply(option);
            }

            @Override
            public @Nullable V fromString(String text) {
                return options.stream()
                        .filter(option -> label.apply(option).equals(text))
                        .findFirst()
                        .orElse(null);
            }
        });
        return box;
    }
}
