package deckline.editors.grammar;

import deckline.content.grammar.Deltas;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.Spoken;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Job;
import deckline.engine.cipher.Analysis;
import deckline.engine.cipher.Beat;
import deckline.engine.cipher.Block;
import deckline.engine.cipher.Derivation;
import deckline.engine.cipher.Manner;
import deckline.engine.cipher.Mode;
import deckline.engine.cipher.Utterance;
import deckline.engine.cipher.Voice;
import deckline.engine.profile.Cipher;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The beat, mode and seed that the writer is listening to, and what the grammar says under them. */
final class Preview {
    static final int TICKS = 40;

    /** A tick of the live sample. */
    record Tick(Utterance utterance, Optional<Derivation> derivation) {}

    private record Sample(int bytes, List<Tick> ticks) {}

    private final EditorContext<Grammar> context;
    private final Job sampling;
    private final Job analysing;
    private final ObjectProperty<Beat> beat = new SimpleObjectProperty<>(Beat.MISSION_BRIEF);
    private final ObjectProperty<Optional<Mode>> mode = new SimpleObjectProperty<>(Optional.empty());
    private final IntegerProperty seed = new SimpleIntegerProperty(1);
    private final IntegerProperty bytes = new SimpleIntegerProperty();
    private final ObservableList<Tick> ticks = FXCollections.observableArrayList();
    private final ObjectProperty<Optional<Analysis>> analysis = new SimpleObjectProperty<>(Optional.empty());

    Preview(EditorContext<Grammar> context) {
        this.context = context;
        sampling = context.job("Sampling the grammar");
        analysing = context.job("Analysing the grammar");
        beat.addListener((value, before, now) -> update());
        mode.addListener((value, before, now) -> sample());
        seed.addListener((value, before, now) -> sample());
        context.project().addListener((value, before, now) -> {
            if (!before.settings().equals(now.settings())) {
                update();
            }
        });
        context.watch(grammar -> update());
    }

    ObjectProperty<Beat> beat() {
        return beat;
    }

    /** Empty when the beat chooses the mode of each tick. */
    ObjectProperty<Optional<Mode>> mode() {
        return mode;
    }

    IntegerProperty seed() {
        return seed;
    }

    ReadOnlyIntegerProperty bytes() {
        return bytes;
    }

    ObservableList<Tick> ticks() {
        return ticks;
    }

    /** Empty until the first answer, and for a grammar too large to analyse. */
    ObservableValue<Optional<Analysis>> analysis() {
        return analysis;
    }

    Cipher settings() {
        return context.project().getValue().profile().cipher();
    }

    Manner manner() {
        return Manner.of(
                context.get().styles().getOrDefault(beat.get(), Deltas.NONE).style(), settings());
    }

    private void update() {
        sample();
        Grammar grammar = context.get();
        Cipher settings = settings();
        Beat now = beat.get();
        analysing.start(progress -> Spoken.analysis(grammar, settings, now), analysis::set);
    }

    private void sample() {
        Grammar grammar = context.get();
        Voice voice = new Voice(settings(), seed.get());
        voice.setBeat(beat.get());
        Optional<Mode> only = mode.get();
        sampling.start(progress -> sample(Spoken.block(grammar), voice, only), sample -> {
            bytes.set(sample.bytes);
            ticks.setAll(sample.ticks);
        });
    }

    private static Sample sample(Block block, Voice voice, Optional<Mode> only) {
        voice.setGrammar(block);
        List<Tick> ticks = new ArrayList<>();
        while (ticks.size() < TICKS) {
            Utterance utterance = only.map(voice::tick).orElseGet(voice::tick);
            ticks.add(new Tick(utterance, voice.derivation(utterance)));
        }
        return new Sample(Spoken.bytes(block), ticks);
    }
}
