package deckline.studio.window.deck;

import deckline.engine.deck.CartFault;
import deckline.engine.deck.Deck;
import deckline.engine.deck.DeckListener;
import deckline.engine.deck.Engine;
import deckline.engine.deck.Launch;
import deckline.engine.playtest.RunLog;
import deckline.engine.search.Interrupts;
import deckline.engine.symbols.SymbolTable;
import deckline.preview.session.CartImage;
import deckline.preview.session.DeckSession;
import deckline.preview.session.Step;
import deckline.preview.session.Timeline;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;

/** Keeps the runs that are played on a cart from a file, with their times and the player's notes, as the web page does. */
final class CartRuns {
    /** The player's words, after so many inputs. */
    record Note(int after, long millis, String text) {}

    /** One run, as far as it has been played. Any thread may read it. */
    record Take(String id, CartImage cart, Timeline timeline, List<Long> times, List<Note> notes) {
        /** Plays it again, which is how its attempts and places are learnt. */
        RunLog log() {
            Deck deck =
                    new Deck(cart.container(), cart.profile(), timeline.launch(), Engine.METERED, DeckListener.NONE);
            RunLog log = new RunLog(id, cart.container(), List.of(), timeline.launch());
            try {
                log.boot(deck);
                for (int played = 0; played < times.size(); played++) {
                    Interrupts.checkpoint();
                    addNotes(log, deck, played);
                    deck.pass(times.get(played) - deck.millis());
                    log.send(deck, timeline.steps().get(played).input());
                }
                addNotes(log, deck, times.size());
            } catch (CartFault recorded) {
                addNotes(log, deck, times.size());
            }
            return log;
        }

        private void addNotes(RunLog log, Deck deck, int played) {
            notes.stream().filter(note -> note.after() == played).forEach(note -> {
                deck.pass(note.millis() - deck.millis());
                log.note(deck, note.text());
            });
        }
    }

    private final DeckSession session;
    private final LongSupplier clock;
    private final List<Take> takes = new ArrayList<>();
    private long poweredOn;

    /** @param clock in milliseconds */
    CartRuns(DeckSession session, LongSupplier clock) {
        this.session = session;
        this.clock = clock;
        session.timelineProperty().addListener((value, before, now) -> follow(now));
        session.cartProperty().addListener((value, before, now) -> {
            poweredOn = clock.getAsLong();
            if (now != null && isFromAFile(now)) {
                begin(now, new Timeline(Launch.DEFAULT, List.of(), 0), List.of());
            }
        });
    }

    /** Whether the deck holds a cart from a file. */
    ObservableValue<Boolean> recording() {
        return session.cartProperty().map(CartRuns::isFromAFile).orElse(false);
    }

    private static boolean isFromAFile(CartImage cart) {
        return cart.symbols().equals(SymbolTable.EMPTY);
    }

    /** Those of the cart that is in the deck, in which anything was done. */
    List<Take> takes() {
        return takes.stream()
                .filter(take -> session.cart()
                        .filter(cart -> cart.container().equals(take.cart().container()))
                        .isPresent())
                .filter(take -> !take.times().isEmpty() || !take.notes().isEmpty())
                .toList();
    }

    void note(String text) {
        follow(session.timeline());
        if (!takes.isEmpty()) {
            Take take = takes.remove(takes.size() - 1);
            Note note =
                    new Note(Math.min(session.position(), take.times().size()), clock.getAsLong() - poweredOn, text);
            takes.add(new Take(
                    take.id(),
                    take.cart(),
                    take.timeline(),
                    take.times(),
                    Stream.concat(take.notes().stream(), Stream.of(note)).toList()));
        }
    }

    /** Stepping back and forth changes nothing. A restart, or a new key in the middle, begins another run. */
    private void follow(Timeline now) {
        CartImage cart = session.cart().filter(CartRuns::isFromAFile).orElse(null);
        if (cart == null) {
            return;
        }
        List<Step> steps = now.steps();
        Take kin = takes.stream()
                .filter(take ->
                        take.cart().equals(cart) && take.timeline().launch().equals(now.launch()))
                .reduce((older, newer) -> shared(older, steps) > shared(newer, steps) ? older : newer)
                .orElse(null);
        int shared = kin == null ? 0 : shared(kin, steps);
        boolean continues = kin != null && shared == kin.times().size();
        if (shared == 0 && !continues) {
            poweredOn = clock.getAsLong();
        }
        List<Long> times = new ArrayList<>(kin == null ? List.of() : kin.times().subList(0, shared));
        long time = Math.max(clock.getAsLong() - poweredOn, times.isEmpty() ? 0 : times.get(shared - 1));
        times.addAll(Collections.nCopies(steps.size() - shared, time));
        if (kin != null && continues) {
            takes.removeIf(take -> take.id().equals(kin.id()));
            takes.add(new Take(kin.id(), cart, now, times, kin.notes()));
        } else {
            begin(cart, now, times);
        }
    }

    private void begin(CartImage cart, Timeline timeline, List<Long> times) {
        takes.add(new Take(Long.toHexString(new Random().nextLong()), cart, timeline, times, List.of()));
    }

    /** Each step is an object of its own, so runs that share one share all before it. */
    private static int shared(Take take, List<Step> steps) {
        List<Step> own = take.timeline().steps();
        int count = Math.min(own.size(), steps.size());
        while (count > 0 && !own.get(count - 1).equals(steps.get(count - 1))) {
            count--;
        }
        return count;
    }
}
