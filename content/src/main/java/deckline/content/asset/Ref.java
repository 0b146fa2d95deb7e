package deckline.content.asset;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks text, or a list of it, as the id of another asset. That is enough for a missing asset to be reported, a rename
 * to be followed and uses to be found.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Ref {
    /** The {@linkplain AssetKind#key key} of the other asset's kind. */
    String value();
}
