package deckline.editors.grammar;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A reference that is being typed: the span from its opening brace, and the names that could finish it. */
record Completion(int start, int end, List<String> names) {
    private static final int MOST = 12;
    private static final Pattern OPEN = Pattern.compile("(?<!\\{)(?:\\{\\{)*+(\\{):?([^{} ]*+)$");
    private static final Pattern REST = Pattern.compile("[^{} ]*+}");

    /** Names that start with what is typed come before those that only hold it. */
    static Optional<Completion> at(String text, int caret, List<String> known) {
        Matcher open = OPEN.matcher(text.substring(0, Math.min(caret, text.length())));
        if (!open.find()) {
            return Optional.empty();
        }
        String typed = open.group(2).toLowerCase(Locale.ROOT);
        Matcher rest = REST.matcher(text).region(open.end(), text.length());
        List<String> names = known.stream()
                .filter(name -> name.toLowerCase(Locale.ROOT).contains(typed))
                .sorted(Comparator.comparing(name -> !name.startsWith(typed)))
                .limit(MOST)
                .toList();
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(new Completion(open.start(1), rest.lookingAt() ? rest.end() : open.end(), names));
    }
}
