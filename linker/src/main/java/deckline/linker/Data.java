package deckline.linker;

import deckline.engine.form.Form;
import deckline.engine.form.FormPrinter;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** What a {@code defdata} holds on the deck. Each blob and each vector costs one arena object. */
public sealed interface Data {
    /** A blob. */
    record Bytes(byte[] bytes) implements Data {}

    /** A vector. */
    record Items(List<Data> items) implements Data {}

    static Data of(byte[] bytes) {
        return new Bytes(bytes);
    }

    static Data of(List<? extends Data> items) {
        return new Items(List.copyOf(items));
    }

    /** A blob for {@code blob-text}. Each char is already a byte of the deck's code page. */
    static Data text(String deckText) {
        return new Bytes(deckText.getBytes(StandardCharsets.ISO_8859_1));
    }

    /** A blob for {@code blob-form}. */
    static Data form(Form form) {
        return text(FormPrinter.dense(form));
    }

    /** The bytes in all of its blobs. */
    default int size() {
        return this instanceof Items vector
                ? vector.items().stream().mapToInt(Data::size).sum()
                : ((Bytes) this).bytes().length;
    }

    /** The arena objects that it takes. */
    default int objects() {
        return this instanceof Items vector
                ? 1 + vector.items().stream().mapToInt(Data::objects).sum()
                : 1;
    }
}
