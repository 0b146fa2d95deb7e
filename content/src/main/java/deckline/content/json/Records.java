package deckline.content.json;

import java.lang.annotation.Annotation;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads and edits trees of immutable records by JSON pointer, so that no record needs methods of its own for it. */
public final class Records {
    private Records() {}

    /** Is shown each value in a tree, with the component that holds it directly or through lists and maps. */
    @FunctionalInterface
    public interface Visitor {
        void visit(String pointer, Field field, Object value);
    }

    public static List<Field> fields(Class<?> record) {
        return new RecordShape(record).fields();
    }

    /** A record's component, by its JSON key. */
    public static Field field(Class<?> record, String key) {
        return fields(record).stream()
                .filter(field -> field.key().equals(key))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(record.getSimpleName() + " has no field " + key));
    }

    /** The value at a pointer, or null if there is none. */
    public static @Nullable Object get(Object root, String pointer) {
        Shape.Part part = new Shape.Part("", Shape.of(root.getClass()), null, root);
        for (String step : Pointers.steps(pointer)) {
            part = part.value() == null ? null : part(part.shape(), part.value(), step);
            if (part == null) {
                return null;
            }
        }
        return part.value();
    }

    /**
     * A copy with the value at a pointer replaced, sharing all the rest. Null removes a list's element or a map's
     * entry, and the last step {@code -} appends to a list.
     */
    @SuppressWarnings("unchecked") // A record's shape makes a record of the same class.
    public static <T> T with(T root, String pointer, @Nullable Object value) {
        return (T) with(Shape.of(root.getClass()), root, Pointers.steps(pointer), value);
    }

    private static Object with(Shape shape, Object owner, List<String> steps, @Nullable Object value) {
        if (steps.isEmpty()) {
            return Objects.requireNonNull(value);
        }
        String step = steps.get(0);
        if (steps.size() == 1) {
            return shape.with(owner, step, value);
        }
        Shape.Part part = part(shape, owner, step);
        if (part == null || part.value() == null) {
            throw new IllegalArgumentException("nothing at " + Pointers.of(steps.toArray()));
        }
        return shape.with(owner, step, with(part.shape(), part.value(), steps.subList(1, steps.size()), value));
    }

    private static Shape.@Nullable Part part(Shape shape, Object owner, String step) {
        return shape.parts(owner).stream()
                .filter(part -> part.step().equals(step))
                .findFirst()
                .orElse(null);
    }

    /** Visits every value below a record, parents first, skipping nulls. */
    public static void walk(Object root, Visitor visitor) {
        walk(Shape.of(root.getClass()), root, "", null, visitor);
    }

    /** Whether a walk over a value of this type could meet a component that has the annotation. */
    public static boolean mayHold(Class<?> type, Class<? extends Annotation> annotation) {
        return mayHold(type, annotation, new HashSet<>());
    }

    private static boolean mayHold(Type type, Class<? extends Annotation> annotation, Set<Type> seen) {
        List<Type> inner = new ArrayList<>();
        if (type instanceof ParameterizedType generic) {
            inner.addAll(List.of(generic.getActualTypeArguments()));
        } else if (type instanceof Class<?> choice && choice.isSealed()) {
            inner.addAll(List.of(choice.getPermittedSubclasses()));
        } else if (type instanceof Class<?> record && record.isRecord()) {
            for (RecordComponent component : record.getRecordComponents()) {
                if (component.isAnnotationPresent(annotation)) {
                    return true;
                }
                inner.add(component.getGenericType());
            }
        }
        return inner.stream().anyMatch(part -> seen.add(part) && mayHold(part, annotation, seen));
    }

    private static void walk(Shape shape, Object owner, String pointer, @Nullable Field holder, Visitor visitor) {
        for (Shape.Part part : shape.parts(owner)) {
            Field field = part.field() != null ? part.field() : holder;
            if (part.value() != null && field != null) {
                String at =
                        shape instanceof MapShape ? pointer + Pointers.of(part.step()) : pointer + "/" + part.step();
                visitor.visit(at, field, part.value());
                walk(part.shape(), part.value(), at, field, visitor);
            }
        }
    }
}
