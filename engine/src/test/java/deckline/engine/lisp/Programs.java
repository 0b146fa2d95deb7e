package deckline.engine.lisp;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes random programs from the grammar in programs.txt. Most expressions are of the type that their place wants, and
 * a few are not, so that runs go deep and still meet every error.
 */
public final class Programs {
    private static final int DEPTH = 4;
    private static final int ONE_ILL_TYPED_IN = 150;
    private static final Pattern HOLE = Pattern.compile("\\{(\\w+)}");
    private static final Set<String> TYPES = Set.of("num", "int", "list", "text", "test");

    private final Map<String, List<String>> rules = new HashMap<>();
    private final Map<String, List<String>> leaves = new HashMap<>();

    /** Programs that use only kernel forms and primitives, or Core too. */
    public Programs(boolean withCore) {
        for (String line : grammar()) {
            if (line.isBlank() || line.startsWith("#") || (line.startsWith("core ") && !withCore)) {
                continue;
            }
            String[] rule = line.replaceFirst("^core ", "").split(" +", 2);
            for (String choice : rule[1].split(" \\| ", -1)) {
                add(rule[0].replace(".", ""), choice, rule[0].endsWith("."));
            }
        }
    }

    public String generate(long seed) {
        return expand("program", DEPTH + 2, new Random(seed * 0x9E3779B97F4A7C15L));
    }

    private static List<String> grammar() {
        try (InputStream in = Objects.requireNonNull(Programs.class.getResourceAsStream("programs.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void add(String kind, String choice, boolean leaf) {
        rules.computeIfAbsent(kind, unseen -> new ArrayList<>()).add(choice);
        if (leaf) {
            leaves.computeIfAbsent(kind, unseen -> new ArrayList<>()).add(choice);
        }
    }

    private String expand(String wanted, int depth, Random random) {
        String kind = TYPES.contains(wanted) && random.nextInt(ONE_ILL_TYPED_IN) == 0 ? "wild" : wanted;
        boolean leaf = leaves.containsKey(kind) && (depth <= 0 || random.nextInt(4) == 0);
        List<String> choices = Objects.requireNonNull((leaf ? leaves : rules).get(kind), kind);
        return HOLE.matcher(choices.get(random.nextInt(choices.size())))
                .replaceAll(hole -> Matcher.quoteReplacement(expand(hole.group(1), depth - 1, random)));
    }
}
