package deckline.studio.window;

import static deckline.studio.window.StudioDriver.fx;
import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.json.Json;
import deckline.content.json.Records;
import deckline.editors.kit.editor.EditorKind;
import deckline.editors.kit.field.FieldRow;
import deckline.editors.kit.field.TypedNumber;
import deckline.editors.kit.look.Action;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ListView;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Types into every field that any registered editor shows for any part of the starter's assets. */
class EveryFieldTest {
    private static final String JUNK = ".3q)";

    private final Set<String> walked = new HashSet<>();
    private StudioDriver driver;
    private ProjectWindow window;
    private AssetRef ref;
    private int refusals;

    @Test
    void validTextIsCommittedHoweverItIsLeftAndRefusedTextChangesNothing(@TempDir Path scratch) throws IOException {
        try (StudioDriver started = StudioDriver.onProject(scratch)) {
            driver = started;
            window = driver.window();
            // The solvers and analyses would otherwise start again at each keystroke.
            driver.run(() -> window.background().holdUntil(new CompletableFuture<>()));
            EditorKind.registered().keySet().stream()
                    .sorted(Comparator.comparing(AssetKind::key))
                    .forEach(this::walk);
        }
        assertThat(walked)
                .hasSizeGreaterThan(150)
                .contains("grammar field-word", "grammar add-words", "grammar entry-name");
        assertThat(refusals).isGreaterThan(100);
    }

    private void walk(AssetKind<?> kind) {
        Set<String> shapes = new HashSet<>();
        StudioDriver.STARTER.assets().forEach((each, asset) -> {
            List<String> pointers = each.kind().equals(kind) ? newPlaces(asset, shapes) : List.of();
            if (!pointers.isEmpty()) {
                ref = each;
                driver.run(() -> window.edit("Fill", null, project -> project.with(each, asset)));
                pointers.forEach(pointer -> walkAt(kind, pointer));
            }
        });
    }

    /** A pointer for each field of a record that no earlier asset had. */
    private static List<String> newPlaces(Asset asset, Set<String> shapes) {
        List<String> pointers = new ArrayList<>();
        Records.walk(asset, (pointer, field, value) -> {
            String section = pointer.split("/", 3)[1];
            if (shapes.add(section + " " + field.key() + " " + pointer.split("/", -1).length)) {
                pointers.add(pointer);
            }
        });
        return pointers;
    }

    private void walkAt(AssetKind<?> kind, String pointer) {
        List<Runnable> approaches = new ArrayList<>(List.of(() -> {}));
        for (Node node : fx(() -> {
            window.open(ref, pointer);
            return editor().lookupAll("*");
        })) {
            if (node instanceof TabPane pages && walked.add(kind + " pages")) {
                pages.getTabs()
                        .forEach(tab ->
                                approaches.add(() -> pages.getSelectionModel().select(tab)));
            } else if (node instanceof ListView<?> list && list.isEditable()) {
                approaches.add(() -> ((ListView<?>) editor().lookup("#" + list.getId())).edit(0));
            }
        }
        for (Runnable approach : approaches) {
            Runnable show = () -> {
                approach.run();
                editor().applyCss();
                ((Parent) editor()).layout();
            };
            for (String name : fx(() -> {
                show.run();
                return fields(kind).keySet();
            })) {
                if (walked.add(name)) {
                    check(name, () -> {
                        if (!fields(kind).containsKey(name)) {
                            window.open(ref, pointer);
                            show.run();
                        }
                        return fields(kind).get(name);
                    });
                }
            }
        }
    }

    private Node editor() {
        return driver.editor();
    }

    private Map<String, TextInputControl> fields(AssetKind<?> kind) {
        Map<String, TextInputControl> fields = new LinkedHashMap<>();
        for (Node node : editor().lookupAll(".text-input")) {
            if (node instanceof TextInputControl input && input.isEditable() && isShown(input) && !isSearch(input)) {
                String name = String.valueOf(input.getId());
                fields.putIfAbsent(kind + " " + name.replaceAll("-\\d+$", ""), input);
            }
        }
        return fields;
    }

    /** A search box edits nothing. */
    private static boolean isSearch(TextInputControl input) {
        return String.valueOf(input.getId()).endsWith("-search");
    }

    private static boolean isShown(Node node) {
        return node == null || (node.isVisible() && !node.isDisabled() && isShown(node.getParent()));
    }

    /** Nearly all in one turn of the FX thread, which spares drawing the window in between. */
    private void check(String name, Supplier<TextInputControl> field) {
        Asset before = asset();
        Asset after = fx(() -> {
            assertThat(field.get().getStyleClass())
                    .as("%s is one of the kit's fields", name)
                    .contains(FieldRow.BOUND);
            String valid = candidates(field.get()).stream()
                    .filter(text -> !typeAndAct(field.get(), text).equals(before))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("nothing typed in " + name + " was committed"));
            Asset changed = asset();
            undo(name, before);
            checkJunk(name, field.get(), valid + JUNK);
            type(field.get(), valid);
            editor().requestFocus();
            return changed;
        });
        fx(Executors.callable(() -> {
            assertThat(asset().equals(after))
                    .as("%s is committed when it loses the focus", name)
                    .isTrue();
            undo(name, before);
        }));
    }

    /** Text with a valid prefix is taken whole or refused whole. */
    private void checkJunk(String name, TextInputControl input, String text) {
        Asset before = asset();
        if (typeAndAct(input, text).equals(before)) {
            refusals++;
            assertThat(driver.status()).as(name).startsWith(input.getAccessibleText() + " was not changed: ");
            assertThat(input.getText()).as(name).isEqualTo(text);
            input.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ESCAPE, false, false, false, false));
            assertThat(asset()).as(name).isEqualTo(before);
        } else {
            assertThat(Json.write(asset())).as("all that was typed in %s", name).containsIgnoringCase("q)");
            undo(name, before);
        }
    }

    private static List<String> candidates(TextInputControl input) {
        List<String> texts = new ArrayList<>();
        TypedNumber.decimal(input.getText())
                .ifPresent(number -> texts.addAll(List.of(TypedNumber.show(number + 1), TypedNumber.show(number - 1))));
        texts.addAll(List.of("zq", "1", "2", "0.1", "0.05", "D1", "D5", "100"));
        return texts;
    }

    private static void type(TextInputControl input, String text) {
        input.requestFocus();
        input.selectAll();
        text.chars().forEach(letter -> input.replaceSelection(Character.toString(letter)));
    }

    /** Saving, exporting and closing are all actions. */
    private Asset typeAndAct(TextInputControl input, String text) {
        type(input, text);
        Action.of("Any action", () -> {}).run();
        return asset();
    }

    private void undo(String name, Asset before) {
        window.files().undo();
        assertThat(asset().equals(before))
                .as("one undo takes back the typing in %s", name)
                .isTrue();
    }

    private Asset asset() {
        return window.files().project().get(ref);
    }
}
