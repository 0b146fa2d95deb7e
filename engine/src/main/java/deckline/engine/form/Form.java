package deckline.engine.form;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lisp syntax as an immutable tree that belongs to no interpreter. Java builds forms and prints them once. */
public sealed interface Form {
    Seq NIL = new Seq(List.of(), null, null);

    record Num(float value) implements Form {}

    record Sym(String name) implements Form {}

    /** A string. On its way to the deck, each char is one byte of the deck's code page. */
    record Str(String text) implements Form {}

    /** A list, dotted if it has a tail. The empty list is nil. Where it was read plays no part in equality. */
    record Seq(
            List<Form> items, @Nullable Form tail, @Nullable Origin origin) implements Form {
        public Seq {
            items = List.copyOf(items);
        }

        public Form get(int index) {
            return items.get(index);
        }

        public int size() {
            return items.size();
        }

        public List<Form> from(int index) {
            return items.subList(Math.min(index, items.size()), items.size());
        }

        /** Whether this list starts with the given symbol. */
        public boolean startsWith(String symbol) {
            return !items.isEmpty()
                    && items.get(0) instanceof Sym head
                    && head.name().equals(symbol);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Seq seq && items.equals(seq.items) && Objects.equals(tail, seq.tail);
        }

        @Override
        public int hashCode() {
            return items.hashCode();
        }
    }

    static Num num(double value) {
        return new Num((float) value);
    }

    static Sym sym(String name) {
        return new Sym(name);
    }

    static Str str(String text) {
        return new Str(text);
    }

    static Seq list(Form... items) {
        return list(List.of(items));
    }

    static Seq list(List<? extends Form> items) {
        return new Seq(List.copyOf(items), null, null);
    }

    static Seq quote(Form form) {
        return list(sym("quote"), form);
    }
}
