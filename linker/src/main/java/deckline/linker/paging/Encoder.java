package deckline.linker.paging;

import deckline.engine.form.Form;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes tokens as the bytes that lib/pages.lsp reads. The commonest take one byte. */
final class Encoder {

    /** Within a page's entry. */
    private static final int START = 4;

    /** A page that leads to much else is likely to be still running, when dropping it would free nothing. */
    private static final int REACH_FOR_A_ROUND = 250;

    private static final int MOST_GRACE = 16;

    private record Key(Token.Use use, int slot) {}

    /** The slot that each token stands for. One that has a kind stands for its own, which is empty. */
    final List<Integer> aliases = new ArrayList<>();

    private final Map<Key, Integer> shortTokens = new HashMap<>();
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final byte[] index;

    Encoder(List<Tokenizer> pages) {
        Map<Key, Integer> counts = new LinkedHashMap<>();
        pages.forEach(page -> page.tokens.stream()
                .filter(token -> token.source() == Token.Source.SLOT
                        && token.term().slot >= 0
                        && !token.term().isNil())
                .forEach(token -> counts.merge(new Key(token.use(), token.term().slot), 1, Integer::sum)));
        List<Key> commonest = new ArrayList<>(counts.keySet());
        commonest.sort(Comparator.comparing(key -> -counts.getOrDefault(key, 0)));
        index = new byte[Format.INDEX.value + Format.ENTRY.value * (pages.size() + 1)];
        for (Token.Use use : Token.Use.values()) {
            for (int kind = 1; kind <= Format.SAVED_LIST.value; kind++) {
                index[aliases.size()] = (byte) kind;
                aliases.add(aliases.size());
            }
            Iterator<Key> keys =
                    commonest.stream().filter(key -> key.use() == use).iterator();
            while (aliases.size() < use.end) {
                Key key = keys.hasNext() ? keys.next() : new Key(use, aliases.size());
                shortTokens.put(key, aliases.size());
                aliases.add(key.slot());
            }
        }
    }

    /**
     * Page 0 holds the pager's ring together, so it counts as recursive twice over and is never dropped. It is loaded to
     * make room.
     */
    void describeFetching(boolean underRecursion) {
        note(0, 1, 2, underRecursion ? 1 : 0);
    }

    /** Page 0 is the dictionary, which is read before there are one-byte tokens. */
    void write(int page, Tokenizer tokenizer, boolean function) {
        int start = index.length + bytes.size();
        note(page, START, start, start >> Byte.SIZE, start >> (2 * Byte.SIZE));
        for (Token token : tokenizer.tokens) {
            Term term = token.term();
            switch (token.source()) {
                case SLOT ->
                    slot(
                            token.use(),
                            term.slot >= 0 ? term.slot : Format.SAVED.value + tokenizer.saved.indexOf(term),
                            page > 0);
                case NUMBER -> number(token.use(), (int) ((Form.Num) term.form).value());
                case TEXT -> text(token.use(), ((Form.Str) term.form).text());
                case LIST -> code(Format.LIST, token.use());
                case SAVED_LIST -> code(Format.SAVED_LIST, token.use());
            }
        }
        bytes.write((function ? Format.END_FUNCTION : Format.END).value);
    }

    /** {@code units} is what the page takes of the pager's room, or 0 if it is never dropped. */
    void describe(Page page, int units) {
        note(
                page.number,
                0,
                units,
                page.recursive ? 1 : 0,
                page.underRecursion ? 1 : 0,
                Math.min(MOST_GRACE, page.reach / REACH_FOR_A_ROUND));
    }

    void describeRoom(int spare, int allSpare, int unit) {
        noteWord(Format.SPARE_ROOM, spare);
        noteWord(Format.ALL_SPARE_ROOM, allSpare);
        index[Format.UNIT.value] = (byte) Math.min(unit, Format.BYTE_VALUES - 1);
    }

    void describeWorkingSet(List<Page> pages, int units) {
        pages.forEach(page -> note(page.number, Format.HELD.value, 1));
        noteWord(Format.HELD_ROOM, units);
    }

    private void noteWord(Format at, int value) {
        int most = Math.min(value, Character.MAX_VALUE);
        index[at.value] = (byte) most;
        index[at.value + 1] = (byte) (most >> Byte.SIZE);
    }

    private void note(int page, int at, int... values) {
        for (int i = 0; i < values.length; i++) {
            index[Format.INDEX.value + Format.ENTRY.value * page + at + i] = (byte) values[i];
        }
    }

    /** Where the next page will start. */
    int size() {
        return index.length + bytes.size();
    }

    byte[] bytes() {
        byte[] all = Arrays.copyOf(index, size());
        System.arraycopy(bytes.toByteArray(), 0, all, index.length, bytes.size());
        return all;
    }

    private void slot(Token.Use use, int slot, boolean shortened) {
        Integer token = shortened ? shortTokens.get(new Key(use, slot)) : null;
        int bank = slot / Format.BYTE_VALUES;
        if (token != null) {
            bytes.write(token);
        } else if (bank < Format.BYTE.value) {
            bytes.write(use.first + bank - 1);
            bytes.write(slot);
        } else {
            code(Format.FAR, use);
            word(slot);
        }
    }

    private void number(Token.Use use, int value) {
        if (value >= 0 && value < Format.BYTE_VALUES) {
            code(Format.BYTE, use);
            bytes.write(value);
        } else {
            code(Format.WORD, use);
            word(value - Short.MIN_VALUE);
        }
    }

    /** In fours, filled up with zeros, and then a zero. */
    private void text(Token.Use use, String text) {
        code(Format.TEXT, use);
        byte[] characters = text.getBytes(StandardCharsets.ISO_8859_1);
        bytes.writeBytes(Arrays.copyOf(characters, (characters.length + 3) / 4 * 4 + 1));
    }

    private void code(Format kind, Token.Use use) {
        bytes.write(use.first + kind.value - 1);
    }

    private void word(int value) {
        bytes.write(value);
        bytes.write(value >> Byte.SIZE);
    }
}
