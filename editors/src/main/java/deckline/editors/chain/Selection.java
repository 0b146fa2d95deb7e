package deckline.editors.chain;

import deckline.content.chain.Chain;
import deckline.content.chain.ChainSystem;
import deckline.content.chain.Zone;
import deckline.content.json.Pointers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What is selected in a chain: some zones of a system, or with none the system itself. */
record Selection(int system, List<Integer> zones) {
    private static final Pattern PLACE = Pattern.compile("/systems/(\\d{1,6})(?:/zones/(\\d{1,6}))?.*");

    Selection {
        zones = zones.stream().distinct().sorted().toList();
    }

    static Selection ofSystem(int system) {
        return new Selection(system, List.of());
    }

    static Optional<Selection> at(String pointer) {
        Matcher place = PLACE.matcher(pointer);
        if (!place.matches()) {
            return Optional.empty();
        }
        Selection system = ofSystem(Integer.parseInt(place.group(1)));
        return Optional.of(place.group(2) == null ? system : system.only(Integer.parseInt(place.group(2))));
    }

    Selection only(int zone) {
        return new Selection(system, List.of(zone));
    }

    Selection run(int first, int count) {
        return new Selection(
                system, IntStream.range(first, first + count).boxed().toList());
    }

    Selection toggled(int zone) {
        List<Integer> changed = new ArrayList<>(zones);
        if (!changed.remove(Integer.valueOf(zone))) {
            changed.add(zone);
        }
        return new Selection(system, changed);
    }

    /** The part of this selection that still exists. */
    Selection within(Chain chain) {
        if (system >= chain.systems().size()) {
            return ofSystem(Math.max(0, chain.systems().size() - 1));
        }
        int count = chain.systems().get(system).zones().size();
        return new Selection(system, zones.stream().filter(zone -> zone < count).toList());
    }

    Optional<ChainSystem> systemIn(Chain chain) {
        return chain.systems().stream().skip(system).findFirst();
    }

    List<Zone> ringIn(Chain chain) {
        return systemIn(chain).map(ChainSystem::zones).orElse(List.of());
    }

    String systemPointer() {
        return Pointers.of("systems", system);
    }

    String zonePointer(int zone) {
        return Pointers.of("systems", system, "zones", zone);
    }
}
