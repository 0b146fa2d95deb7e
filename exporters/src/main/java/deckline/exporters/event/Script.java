package deckline.exporters.event;

import deckline.content.event.Condition;
import deckline.content.event.Occasion;
import deckline.content.event.OccasionRules;
import deckline.content.event.Signals;
import deckline.content.json.BadInputException;
import deckline.linker.Data;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Builds a blob of rules, and of whatever they lead to, for lib/events.lsp to match. That file gives the layout. */
public final class Script {
    public static final int INPUT_SOUND = 0;
    private static final int INPUT_MISSION = 1;
    private static final int INPUT_VALUES = 3;
    private static final int RULE_END = 254;
    private static final int LIST_END = 255;
    private static final int TEST_BYTES = 4;
    private static final int WORD = 2;

    /** A place in a script is a word. */
    private static final int MOST_BYTES = 0xFFFF;

    /** An input must be from {@code least} to {@code most}. */
    public record Test(int input, int least, int most) {}

    public record Rule(List<Test> tests, int result) {}

    private final String subject;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Map<Integer, Integer> words = new HashMap<>();
    private final Map<List<Rule>, Integer> lists = new HashMap<>();

    /**
     * @param subject what it holds, as in "the grammar's moments"
     * @param tableWords how many words it starts with, each 0 until it is {@link #set}
     */
    public Script(String subject, int tableWords) {
        this.subject = subject;
        reserve(Math.max(1, tableWords));
    }

    /** The input that holds a value, which the game has. */
    public static int input(Signals signals, String value) {
        return INPUT_VALUES + signals.numberOf(value);
    }

    /** Empty if the conditions name something that the game lacks, or are too many. */
    public static Optional<List<Test>> tests(List<Condition> conditions, Signals signals) {
        List<Test> tests = conditions.stream()
                .flatMap(condition -> signals.range(condition).stream())
                .map(range -> new Test(input(signals, range.value()), range.min(), range.max()))
                .toList();
        return Optional.of(tests)
                .filter(all -> all.size() == conditions.size() && all.size() <= OccasionRules.MOST_CONDITIONS);
    }

    /** Tests that hold in one mission, counted from 0. */
    public static List<Test> inMission(int index) {
        int low = (index + 1) & 0xFF;
        int high = (index + 1) >> Byte.SIZE;
        return List.of(new Test(INPUT_MISSION, low, low), new Test(INPUT_MISSION + 1, high, high));
    }

    /** Whether an occasion's conditions are to be tried at an event. */
    public static boolean awaits(Occasion occasion, String event) {
        return occasion.on().isEmpty()
                ? !occasion.when().isEmpty()
                : occasion.on().equals(event);
    }

    /** Adds rules that are tried in order, and gives their place. With none, that is 0. */
    public int rules(List<Rule> rules) {
        return rules.isEmpty() ? 0 : lists.computeIfAbsent(rules, this::write);
    }

    private int write(List<Rule> rules) {
        int start = place();
        for (Rule rule : rules) {
            int left = rule.tests().size();
            for (Test test : rule.tests()) {
                bytes(test.input(), test.least(), test.most(), TEST_BYTES * left-- + 1 + WORD);
            }
            bytes(RULE_END).word(rule.result());
        }
        bytes(LIST_END);
        return start;
    }

    /**
     * Where the next byte will go.
     *
     * @throws BadInputException if the script is full
     */
    public int place() {
        if (out.size() > MOST_BYTES) {
            throw new BadInputException(subject + " take more than the 64 KB that a cart has for them; cut some");
        }
        return out.size();
    }

    public Script bytes(int... bytes) {
        for (int value : bytes) {
            out.write(value);
        }
        return this;
    }

    public Script word(int value) {
        return bytes(value, value >> Byte.SIZE);
    }

    /** Adds words that are to be {@link #set} later, and gives the place of the first. */
    public int reserve(int count) {
        int start = place();
        out.writeBytes(new byte[WORD * count]);
        return start;
    }

    /** Fills one of the words that were reserved from a place. The script's own table is at 0. */
    public void set(int place, int index, int value) {
        words.put(place + WORD * index, value);
    }

    public Data data() {
        byte[] bytes = Arrays.copyOf(out.toByteArray(), place());
        words.forEach((at, value) -> {
            bytes[at] = value.byteValue();
            bytes[at + 1] = (byte) (value >> Byte.SIZE);
        });
        return Data.of(bytes);
    }
}
