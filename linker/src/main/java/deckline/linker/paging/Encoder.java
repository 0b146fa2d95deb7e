package deckline.linker.paging;

import deckline.engine.form.Form;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes tokens as the bytes that lib/pages.lsp reads. The commonest take one byte. */
final class Encoder {
    private static final int USES = Token.Use.values().length;
    private static final int ENTRY_BYTES = 4;

    private record Key(Token.Use use, int slot) {}

    /** The slot that each one-byte token stands for, and then each bank's first slot. */
    final List<Integer> aliases = new ArrayList<>();

    private final Map<Key, Integer> shortTokens = new HashMap<>();
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final byte[] index;

    /** {@code banks} are the numbers at which each bank of slots starts. */
    Encoder(List<Tokenizer> pages, List<Term> banks) {
        Map<Key, Integer> counts = new LinkedHashMap<>();
        pages.forEach(page -> page.tokens.stream()
                .filter(token -> token.source() == Token.Source.SLOT && token.term().slot >= 0)
                .forEach(token -> counts.merge(new Key(token.use(), token.term().slot), 1, Integer::sum)));
        List<Key> commonest = new ArrayList<>(counts.keySet());
        commonest.sort(Comparator.comparing(key -> -counts.getOrDefault(key, 0)));
        for (Token.Use use : Token.Use.values()) {
            commonest.stream()
                    .filter(key -> key.use() == use)
                    .limit(use.end - use.first)
                    .forEach(key -> {
                        shortTokens.put(key, aliases.size());
                        aliases.add(key.slot());
                    });
            aliases.addAll(Collections.nCopies(use.end - aliases.size(), banks.get(0).slot));
        }
        banks.forEach(bank -> aliases.addAll(Collections.nCopies(USES, bank.slot)));
        index = new byte[Format.INDEX.value + ENTRY_BYTES * (pages.size() + 1)];
        for (int token = Format.BANKS.value; token < Format.END.value; token++) {
            index[token] = (byte) Token.Use.values()[(token - Format.BANKS.value) % USES].first;
        }
    }

    /** Page 0 is the dictionary, which is read before there are one-byte tokens. */
    void write(int page, Tokenizer tokenizer, boolean function) {
        int start = index.length + bytes.size();
        for (int i = 1; i < ENTRY_BYTES; i++) {
            index[Format.INDEX.value + ENTRY_BYTES * page + i] = (byte) (start >> (Byte.SIZE * (i - 1)));
        }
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

    /** What the page takes of the pager's room, in its units. It is 0 for a page that is never dropped. */
    void weigh(int page, int units) {
        index[Format.INDEX.value + ENTRY_BYTES * page] = (byte) units;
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
        int banked = Format.BANKS.value + USES * (slot / Format.BYTE_VALUES - 1) + use.ordinal();
        if (token != null) {
            bytes.write(token);
        } else if (banked < Format.BYTE.value) {
            bytes.write(banked);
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

    private void code(Format source, Token.Use use) {
        bytes.write(source.value + use.ordinal());
    }

    private void word(int value) {
        bytes.write(value);
        bytes.write(value >> Byte.SIZE);
    }
}
