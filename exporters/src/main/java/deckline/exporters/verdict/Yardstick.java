package deckline.exporters.verdict;

import java.util.Optional;

/** What testers' figures stand beside: the bots' or, in a game that has none, the solver's answer. */
public record Yardstick(Optional<Bots> bots, Optional<String> solver) {
    public static final Yardstick NONE = new Yardstick(Optional.empty(), Optional.empty());

    public static Yardstick of(Verdicts verdicts) {
        Optional<Bots> bots = verdicts.bots();
        return new Yardstick(bots, bots.isPresent() ? Optional.empty() : verdicts.win());
    }

    public String words() {
        return bots.map(Bots::describe)
                .or(() -> solver)
                .map(words -> words + ".")
                .orElse("");
    }
}
