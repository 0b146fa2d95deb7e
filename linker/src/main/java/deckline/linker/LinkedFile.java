package deckline.linker;

import deckline.engine.symbols.CodeMap;
import deckline.engine.symbols.Footprint;
import deckline.engine.symbols.Place;
import deckline.engine.symbols.Routine;
import deckline.engine.symbols.SourceMap;
import deckline.engine.symbols.StateField;
import deckline.engine.symbols.SymbolTable;
import deckline.linker.words.FieldUse;
import deckline.linker.words.Shown;
import deckline.linker.words.Space;
import deckline.linker.words.TextUse;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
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
        out.map(symbols.globals(), out::text);
        out.map(symbols.constants(), value -> out.number(Float.floatToIntBits(value)));
        out.all(symbols.enums(), members -> out.all(members, out::text));
        out.all(
                symbols.fields(),
                field -> out.text(field.blob())
                        .text(field.name())
                        .number(field.offset())
                        .number(field.count())
                        .number(field.width())
                        .all(field.names(), out::text));
        write(symbols.map(), out);
        out.number(code.functionsEnd()).map(code.wanted(), out::place);
        out.all(new TreeSet<>(code.exported()), out::text);
        out.all(code.shown().texts(), out::textUse);
        out.all(code.shown().fields(), field -> out.text(field.key()).space(field.space()));
        return out.bytes.toByteArray();
    }

    private static void write(CodeMap code, Out out) {
        out.text(code.text()).map(code.maps(), map -> {
            out.all(map.entries(), entry -> out.place(entry.place()).scope(entry.locals()));
            Arrays.stream(map.offsets()).forEach(out::number);
        });
        out.map(
                code.functions(),
                function ->
                        out.place(function.place()).number(function.objects()).text(function.page()));
        out.map(code.unnamed(), out::text);
        Footprint footprint = code.footprint();
        out.number(footprint.resident())
                .number(footprint.room())
                .number(footprint.idle())
                .number(footprint.spare())
                .number(footprint.running())
                .number(footprint.trying())
                .text(footprint.defeatedBy());
    }

    public static LinkedCode read(Target target, byte[] bytes) {
        In in = new In(ByteBuffer.wrap(bytes), new ArrayList<>(), new ArrayList<>());
        SymbolTable symbols = new SymbolTable(
                in.map(in::text),
                in.map(() -> Float.intBitsToFloat(in.number())),
                in.all(() -> in.all(in::text)),
                in.all(() ->
                        new StateField(in.text(), in.text(), in.number(), in.number(), in.number(), in.all(in::text))),
                in.codeMap());
        return new LinkedCode(
                target,
                symbols.code(),
                in.number(),
                symbols,
                in.map(in::place),
                Set.copyOf(in.all(in::text)),
                new Shown(in.all(in::textUse), in.all(() -> new FieldUse(in.text(), in.space()))));
    }

    /** Each text and each scope has a number, and is spelt out after it only the first time. */
    private static final class Out {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final Map<String, Integer> numbers = new HashMap<>();

        private final Map<Map<String, String>, Integer> scopes = new HashMap<>();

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

        void space(Space space) {
            number(space.width())
                    .number(space.lines())
                    .number(space.padded() ? 1 : 0)
                    .text(space.advances());
        }

        void textUse(TextUse use) {
            text(use.key()).text(use.source());
            all(
                    use.placeholders(),
                    each -> text(each.name()).number(each.value()).number(each.width()));
            space(use.space());
            TextUse.Leader leader = use.leader();
            number(leader == null ? 0 : 1);
            if (leader != null) {
                text(leader.key()).number(leader.capitals() ? 1 : 0);
            }
            all(use.mentions(), each -> text(each.key()).number(each.start()).number(each.end()));
            place(use.place());
        }

        Out place(Place place) {
            return text(place.file()).number(place.line()).text(place.function());
        }

        void scope(Map<String, String> locals) {
            Integer known = scopes.putIfAbsent(locals, scopes.size());
            if (known == null) {
                number(scopes.size() - 1).map(locals, this::text);
            } else {
                number(known);
            }
        }

        <V> void map(Map<String, V> map, Consumer<V> write) {
            all(new TreeMap<>(map).entrySet(), entry -> {
                text(entry.getKey());
                write.accept(entry.getValue());
            });
        }

        <T> void all(Collection<T> items, Consumer<T> write) {
            number(items.size());
            items.forEach(write);
        }
    }

    private record In(ByteBuffer bytes, List<String> texts, List<Map<String, String>> scopes) {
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

        Map<String, String> scope() {
            int number = number();
            if (number == scopes.size()) {
                scopes.add(map(this::text));
            }
            return scopes.get(number);
        }

        Space space() {
            return new Space(number(), number(), number() == 1, text());
        }

        TextUse textUse() {
            return new TextUse(
                    text(),
                    text(),
                    all(() -> new TextUse.Placeholder(text(), number(), number())),
                    space(),
                    number() == 0 ? null : new TextUse.Leader(text(), number() == 1),
                    all(() -> new TextUse.Mention(text(), number(), number())),
                    place());
        }

        CodeMap codeMap() {
            return new CodeMap(
                    text(),
                    map(this::sourceMap),
                    map(() -> new Routine(place(), number(), text())),
                    map(this::text),
                    new Footprint(number(), number(), number(), number(), number(), number(), text()));
        }

        SourceMap sourceMap() {
            List<SourceMap.Entry> entries = all(() -> new SourceMap.Entry(place(), scope()));
            int[] offsets = new int[entries.size()];
            for (int i = 0; i < offsets.length; i++) {
                offsets[i] = number();
            }
            return new SourceMap(offsets, entries);
        }
    }
}
