package deckline.linker.code;

import deckline.engine.form.Form;
import java.nio.charset.StandardCharsets;

/** A global on its way into the output. */
public record Definition(Declaration source, Expr value) {
    public String name() {
        return source.name();
    }

    public Declaration.Kind kind() {
        return source.kind();
    }

    /** The contents of a {@code defbytes}. */
    public byte[] bytes() {
        return ((Form.Str) ((Expr.Const) value).value()).text().getBytes(StandardCharsets.ISO_8859_1);
    }

    /** What gives the global its value, or for a statement, has its effect. */
    public Expr assignment() {
        return kind() == Declaration.Kind.STATEMENT ? value : new Expr.Assign(new Expr.Global(name()), value);
    }
}
