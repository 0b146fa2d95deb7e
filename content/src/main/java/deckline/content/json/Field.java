package deckline.content.json;

import com.fasterxml.jackson.databind.node.TextNode;
import deckline.engine.profile.Setting;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One component of a record, as files and editors see it. */
public final class Field {
    private final RecordComponent component;
    private final Method accessor;
    private final String key;
    private final Shape shape;
    private final boolean nullable;
    private final @Nullable Object defaultValue;
    private final List<Annotation> annotations;

    Field(RecordComponent component) {
        this.component = component;
        annotations = List.of(component.getAnnotations());
        accessor = component.getAccessor();
        accessor.setAccessible(true);
        key = annotation(Key.class).map(Key::value).orElse(component.getName());
        shape = Shape.of(component.getGenericType());
        nullable = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
        defaultValue = statedDefault();
    }

    private @Nullable Object statedDefault() {
        Default stated = component.getAnnotation(Default.class);
        if (stated != null) {
            boolean bare = shape == ScalarShape.TEXT || shape instanceof KeywordShape || shape instanceof TextShape;
            return shape.read(bare ? TextNode.valueOf(stated.value()) : JsonText.parse(stated.value()), "", null);
        } else if (nullable) {
            return null;
        }
        return shape instanceof ListShape ? List.of() : shape instanceof MapShape ? Map.of() : null;
    }

    public String key() {
        return key;
    }

    public Class<?> type() {
        return component.getType();
    }

    /** What the component is documented to mean, or nothing. */
    public String help() {
        return annotation(Help.class)
                .map(Help::value)
                .or(() -> annotation(Setting.class).map(Setting::value))
                .orElse("");
    }

    public Optional<Range> range() {
        return annotation(Range.class);
    }

    public boolean nullable() {
        return nullable;
    }

    public @Nullable Object defaultValue() {
        return defaultValue;
    }

    public <A extends Annotation> Optional<A> annotation(Class<A> type) {
        for (Annotation annotation : annotations) {
            if (type.isInstance(annotation)) {
                return Optional.of(type.cast(annotation));
            }
        }
        return Optional.empty();
    }

    /** This component of the given record. */
    public @Nullable Object get(Object record) {
        try {
            return accessor.invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    Shape shape() {
        return shape;
    }
}
