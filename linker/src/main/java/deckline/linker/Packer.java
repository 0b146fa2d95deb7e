package deckline.linker;

import deckline.engine.form.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Writes data as forms that rebuild it at load. They are plain ASCII, so that any tool can carry a cart's source. */
record Packer(String unpackText, String unpackHex) {
    /** The names in lib/unpack.lsp. */
    static final String TEXT = "%unpack-text";

    static final String HEX = "%unpack-hex";

    /** The deck copies a whole string to read one character of it. */
    private static final int CHUNK = 200;

    /** Shorter runs of text are not worth a call of their own. */
    private static final int SHORTEST_TEXT = 12;

    /** A new blob is all zeros, so a run of this many is left out. */
    private static final int SHORTEST_GAP = 6;

    List<Form> pack(String global, Data data) {
        List<Form> forms = new ArrayList<>();
        forms.add(call("set", Form.sym(global), allocation(data)));
        fill(Form.sym(global), data, forms);
        return forms;
    }

    private static Form allocation(Data data) {
        return data instanceof Data.Items vector
                ? call("make-vector", Form.num(vector.items().size()))
                : call("make-blob", Form.num(data.size()));
    }

    private void fill(Form place, Data data, List<Form> forms) {
        if (data instanceof Data.Bytes blob) {
            fill(place, blob.bytes(), forms);
            return;
        }
        List<Data> items = ((Data.Items) data).items();
        for (int i = 0; i < items.size(); i++) {
            forms.add(call("vector-set!", place, Form.num(i), allocation(items.get(i))));
            fill(call("vector-ref", place, Form.num(i)), items.get(i), forms);
        }
    }

    private void fill(Form place, byte[] bytes, List<Form> forms) {
        for (int at = 0; at < bytes.length; ) {
            if (bytes[at] == 0) {
                at++;
                continue;
            }
            boolean text = startsRun(bytes, at, SHORTEST_TEXT, Packer::isText);
            int end = at + 1;
            while (end < Math.min(bytes.length, at + (text ? CHUNK : CHUNK / 2))
                    && (text ? isText(bytes[end]) : staysHex(bytes, end))) {
                end++;
            }
            forms.add(call(text ? unpackText : unpackHex, place, Form.num(at), Form.str(spell(bytes, at, end, text))));
            at = end;
        }
    }

    private static String spell(byte[] bytes, int from, int to, boolean text) {
        StringBuilder chunk = new StringBuilder();
        for (int at = from; at < to; at++) {
            int value = bytes[at] & 0xFF;
            if (text) {
                chunk.append((char) value);
            } else {
                chunk.append((char) ('A' + value / 16)).append((char) ('A' + value % 16));
            }
        }
        return chunk.toString();
    }

    private static boolean staysHex(byte[] bytes, int at) {
        return !startsRun(bytes, at, SHORTEST_TEXT, Packer::isText)
                && !startsRun(bytes, at, SHORTEST_GAP, value -> value == 0);
    }

    private static boolean startsRun(byte[] bytes, int from, int length, IntPredicate member) {
        for (int at = from; at < Math.min(bytes.length, from + length); at++) {
            if (!member.test(bytes[at])) {
                return false;
            }
        }
        return true;
    }

    static boolean isText(int code) {
        return code >= ' ' && code <= '~';
    }

    private static Form call(String function, Form... args) {
        List<Form> items = new ArrayList<>(List.of(Form.sym(function)));
        items.addAll(List.of(args));
        return Form.list(items);
    }
}
