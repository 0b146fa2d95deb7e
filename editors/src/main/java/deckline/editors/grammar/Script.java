package deckline.editors.grammar;

import deckline.content.event.Signals;
import deckline.content.grammar.Authored;
import deckline.content.grammar.Cue;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.Moment;
import deckline.content.grammar.Spoken;
import deckline.content.json.BadInputException;
import deckline.content.json.Spelling;
import deckline.editors.kit.field.TypedNumber;
import deckline.engine.cipher.Beat;
import deckline.engine.cipher.Block;
import deckline.engine.cipher.CipherException;
import deckline.engine.cipher.CipherLine;
import deckline.engine.cipher.Mode;
import deckline.engine.cipher.Slot;
import deckline.engine.cipher.Terms;
import deckline.engine.cipher.Utterance;
import deckline.engine.form.Keywords;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A rehearsal's steps, a line each: {@code beat}, {@code event}, {@code moment}, {@code tick}, {@code wait}, {@code swap}. */
final class Script {
    static final String HELP = """
            One step a line:
            beat active-hack
            event ice-crack target=junk location=gate
            moment egress-clean
            tick, or tick drift
            wait 8  (seconds)
            swap  (pull the cart and put it back)""";

    private static final List<String> VERBS = List.of("beat", "event", "moment", "tick", "wait", "swap");
    private static final int STEP_MS = 1200;
    private static final int MOST_SECONDS = 600;

    /**
     * @param line counted from 1
     * @param lastsMs until the next step
     * @param act gives the ticks that it caused
     */
    record Step(int line, int lastsMs, Function<CipherLine, List<Utterance>> act) {}

    private Script() {}

    /** A tour of the grammar's own events and moments. */
    static String example(Grammar grammar) {
        List<String> details = List.of("location=gate", "target=relay", "actor=hunter");
        List<String> events = List.copyOf(grammar.eventTypes().keySet());
        List<String> lines = new ArrayList<>(List.of("beat mission-brief", "tick", "tick", "beat active-hack"));
        for (int at = 0; at < Math.min(events.size(), details.size()); at++) {
            lines.add("event " + events.get(at) + " " + details.get(at));
        }
        grammar.moments().keySet().stream().limit(1).forEach(name -> lines.add("moment " + name));
        lines.addAll(List.of("swap", "tick", "beat debrief", "tick reflect", "tick"));
        return String.join("\n", lines);
    }

    /** @throws BadInputException naming the first line that cannot be followed */
    static List<Step> parse(String text, Grammar grammar) {
        List<Step> steps = new ArrayList<>();
        List<String> lines = text.lines().toList();
        for (int at = 0; at < lines.size(); at++) {
            String line = lines.get(at).strip();
            try {
                if (!line.isEmpty() && !line.startsWith(";")) {
                    steps.add(step(at + 1, line.split("\\s+", 3), grammar));
                }
            } catch (CipherException | BadInputException refusal) {
                throw new BadInputException("line " + (at + 1) + ": " + refusal.getMessage(), refusal);
            }
        }
        return steps;
    }

    private static Step step(int line, String[] words, Grammar grammar) {
        String verb = words[0].toLowerCase(Locale.ROOT);
        String name = words.length > 1 ? Keywords.bare(words[1]) : "";
        if (words.length > 2 && VERBS.contains(verb) && !verb.equals("event")) {
            throw new BadInputException(verb + " does not take " + Spelling.quote(words[2]));
        }
        return switch (verb) {
            case "beat" -> {
                Beat beat = Terms.parse(Beat.class, name);
                yield quiet(line, STEP_MS / 3, deck -> deck.setBeat(beat));
            }
            case "event" -> {
                Map<Slot, String> slots = slots(words.length > 2 ? words[2] : "");
                String type = known(name, "event type", grammar.eventTypes().keySet());
                yield new Step(line, STEP_MS, deck -> List.of(deck.pushEvent(type, slots)));
            }
            case "moment" -> {
                Moment moment = grammar.moments()
                        .getOrDefault(known(name, "moment", grammar.moments().keySet()), Moment.NONE);
                Cue cue = Cue.of(moment.firstLines(), moment.silence());
                Authored authored = new Authored(grammar, Signals.union(List.of()));
                yield new Step(line, 2 * STEP_MS, deck -> cue.play(deck, authored, Cue.type(name, moment)));
            }
            case "tick" -> {
                Mode mode = name.isEmpty() ? null : Terms.parse(Mode.class, name);
                yield new Step(line, STEP_MS, deck -> List.of(mode == null ? deck.emit() : deck.emit(mode)));
            }
            case "wait" -> quiet(line, milliseconds(name), deck -> {});
            case "swap" ->
                quiet(line, STEP_MS, deck -> {
                    Block block = deck.voice().grammar();
                    deck.eject();
                    deck.voice().setGrammar(block);
                });
            default ->
                throw new BadInputException("there is no step " + Spelling.quote(verb) + Spelling.advice(verb, VERBS));
        };
    }

    private static Step quiet(int line, int lastsMs, Consumer<CipherLine> act) {
        return new Step(line, lastsMs, deck -> {
            act.accept(deck);
            return List.of();
        });
    }

    private static String known(String name, String kind, Set<String> names) {
        if (!names.contains(name)) {
            throw new BadInputException(
                    "there is no " + kind + " " + Spelling.quote(name) + Spelling.advice(name, names));
        }
        return name;
    }

    private static int milliseconds(String seconds) {
        double value = TypedNumber.decimal(seconds).orElse(-1);
        if (value < 0 || value > MOST_SECONDS) {
            throw new BadInputException("wait takes 0 to " + MOST_SECONDS + " seconds");
        }
        return (int) Math.round(1000 * value);
    }

    private static Map<Slot, String> slots(String text) {
        Map<Slot, String> slots = new EnumMap<>(Slot.class);
        Pattern.compile("\\s+(?=\\w+=)")
                .splitAsStream(text)
                .filter(pair -> !pair.isEmpty())
                .forEach(pair -> {
                    int equals = pair.indexOf('=');
                    if (equals < 0) {
                        throw new BadInputException("write a detail as target=junk, not " + Spelling.quote(pair));
                    }
                    slots.put(
                            Terms.parse(Slot.class, pair.substring(0, equals)),
                            Spoken.text(pair.substring(equals + 1)));
                });
        return slots;
    }
}
