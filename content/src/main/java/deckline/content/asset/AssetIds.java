package deckline.content.asset;

import deckline.content.json.Spelling;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The rules for ids, which are file names and must work on every system that the project is cloned to. */
public final class AssetIds {
    private static final int MAX_LENGTH = 64;
    private static final Pattern PORTABLE =
            Pattern.compile("[\\p{L}\\p{N}_]([\\p{L}\\p{M}\\p{N}_ .-]*[\\p{L}\\p{M}\\p{N}_-])?");
    private static final Pattern RESERVED = Pattern.compile("(?i)(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(\\..*)?");

    /** Latin letters that have no accent to take off. */
    private static final Map<String, String> RESPELT =
            Map.of("ß", "ss", "æ", "ae", "œ", "oe", "þ", "th", "ð", "d", "đ", "d", "ø", "o", "ł", "l", "ı", "i");

    private AssetIds() {}

    /** Why an id cannot be given to a new asset, if it cannot. */
    public static Optional<String> refusal(Project project, AssetRef ref) {
        return ref.kind()
                .unportable(ref.id())
                .or(() -> project.ids(ref.kind()).stream()
                        .filter(ref.id()::equalsIgnoreCase)
                        .findFirst()
                        .map(taken -> "there is already a " + ref.kind().noun() + " " + Spelling.quote(taken)
                                + (taken.equals(ref.id()) ? "" : ", and ids must differ by more than letter case")));
    }

    static Optional<String> unportable(String id) {
        if (id.isEmpty() || id.length() > MAX_LENGTH) {
            return Optional.of("an id has 1 to " + MAX_LENGTH + " characters");
        } else if (RESERVED.matcher(id).matches()) {
            return Optional.of("Windows reserves the file name " + Spelling.quote(id) + "; choose another id");
        } else if (!PORTABLE.matcher(id).matches() || !Normalizer.isNormalized(id, Normalizer.Form.NFC)) {
            return Optional.of("the id " + Spelling.quote(id)
                    + " is not a file name that works everywhere; use letters, digits, - and _");
        }
        return Optional.empty();
    }

    public static boolean staysInFolder(String id) {
        return id.chars().noneMatch(c -> c == '/' || c == '\\' || c == 0);
    }

    /** A free id made from a display name or a file name: "Harbour Relay" gives harbour-relay, then harbour-relay-2. */
    public static String suggest(Project project, AssetKind<?> kind, String name) {
        String words = words(name);
        String stem =
                words.substring(0, Math.min(words.length(), MAX_LENGTH - 8)).replaceAll("^-|-$", "");
        if (unportable(stem + "-2").isPresent()) {
            stem = kind.key();
        }
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        taken.addAll(project.ids(kind));
        String id = stem;
        for (int n = 2; taken.contains(id) || unportable(id).isPresent(); n++) {
            id = stem + "-" + n;
        }
        return id;
    }

    /** A cart's id is its file name on the card, so it is ASCII unless the name is in another script. */
    private static String words(String name) {
        String lower = Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
        String latin = Spelling.unaccented(lower);
        for (Map.Entry<String, String> letter : RESPELT.entrySet()) {
            latin = latin.replace(letter.getKey(), letter.getValue());
        }
        boolean ascii = latin.codePoints().noneMatch(c -> c >= 0x80 && Character.isLetterOrDigit(c));
        return (ascii ? latin : lower).replaceAll("[^\\p{L}\\p{N}]+", "-");
    }
}
