package deckline.exporters.words;

import deckline.content.asset.Project;
import deckline.exporters.budget.SavedRun;
import deckline.exporters.cart.CartBuilder;
import deckline.linker.words.Phrase;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds keys that bring a text onto the deck. It plays a copy of the cart in which each text has a badge of its
 * own, and looks for the badges. It plays only as far as it must, and remembers all that it has seen.
 */
public final class Sightings {
    /** Glyphs that have no case, and that the games do not draw. */
    private static final String DIGITS = "≤≥≈∞±×÷¬∧∨⊕¥£€₿¢";

    private static final int BADGE = 3;

    /** So many characters, outside any braces. */
    private static final Pattern WORDS = Pattern.compile("[^{}]{" + BADGE + "}(?![^{}]*+})");

    private static final int BADGES = DIGITS.length() * DIGITS.length() * DIGITS.length();

    private final Map<String, String> keyOfBadge = new HashMap<>();
    private final Map<String, SavedRun> found = new HashMap<>();
    private final Onlooker onlooker;
    private final Deque<Supplier<SavedRun>> waiting;

    public Sightings(CartBuilder builder, Project project, String cartId) {
        List<CartText> texts = new CartTexts(builder, project, cartId).all();
        Map<CartText, String> badged = new LinkedHashMap<>();
        for (CartText text : texts.subList(0, Math.min(BADGES, texts.size()))) {
            String wording = text.wording(project);
            if (!wording.isBlank()) {
                String badge = badge(badged.size());
                keyOfBadge.put(badge, text.key());
                badged.put(text, badged(text, wording, badge));
            }
        }
        onlooker = new Onlooker(builder, CartTexts.reworded(project, badged), cartId);
        waiting = new ArrayDeque<>(onlooker.runs());
    }

    /** It keeps its length if it can, so that nothing is cut, and a long text takes as many screens as before. */
    private static String badged(CartText text, String wording, String badge) {
        Matcher words = WORDS.matcher(wording);
        if (words.find()) {
            return wording.substring(0, words.start()) + badge + wording.substring(words.end());
        }
        return text.tightest(badge + wording).flatMap(Phrase::overflow).isPresent() ? wording : badge + wording;
    }

    private static String badge(int number) {
        StringBuilder badge = new StringBuilder();
        for (int rest = number; badge.length() < BADGE; rest /= DIGITS.length()) {
            badge.append(DIGITS.charAt(rest % DIGITS.length()));
        }
        return badge.toString();
    }

    /** Whether {@link #of} would have to play for this text. */
    public synchronized boolean mustSearch(String key) {
        return !found.containsKey(key) && !waiting.isEmpty();
    }

    /** A run that ends with the text in view, if any is known. An interrupt cancels the search, which can be taken up again. */
    public synchronized Optional<SavedRun> of(String key) {
        while (mustSearch(key)) {
            SavedRun run = waiting.element().get();
            onlooker.watch(run, (keys, lines) -> lines.forEach(line -> note(line, run, keys)));
            waiting.remove();
        }
        return Optional.ofNullable(found.get(key));
    }

    private void note(String line, SavedRun run, int keys) {
        for (int at = 0; at + BADGE <= line.length(); at++) {
            String key = line.charAt(at) > '~' && DIGITS.indexOf(line.charAt(at)) >= 0
                    ? keyOfBadge.get(line.substring(at, at + BADGE))
                    : null;
            if (key != null) {
                SavedRun known = found.get(key);
                if (known == null || keys < known.inputs().size()) {
                    found.put(key, new SavedRun(run.launch(), run.inputs().subList(0, keys)));
                }
                at += BADGE - 1;
            }
        }
    }
}
