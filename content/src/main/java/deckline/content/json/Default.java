package deckline.content.json;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The value that a component has when a file leaves it out, and at which it is not written. Text and keywords are
 * given bare and anything else as JSON: {@code "2"}, {@code "true"}, {@code "junk"}, {@code "{}"}. Lists and maps
 * default to empty, and nullable components to null, without this.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Default {
    String value();
}
