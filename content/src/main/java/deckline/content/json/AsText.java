package deckline.content.json;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a type that is one JSON string, such as a board square. It is written by {@code toString()} and read by its
 * {@code public static parse(String)}, whose IllegalArgumentException tells the designer what is wrong.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface AsText {}
