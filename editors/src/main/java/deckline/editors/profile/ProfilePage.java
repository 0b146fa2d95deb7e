package deckline.editors.profile;

import static java.util.Objects.requireNonNull;

import deckline.content.asset.ProjectSettings;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.Spoken;
import deckline.content.json.BadInputException;
import deckline.content.json.Field;
import deckline.content.json.Records;
import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.FieldRow;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.engine.cipher.BlockForms;
import deckline.engine.display.Font;
import deckline.engine.form.FormPrinter;
import deckline.engine.profile.Checksum;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.profile.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Lays out one group of the device profile from its record, so that a new stand-in needs no code here. */
final class ProfilePage {
    private static final int FIELD_WIDTH = 230;
    private static final int SMALL_FIELD_WIDTH = 146;
    private static final String FONT = "/display/font";
    private static final String BASELINE = "/cipher/baseline";

    private final EditorContext<ProjectSettings> context;

    ProfilePage(EditorContext<ProjectSettings> context) {
        this.context = context;
    }

    /** {@code firmwareObjects} is "Firmware objects". */
    static String title(String key) {
        String words = key.replaceAll("(?=[A-Z])|-", " ").toLowerCase(Locale.ROOT);
        return key.equals("sdk") ? "SDK" : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    List<Node> of(String group) {
        Field field = Records.field(DeviceProfile.class, group);
        List<Node> nodes = new ArrayList<>();
        nodes.add(new VBox(
                2,
                Controls.label(title(group), "headline"),
                Controls.paragraph(setting(field).value(), "muted")));
        if (field.type() == DeviceProfile.Calls.class) {
            nodes.addAll(new CallsTable(context).nodes());
        } else {
            Records.fields(field.type()).forEach(member -> nodes.add(row("/" + group + "/" + member.key(), member)));
        }
        return nodes;
    }

    private Node row(String pointer, Field field) {
        Object standard = standard(pointer);
        Setting setting = setting(field);
        if (pointer.equals(FONT)) {
            return titled(field, fontChooser());
        }
        if (standard instanceof Map<?, ?> || standard instanceof Record) {
            FlowPane parts = new FlowPane(28, 8);
            addParts(parts.getChildren(), pointer, setting);
            return titled(field, parts);
        }
        Fields fields = context.fields("");
        if (pointer.equals(BASELINE)) {
            fields.lines(title(field.key()), binding(context, field.key(), pointer), text -> text)
                    .help(setting.value());
            return new VBox(4, fields, Controls.paragraph(setting.value(), "muted"), baselineChooser());
        }
        control(fields, title(field.key()), pointer, setting).stacked();
        if (standard instanceof String text && text.length() > 30) {
            return new VBox(2, fields, Controls.paragraph(setting.value(), "muted"));
        }
        Views.fixWidth(fields, FIELD_WIDTH);
        HBox row = new HBox(
                16, fields, Controls.paragraph(setting.value() + " Standard: " + shown(standard) + ".", "muted"));
        row.setAlignment(Pos.BOTTOM_LEFT);
        return row;
    }

    /** A small field for each entry of a map or a record, or a column of them for each entry that is a record. */
    private void addParts(List<Node> parts, String pointer, Setting setting) {
        Object whole = standard(pointer);
        List<String> keys = whole instanceof Map<?, ?> map
                ? map.keySet().stream().map(String::valueOf).toList()
                : Records.fields(whole.getClass()).stream().map(Field::key).toList();
        for (String key : keys) {
            String at = pointer + "/" + key;
            Object part = standard(at);
            Fields fields = context.fields(part instanceof Record ? title(key) : "");
            if (part instanceof Record) {
                Records.fields(part.getClass())
                        .forEach(leaf -> control(fields, title(leaf.key()), at + "/" + leaf.key(), setting(leaf)));
            } else {
                control(
                        fields,
                        title(key),
                        at,
                        whole instanceof Record ? setting(Records.field(whole.getClass(), key)) : setting);
            }
            Views.fixWidth(fields, SMALL_FIELD_WIDTH);
            parts.add(fields);
        }
    }

    private FieldRow control(Fields fields, String label, String pointer, Setting setting) {
        Object standard = standard(pointer);
        Binding binding = binding(context, label, pointer);
        FieldRow row;
        if (standard instanceof Number) {
            row = fields.number(label, binding, standard.getClass(), setting.min(), setting.max());
        } else if (standard instanceof Boolean) {
            row = fields.toggle(label, binding);
        } else if (standard instanceof Enum<?> constant) {
            List<Object> options =
                    List.of((Object[]) constant.getDeclaringClass().getEnumConstants());
            row = fields.choice(label, binding, () -> options, ProfilePage::shown);
        } else {
            row = fields.text(label, binding);
        }
        return row.help(setting.value());
    }

    /** The profile's field at this pointer. */
    static Binding binding(EditorContext<ProjectSettings> context, String label, String pointer) {
        return Binding.of(
                context,
                "Change " + label.toLowerCase(Locale.ROOT),
                "/device" + pointer,
                Object.class,
                settings -> requireNonNull(Records.get(settings.device(), pointer)),
                (settings, value) -> Records.with(settings, "/device" + pointer, value));
    }

    private Node baselineChooser() {
        MenuButton chooser = new MenuButton("Copy from a grammar");
        chooser.setId("choose-baseline");
        chooser.setOnShowing(event -> {
            chooser.getItems().clear();
            context.project().getValue().all(Grammar.class).forEach((id, grammar) -> {
                String block = FormPrinter.line(BlockForms.of(Spoken.block(grammar)));
                MenuItem item = new MenuItem(grammar.name());
                item.setOnAction(chosen -> context.edit(
                        "Change baseline", settings -> Records.with(settings, "/device" + BASELINE, block)));
                chooser.getItems().add(item);
            });
        });
        return chooser;
    }

    private Node fontChooser() {
        Label state = new Label();
        state.textProperty()
                .bind(context.asset()
                        .map(settings -> settings.device().display().font().isEmpty()
                                ? "The studio's own font, whose symbols are approximate."
                                : "A font file, kept in the project."));
        Action standard = Action.of("Use the studio's", () -> setFont(""))
                .when(context.asset()
                        .map(settings -> !settings.device().display().font().isEmpty()));
        Action load = Action.of(
                "Load font file…",
                () -> FileDialogs.open(context.bench().window(), "Load the deck's 2,048-byte font")
                        .ifPresent(this::loadFont));
        return new VBox(6, state, Controls.row(load.button(), standard.button()));
    }

    private void loadFont(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            setFont(Font.ofFile(in.readNBytes(Font.FILE_BYTES + 1)).toBase64());
        } catch (IOException e) {
            throw BadInputException.of("cannot read", file, e);
        } catch (IllegalArgumentException wrongSize) {
            throw new BadInputException(file + ": " + wrongSize.getMessage(), wrongSize);
        }
    }

    private void setFont(String base64) {
        context.edit("Change font", settings -> Records.with(settings, "/device" + FONT, base64));
    }

    private static Node titled(Field field, Node content) {
        return new VBox(
                6,
                Controls.heading(title(field.key())),
                Controls.paragraph(setting(field).value(), "muted"),
                content);
    }

    private static String shown(Object value) {
        if (value instanceof Checksum rule) {
            return rule.coverage();
        }
        if (value instanceof Boolean on) {
            return on ? "on" : "off";
        }
        return value instanceof Enum<?> constant
                ? Fields.words(constant)
                : value.equals("") ? "empty" : value.toString();
    }

    private static Object standard(String pointer) {
        return requireNonNull(Records.get(DeviceProfile.DEFAULT, pointer), pointer);
    }

    private static Setting setting(Field field) {
        return field.annotation(Setting.class).orElseThrow();
    }
}
