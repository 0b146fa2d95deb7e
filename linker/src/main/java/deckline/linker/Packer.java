package deckline.linker;

import deckline.engine.form.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Writes data as forms that rebuild it at load. They are plain ASCII, so that any tool can carry a cart's source, and
 * lists of numbers, which the deck unpacks as quickly as anything denser.
 */
record Packer(Form unpack) {
    /** The name in lib/unpack.lsp. */
    static final String UNPACK = "%unpack";

    /** A chunk takes two objects a byte while it is unpacked. */
    private static final int CHUNK = 200;

    /** A new blob is all zeros, so a run of this many is left out. */
    private static final int SHORTEST_GAP = 24;

    List<Form> pack(Form global, Data data) {
        List<Form> forms = new ArrayList<>();
        forms.add(call("set", global, allocation(data)));
        fill(global, data, forms);
        return forms;
    }

    /** Forms that copy some of the bytes to the same place in a new blob. */
    List<Form> fill(Form blob, byte[] bytes, int from, int to) {
        List<Form> forms = new ArrayList<>();
        for (int at = from; at < to; at++) {
            if (bytes[at] != 0) {
                int last = at;
                for (int next = at; next < Math.min(to, at + CHUNK) && next - last <= SHORTEST_GAP; next++) {
                    last = bytes[next] == 0 ? last : next;
                }
                List<Form.Num> chunk = IntStream.rangeClosed(at, last)
                        .mapToObj(i -> Form.num(bytes[i] & 0xFF))
                        .toList();
                forms.add(Form.list(unpack, blob, Form.num(at), Form.quote(Form.list(chunk))));
                at = last;
            }
        }
        return forms;
    }

    static Form call(String function, Form... args) {
        List<Form> items = new ArrayList<>(List.of(Form.sym(function)));
        items.addAll(List.of(args));
        return Form.list(items);
    }

    private static Form allocation(Data data) {
        return data instanceof Data.Items vector
                ? call("make-vector", Form.num(vector.items().size()))
                : call("make-blob", Form.num(data.size()));
    }

    private void fill(Form place, Data data, List<Form> forms) {
        if (data instanceof Data.Bytes blob) {
            forms.addAll(fill(place, blob.bytes(), 0, blob.bytes().length));
            return;
        }
        List<Data> items = ((Data.Items) data).items();
        for (int i = 0; i < items.size(); i++) {
            forms.add(call("vector-set!", place, Form.num(i), allocation(items.get(i))));
            fill(call("vector-ref", place, Form.num(i)), items.get(i), forms);
        }
    }
}
