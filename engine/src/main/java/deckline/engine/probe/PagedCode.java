package deckline.engine.probe;

import deckline.engine.form.Form;
import deckline.engine.form.FormReader;
import deckline.engine.form.SyntaxError;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Recovers pages that are kept as text, as in carts that version 0.2 exported, without running them. The linker's names differ from cart to
 * cart, so its forms are known by their shape. A page is {@code (do … (vector …))}.
 */
final class PagedCode {
    /** {@code (unpack (vector-ref pages n) offset "text")}. A page's chunks come in order, with no gaps. */
    private record Chunk(String unpacker, Form blob, String text) {}

    private PagedCode() {}

    static List<Form> in(List<Form> program) {
        List<Form> candidates = new ArrayList<>();
        List<Chunk> chunks = new ArrayList<>();
        for (Form form : program) {
            if (!(form instanceof Form.Seq call) || call.size() != 4 || !(call.get(0) instanceof Form.Sym head)) {
                continue;
            }
            if (call.get(1) instanceof Form.Seq blob
                    && blob.startsWith("vector-ref")
                    && call.get(3) instanceof Form.Str text) {
                chunks.add(new Chunk(head.name(), blob, text.text()));
            } else if (call.get(2) instanceof Form.Seq quoted && quoted.startsWith("quote")) {
                // Source that is laid out for people has (store n 'page pages).
                candidates.addAll(quoted.from(1));
            }
        }
        for (String text : unpack(chunks)) {
            if (text.startsWith("(do")) {
                candidates.addAll(read(text));
            }
        }
        candidates.removeIf(form -> !isPage(form));
        return candidates;
    }

    /** Of the two unpackers, the one for text is the one that is ever given something other than hex. */
    private static List<String> unpack(List<Chunk> chunks) {
        Set<String> textUnpackers = new HashSet<>();
        for (Chunk chunk : chunks) {
            if (!isHex(chunk.text())) {
                textUnpackers.add(chunk.unpacker());
            }
        }
        Map<Form, StringBuilder> blobs = new LinkedHashMap<>();
        for (Chunk chunk : chunks) {
            blobs.computeIfAbsent(chunk.blob(), blob -> new StringBuilder())
                    .append(textUnpackers.contains(chunk.unpacker()) ? chunk.text() : fromHex(chunk.text()));
        }
        return blobs.values().stream().map(StringBuilder::toString).toList();
    }

    /** Two letters a byte, A to P, high half first. */
    private static boolean isHex(String text) {
        return text.length() % 2 == 0 && text.chars().allMatch(letter -> letter >= 'A' && letter <= 'P');
    }

    private static String fromHex(String hex) {
        StringBuilder bytes = new StringBuilder();
        for (int at = 0; at < hex.length(); at += 2) {
            bytes.append((char) (16 * (hex.charAt(at) - 'A') + (hex.charAt(at + 1) - 'A')));
        }
        return bytes.toString();
    }

    private static List<Form> read(String text) {
        try {
            return FormReader.read("page", text);
        } catch (SyntaxError notCode) {
            return List.of();
        }
    }

    private static boolean isPage(Form form) {
        return form instanceof Form.Seq page
                && page.startsWith("do")
                && page.get(page.size() - 1) instanceof Form.Seq entries
                && entries.startsWith("vector");
    }
}
