package deckline.linker;

import deckline.engine.symbols.Place;
import deckline.engine.symbols.SourceMap;
import deckline.engine.symbols.StateField;
import deckline.engine.symbols.SymbolTable;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Linked code as bytes, for the build that wrote them to read. A cold JVM reads these far sooner than it would JSON. */
public final class LinkedFile {
    private LinkedFile() {}

    public static byte[] write(LinkedCode code) {
        Out out = new Out();
        SymbolTable symbols = code.symbols();
        out.all(
                new TreeMap<>(symbols.globals()).entrySet(),
                entry -> out.text(entry.getKey()).text(entry.getValue()));
        out.all(
                new TreeMap<>(symbols.constants()).entrySet(),
                entry -> out.text(entry.getKey()).number(Float.floatToIntBits(entry.getValue())));
        out.all(symbols.enums(), members -> out.all(members, out::text));
        out.all(
                symbols.fields(),
                field -> out.text(field.blob())
                        .text(field.name())
                        .number(field.offset())
                        .number(field.count())
                        .number(field.width())
                        .all(field.names(), out::text));
        out.all(symbols.maps(), map -> {
            out.text(map.text()).all(map.places(), out::place);
            for (int offset : map.offsets()) {
                out.number(offset);
            }
        });
        out.number(code.functionsEnd())
                .all(
                        new TreeMap<>(code.wanted()).entrySet(),
                        entry -> out.text(entry.getKey()).place(entry.getValue()));
        out.all(new TreeSet<>(code.exported()), out::text);
        return out.bytes.toByteArray();
    }

    public static LinkedCode read(Target target, byte[] bytes) {
        In in = new In(ByteBuffer.wrap(bytes), new ArrayList<>());
        SymbolTable symbols = new SymbolTable(
                in.map(in::text),
                in.map(() -> Float.intBitsToFloat(in.number())),
                in.all(() -> in.all(in::text)),
                in.all(() ->
                        new StateField(in.text(), in.text(), in.number(), in.number(), in.number(), in.all(in::text))),
                in.all(in::sourceMap));
        return new LinkedCode(
                target, symbols.code(), in.number(), symbols, in.map(in::place), Set.copyOf(in.all(in::text)));
    }

    /** Each text has a number, and is spelt out after it only the first time. */
    private static final class Out {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final Map<String, Integer> numbers = new HashMap<>();

        Out number(int value) {
            bytes.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(value).array());
            return this;
        }

        Out text(String text) {
            Integer known = numbers.putIfAbsent(text, numbers.size());
            if (known != null) {
                return number(known);
            }
            byte[] spelt = text.getBytes(StandardCharsets.UTF_8);
            number(numbers.size() - 1).number(spelt.length).bytes.writeBytes(spelt);
            return this;
        }

        Out place(Place place) {
            return text(place.file()).number(place.line()).text(place.function());
        }

        <T> void all(Collection<T> items, Consumer<T> write) {
            number(items.size());
            items.forEach(write);
        }
    }

    private record In(ByteBuffer bytes, List<String> texts) {
        int number() {
            return bytes.getInt();
        }

        String text() {
            int number = number();
            if (number == texts.size()) {
                byte[] spelt = new byte[number()];
                bytes.get(spelt);
                texts.add(new String(spelt, StandardCharsets.UTF_8));
            }
            return texts.get(number);
        }

        <T> List<T> all(Supplier<T> read) {
            List<T> items = new ArrayList<>();
            for (int left = number(); left > 0; left--) {
                items.add(read.get());
            }
            return List.copyOf(items);
        }

        <V> Map<String, V> map(Supplier<V> read) {
            Map<String, V> map = new HashMap<>();
            for (int left = number(); left > 0; left--) {
                map.put(text(), read.get());
            }
            return Map.copyOf(map);
        }

        Place place() {
            return new Place(text(), number(), text());
        }

        SourceMap sourceMap() {
            String text = text();
            List<Place> places = all(this::place);
            int[] offsets = new int[places.size()];
            for (int i = 0; i < offsets.length; i++) {
                offsets[i] = number();
            }
            return new SourceMap(text, offsets, places);
        }
    }
}
