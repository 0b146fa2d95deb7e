package deckline.content.workspace;

import deckline.content.asset.Asset;
import deckline.content.json.Field;
import deckline.content.json.JsonMistake;
import deckline.content.json.Records;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Changes any asset at a random place, knowing only its record. */
final class RandomEdits {
    private static final List<String> TEXTS =
            List.of("", "plain", "\"quoted\" \\ (é)", "two\nlines\t", "<<<<<<< 🙂", "// not a comment", "=1+1");

    private RandomEdits() {}

    /** The asset itself if its record refuses the change. */
    static Asset change(Asset asset, Random random) {
        Map<String, Field> places = new LinkedHashMap<>();
        Records.walk(asset, (pointer, field, value) -> places.put(pointer, field));
        String pointer = pick(List.copyOf(places.keySet()), random);
        Field field = places.get(pointer);
        boolean unset = field.nullable() && pointer.endsWith("/" + field.key()) && random.nextInt(4) == 0;
        try {
            return Records.with(asset, pointer, unset ? null : other(Records.get(asset, pointer), random));
        } catch (JsonMistake refused) {
            return asset;
        }
    }

    private static Object other(Object value, Random random) {
        if (value instanceof String) {
            return pick(TEXTS, random);
        } else if (value instanceof Integer) {
            return random.nextInt(-3, 300);
        } else if (value instanceof Double) {
            return random.nextGaussian() * 10;
        } else if (value instanceof Boolean on) {
            return !on;
        } else if (value instanceof Enum<?> constant) {
            return pick(List.of(constant.getDeclaringClass().getEnumConstants()), random);
        } else if (value instanceof List<?> list && !list.isEmpty()) {
            List<Object> items = new ArrayList<>(list);
            items.add(pick(list, random));
            Collections.shuffle(items, random);
            return List.copyOf(items.subList(0, random.nextInt(items.size() + 1)));
        }
        return value;
    }

    static <T> T pick(List<T> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
