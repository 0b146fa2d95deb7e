package deckline.engine.playtest;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import deckline.engine.container.Container;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.deck.MissionResult.Outcome;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Records one run, from power-on, and writes it as docs/playtests.md describes. The web player is compiled from it too,
 * so it uses no JSON library. It belongs to the deck's thread.
 */
public final class RunLog {
    public static final int FORMAT = 1;
    public static final String KIND = "deckline-playtest";
    public static final String EXTENSION = ".playtest.json";

    /** More than a day of beats. The run plays on past this, unrecorded. */
    public static final int MOST_INPUTS = 100_000;

    public static final int LONGEST_NOTE = 2000;
    public static final int LONGEST_NAME = 60;

    /**
     * One go at a mission.
     *
     * @param mission its number in the cart, from 1
     * @param from how many inputs had been played when it began
     * @param to how many had been played when it ended, or have been so far
     * @param outcome null if it has not ended
     */
    public record Attempt(
            int mission, int from, int to, @Nullable Outcome outcome) {}

    private record Note(int after, long time, String text) {}

    private final String id;
    private final Container cart;
    private final List<String> missions;
    private final Launch launch;
    private final String build;
    private final List<Input> inputs = new ArrayList<>();
    private final List<Long> times = new ArrayList<>();
    private final Attempts attempts;
    private final Footsteps footsteps;
    private final List<Note> notes = new ArrayList<>();
    private String save = "";
    private long end;

    private @Nullable String fault;

    /**
     * @param id random, and the same each time that this run is saved
     * @param missions the ids of the cart's missions in order, or none if they are not known
     */
    public RunLog(String id, Container cart, List<String> missions, Launch launch) {
        this.id = id;
        this.cart = cart;
        this.missions = List.copyOf(missions);
        this.launch = launch;
        build = build(cart);
        attempts = new Attempts(launch.mission());
        footsteps = new Footsteps(Tracking.of(cart));
    }

    /** Eight hex digits that change with anything in the cart's code or data. */
    public static String build(Container cart) {
        CRC32 crc = new CRC32();
        crc.update(cart.source().getBytes(ISO_8859_1));
        return Long.toHexString(crc.getValue() | 1L << Integer.SIZE).substring(1);
    }

    /** The whole file, given what {@link #json} wrote for each run, oldest first. */
    public static String file(String tester, List<String> runs) {
        return "{\"format\":" + FORMAT + ",\"kind\":" + quote(KIND) + ",\"tester\":"
                + quote(clip(tester.strip(), LONGEST_NAME)) + ",\"runs\":[\n" + String.join(",\n", runs) + "\n]}\n";
    }

    /** Boots a deck that has been given its save, if it has one. */
    public void boot(Deck deck) {
        save = deck.save().map(Base64.getEncoder()::encodeToString).orElse("");

        deck.onEachFrame(() -> footsteps.countPieces(deck, inputs.size()));
        watch(deck, deck::boot);
    }

    /** Delivers an input at the deck's present time. */
    public void send(Deck deck, Input input) {
        if (inputs.size() == MOST_INPUTS || fault != null) {
            deck.send(input);
            return;
        }
        inputs.add(input);
        times.add(deck.millis());
        watch(deck, () -> deck.send(input));
    }

    /** Adds the tester's words at this point of the run. */
    public void note(Deck deck, String text) {
        if (!text.isBlank()) {
            end = deck.millis();
            notes.add(new Note(inputs.size(), end, clip(text.strip(), LONGEST_NOTE)));
        }
    }

    public List<Attempt> attempts() {
        return attempts.list();
    }

    /** Three numbers for each change of the player's place: the inputs played by then, x and y. */
    public List<Integer> places() {
        return footsteps.places();
    }

    /** The same for each piece that the player has lost. */
    public List<Integer> falls() {
        return footsteps.falls();
    }

    /** Whether the run is worth keeping: it has a key, a note or a fault. */
    public boolean isPlayed() {
        return fault != null || !notes.isEmpty() || inputs.stream().anyMatch(input -> input != Input.Event.BEAT);
    }

    /** The run so far, on one line. */
    public String json() {
        return "{\"id\":" + quote(id) + ",\"cart\":" + cart.cartId() + ",\"build\":" + quote(build)
                + ",\"mission\":" + launch.mission() + ",\"seed\":" + launch.seed()
                + ",\"reputation\":" + launch.reputation() + ",\"credits\":" + launch.credits()
                + ",\"save\":" + quote(save)
                + ",\"clock\":" + quote(inputs.contains(Input.Event.BEAT) ? "runtime" : "moves")
                + ",\"keys\":" + quote(Input.print(inputs))
                + ",\"times\":" + numbers(times) + ",\"places\":" + numbers(places()) + ",\"falls\":" + numbers(falls())
                + ",\"end\":" + end
                + ",\"attempts\":" + attempts().stream().map(this::json).collect(joining(",", "[", "]"))
                + ",\"notes\":" + notes.stream().map(RunLog::json).collect(joining(",", "[", "]"))
                + (fault == null ? "" : ",\"fault\":" + quote(fault)) + "}";
    }

    private void watch(Deck deck, Runnable handler) {
        try {
            handler.run();
        } catch (RuntimeException stopped) {
            fault = String.valueOf(stopped.getMessage());
            throw stopped;
        } finally {
            end = deck.millis();
            attempts.follow(deck, inputs.size());
            footsteps.afterInput(deck, inputs.size());
        }
    }

    private String json(Attempt attempt) {
        int mission = attempt.mission();
        Outcome outcome = attempt.outcome();
        return "{\"mission\":" + mission
                + (mission >= 1 && mission <= missions.size() ? ",\"id\":" + quote(missions.get(mission - 1)) : "")
                + ",\"from\":" + attempt.from() + ",\"to\":" + attempt.to()
                + (outcome == null ? "" : ",\"outcome\":" + quote(outcome.word())) + "}";
    }

    private static String json(Note note) {
        return "{\"after\":" + note.after() + ",\"time\":" + note.time() + ",\"text\":" + quote(note.text()) + "}";
    }

    private static String numbers(List<? extends Number> numbers) {
        return numbers.stream().map(String::valueOf).collect(joining(",", "[", "]"));
    }

    private static String clip(String text, int longest) {
        return text.substring(0, Math.min(text.length(), longest));
    }

    /** Surrogates are escaped, since half of a pair has no UTF-8. */
    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c < ' ' || Character.isSurrogate(c)) {
                quoted.append("\\u").append(Integer.toHexString(c | 0x10000).substring(1));
            } else {
                quoted.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return quoted.append('"').toString();
    }
}
