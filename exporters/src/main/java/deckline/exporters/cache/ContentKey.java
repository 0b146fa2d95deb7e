package deckline.exporters.cache;

import deckline.content.asset.AssetKind;
import deckline.content.json.AsText;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Names a value by all that it holds, so that equal names mean equal values in any run of the studio. */
public final class ContentKey {
    private static final ClassValue<List<Method>> ACCESSORS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> record) {
            List<Method> accessors = Arrays.stream(record.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .toList();
            accessors.forEach(accessor -> accessor.setAccessible(true));
            return accessors;
        }
    };

    private final MessageDigest digest;

    private ContentKey() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** @throws IllegalArgumentException unless the value is made of text, numbers, bytes, records and collections */
    public static String of(Object value) {
        ContentKey key = new ContentKey();
        key.add(value);
        return HexFormat.of().formatHex(key.digest.digest());
    }

    private void add(@Nullable Object value) {
        if (value instanceof String text) {
            ByteBuffer chars = ByteBuffer.allocate(2 * text.length());
            chars.asCharBuffer().put(text);
            part('s', chars.array());
        } else if (value instanceof ByteBuffer bytes) {
            mark('b', bytes.remaining());
            digest.update(bytes.duplicate());
        } else if (value instanceof byte[] bytes) {
            part('b', bytes);
        } else if (value instanceof Collection<?> items) {
            mark('l', items.size());
            items.forEach(this::add);
        } else if (value instanceof Map<?, ?> entries) {
            mark('m', entries.size());
            // Order can matter, except in the maps that have none, whose order changes from run to run.
            List<Map.Entry<?, ?>> listed = new ArrayList<>(entries.entrySet());
            if (entries.getClass() == Map.of(1, 1, 2, 2).getClass()) {
                listed.sort(Comparator.comparing(entry -> entry.getKey().toString()));
            }
            listed.forEach(entry -> add(Arrays.asList(entry.getKey(), entry.getValue())));
        } else if (value instanceof Optional<?> optional) {
            add(optional.stream().toList());
        } else if (value instanceof Record record) {
            addRecord(record);
        } else {
            part('v', plain(value).getBytes(StandardCharsets.UTF_8));
        }
    }

    private void addRecord(Record record) {
        part('r', record.getClass().getName().getBytes(StandardCharsets.UTF_8));
        for (Method accessor : ACCESSORS.get(record.getClass())) {
            try {
                add(accessor.invoke(record));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private static String plain(@Nullable Object value) {
        if (value == null
                || value instanceof Number
                || value instanceof Boolean
                || value instanceof Class
                || value instanceof AssetKind) {
            return String.valueOf(value);
        } else if (value instanceof Enum<?> constant) {
            return constant.getDeclaringClass().getName() + "." + constant.name();
        } else if (value.getClass().isAnnotationPresent(AsText.class)) {
            return value.toString();
        }
        throw new IllegalArgumentException("a " + value.getClass().getName() + " cannot be named by its content");
    }

    private void part(char kind, byte[] bytes) {
        mark(kind, bytes.length);
        digest.update(bytes);
    }

    private void mark(char kind, int size) {
        digest.update(ByteBuffer.allocate(Integer.BYTES + 1)
                .put((byte) kind)
                .putInt(size)
                .array());
    }
}
