package deckline.exporters.event;

import static java.util.Objects.requireNonNull;

import deckline.content.asset.AssetRef;
import deckline.content.grammar.Alternative;
import deckline.content.grammar.Authored;
import deckline.content.grammar.Cue;
import deckline.engine.cipher.Item;
import deckline.engine.display.CodePage;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Adds authored lines and hints to a script, as lib/lines.lsp and lib/voice.lsp read them. */
public final class Phrases {
    private static final int VALUE = 254;
    private static final int CHOICE = 255;
    private static final int LONGEST_TEXT = 250;

    /** The cart picks evenly from a table, so unequal weights become shares of about this many entries. */
    private static final int SHARES = 48;

    /** The field in which some lines were written. */
    public record Source(AssetRef asset, String pointer) {}

    private final Script script;
    private final Authored authored;
    private final Map<String, Integer> phrases = new HashMap<>();
    private final Map<String, Integer> choices = new HashMap<>();
    private final Deque<Runnable> unfilled = new ArrayDeque<>();
    private final Map<Integer, Source> sources = new HashMap<>();

    public Phrases(Script script, Authored authored) {
        this.script = script;
        this.authored = authored;
    }

    /** Adds a line with all that it refers to, and gives its place. */
    public int phrase(String line) {
        int place = alone(line);
        while (!unfilled.isEmpty()) {
            unfilled.remove().run();
        }
        return place;
    }

    public int speech(Cue cue, Source source) {
        List<Integer> lines = cue.lines().stream().map(this::phrase).toList();
        int place = script.place();
        script.bytes(cue.spoken(), lines.size());
        lines.forEach(script::word);
        sources.put(place, source);
        return place;
    }

    /** By the place of each speech. */
    public Map<Integer, Source> sources() {
        return Map.copyOf(sources);
    }

    private int alone(String line) {
        return phrases.computeIfAbsent(line, this::write);
    }

    private int write(String line) {
        List<Item> items = authored.items(line);
        for (Item item : items) {
            if (item instanceof Item.Ref ref && !authored.choices(ref.name()).isEmpty()) {
                choices.computeIfAbsent(ref.name(), this::choice);
            }
        }
        int place = script.place();
        for (Item item : items) {
            if (item instanceof Item.Text text) {
                text(CodePage.encode(text.text()));
            } else if (item instanceof Item.Ref ref && choices.containsKey(ref.name())) {
                script.bytes(CHOICE).word(requireNonNull(choices.get(ref.name())));
            } else if (item instanceof Item.Ref ref) {
                script.bytes(VALUE, Script.input(authored.signals(), ref.name()));
            }
        }
        script.bytes(0);
        return place;
    }

    private void text(String codes) {
        for (int at = 0; at < codes.length(); at += LONGEST_TEXT) {
            String piece = codes.substring(at, Math.min(codes.length(), at + LONGEST_TEXT));
            script.bytes(piece.length()).bytes(piece.chars().toArray());
        }
    }

    /** Its table is filled later, since a symbol may lead back to itself. */
    private int choice(String name) {
        List<String> entries = entries(authored.choices(name));
        int place = script.place();
        int table = script.word(entries.size()).reserve(entries.size());
        unfilled.add(() -> {
            for (int index = 0; index < entries.size(); index++) {
                script.set(table, index, alone(entries.get(index)));
            }
        });
        return place;
    }

    private static List<String> entries(List<Alternative> alternatives) {
        DoubleSummaryStatistics weights =
                alternatives.stream().mapToDouble(Alternative::weight).summaryStatistics();
        boolean whole = weights.getSum() <= SHARES && alternatives.stream().allMatch(each -> each.weight() % 1 == 0);
        double unit = weights.getMin() == weights.getMax() ? weights.getMin() : whole ? 1 : weights.getSum() / SHARES;
        return alternatives.stream()
                .flatMap(each ->
                        Collections.nCopies((int) Math.max(1, Math.round(each.weight() / unit)), each.text()).stream())
                .toList();
    }
}
