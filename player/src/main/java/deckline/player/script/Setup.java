package deckline.player.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import deckline.engine.profile.Checksum;
import deckline.engine.profile.Cipher;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.profile.Keys;
import deckline.engine.profile.Weights;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * What a page holds beside its cart. It travels as its plain values, in the order in which the records declare them.
 * The script has no reflection, so it reads them with the records' constructors.
 *
 * @param missions the ids of the cart's missions, in order
 */
public record Setup(DeviceProfile profile, List<String> missions) {
    private static final String SEPARATOR = ",";

    /** Text that is safe anywhere in a page: each value in Base64, and commas. */
    public String encode() {
        List<String> values = new ArrayList<>();
        flatten(this, values);
        return String.join(SEPARATOR, values);
    }

    public static Setup decode(String text) {
        Values in = new Values(List.of(text.split(SEPARATOR, -1)).iterator());
        return new Setup(in.profile(), in.texts());
    }

    private static void flatten(Object value, List<String> values) {
        if (value instanceof Record group) {
            for (RecordComponent part : group.getClass().getRecordComponents()) {
                try {
                    flatten(part.getAccessor().invoke(group), values);
                } catch (ReflectiveOperationException e) {
                    throw new LinkageError("cannot read " + part, e);
                }
            }
        } else if (value instanceof List<?> list) {
            flatten(list.size(), values);
            list.forEach(item -> flatten(item, values));
        } else if (value instanceof Map<?, ?> map) {
            flatten(map.size(), values);
            map.forEach((key, entry) -> {
                flatten(key, values);
                flatten(entry, values);
            });
        } else {
            Object plain = value instanceof Enum<?> choice ? choice.ordinal() : value;
            values.add(Base64.getEncoder().encodeToString(plain.toString().getBytes(UTF_8)));
        }
    }

    private record Values(Iterator<String> rest) {
        DeviceProfile profile() {
            return new DeviceProfile(
                    new DeviceProfile.Calls(map(this::text), texts(), texts(), texts(), flag()),
                    new Keys(
                            Keys.Route.values()[whole()],
                            map(this::whole),
                            whole(),
                            whole(),
                            whole(),
                            text(),
                            text(),
                            whole()),
                    new DeviceProfile.Memory(whole(), whole(), whole(), whole(), whole(), whole(), whole(), whole()),
                    new DeviceProfile.Timing(
                            whole(),
                            new Weights(real(), real(), real(), real(), real(), real(), real(), real()),
                            whole(),
                            whole(),
                            whole(),
                            whole()),
                    new DeviceProfile.Display(flag(), text(), text(), whole(), text()),
                    new DeviceProfile.Sound(whole(), whole(), whole()),
                    new Cipher(
                            whole(),
                            whole(),
                            new Cipher.Affects(real(), real(), real(), real()),
                            real(),
                            whole(),
                            map(() -> new Cipher.Modes(real(), real(), real(), real(), real())),
                            text()),
                    new DeviceProfile.Cartridge(Checksum.values()[whole()], flag(), text(), text()),
                    new DeviceProfile.Sdk(text(), text(), text(), text(), text(), text()));
        }

        String text() {
            return new String(Base64.getDecoder().decode(rest.next()), UTF_8);
        }

        int whole() {
            return Integer.parseInt(text());
        }

        double real() {
            return Double.parseDouble(text());
        }

        boolean flag() {
            return Boolean.parseBoolean(text());
        }

        List<String> texts() {
            List<String> texts = new ArrayList<>();
            for (int left = whole(); left > 0; left--) {
                texts.add(text());
            }
            return texts;
        }

        <T> Map<String, T> map(Supplier<T> value) {
            Map<String, T> map = new LinkedHashMap<>();
            for (int left = whole(); left > 0; left--) {
                map.put(text(), value.get());
            }
            return map;
        }
    }
}
