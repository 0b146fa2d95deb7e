package deckline.linker.code;

import deckline.engine.form.Form;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Chooses the output's names. A symbol is never freed, so short locals reuse the names of globals that they do not need. */
public final class Names {
    /** The player's scripts share the cart's globals, and may well set a variable called x. */
    private static final String PREFIX = "_";

    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private final Map<String, String> globals = new HashMap<>();
    private final List<String> shortNames = new ArrayList<>();
    private final Set<String> given = new HashSet<>();
    private final Predicate<String> reserved;
    private final boolean shortened;
    private int candidates;

    /**
     * @param fixed the globals whose output name is already decided
     * @param taken whether the deck has a use for a name
     */
    public Names(Map<String, String> fixed, Predicate<String> taken, boolean shortened) {
        this.shortened = shortened;
        this.reserved = taken.or(fixed::containsValue);
        globals.putAll(fixed);
    }

    /** Gives a global its symbol. Locals take the names of the earliest first. */
    public void add(String name) {
        if (!globals.containsKey(name)) {
            String chosen = shortened ? shortName(given.size()) : resembling(name, given);
            given.add(chosen);
            globals.put(name, chosen);
        }
    }

    public Map<String, String> globals() {
        return Collections.unmodifiableMap(globals);
    }

    public Form.Sym symbol(String name) {
        return Form.sym(Objects.requireNonNull(globals.get(name), name));
    }

    /** A name for {@code wanted} that hides none of {@code needed}. */
    String choose(String wanted, Set<String> needed) {
        if (!shortened) {
            return resembling(wanted, needed);
        }
        int index = 0;
        while (needed.contains(shortName(index))) {
            index++;
        }
        return shortName(index);
    }

    private String shortName(int index) {
        while (shortNames.size() <= index) {
            int round = candidates / LETTERS.length();
            String name = PREFIX
                    + LETTERS.charAt(candidates++ % LETTERS.length())
                    + (round == 0 ? "" : Integer.toString(round));
            if (!reserved.test(name)) {
                shortNames.add(name);
            }
        }
        return shortNames.get(index);
    }

    private String resembling(String wanted, Set<String> needed) {
        String name = wanted;
        for (int n = 2; needed.contains(name) || reserved.test(name); n++) {
            name = wanted + n;
        }
        return name;
    }
}
