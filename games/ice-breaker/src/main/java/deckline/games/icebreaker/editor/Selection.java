package deckline.games.icebreaker.editor;

import deckline.content.json.Pointers;
import deckline.editors.kit.editor.Indices;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainSystem;
import deckline.games.icebreaker.chain.Zone;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What is selected in a chain: some zones of one system, or with none some systems.
 *
 * @param systems never empty; the last is the one whose ring is shown
 */
record Selection(List<Integer> systems, List<Integer> zones) {
    private static final Pattern PLACE = Pattern.compile("/systems/(\\d{1,6})(?:/zones/(\\d{1,6}))?.*");

    Selection {
        zones = zones.stream().distinct().sorted().toList();
    }

    static Selection ofSystem(int system) {
        return ofSystems(List.of(system));
    }

    static Selection ofSystems(List<Integer> systems) {
        return new Selection(systems, List.of());
    }

    static Optional<Selection> at(String pointer) {
        Matcher place = PLACE.matcher(pointer);
        if (!place.matches()) {
            return Optional.empty();
        }
        Selection system = ofSystem(Integer.parseInt(place.group(1)));
        return Optional.of(place.group(2) == null ? system : system.only(Integer.parseInt(place.group(2))));
    }

    static String systemPointer(int system) {
        return Pointers.of("systems", system);
    }

    int system() {
        return systems.get(systems.size() - 1);
    }

    Selection only(int zone) {
        return withZones(List.of(zone));
    }

    Selection withZones(List<Integer> chosen) {
        return new Selection(List.of(system()), chosen);
    }

    Selection toggled(int zone) {
        return withZones(Indices.toggled(zones, zone));
    }

    /** The last system that is left stays selected. */
    Selection toggledSystem(int system) {
        List<Integer> changed = Indices.toggled(systems, system);
        return ofSystems(changed.isEmpty() ? systems : changed);
    }

    /** Takes in a neighbouring system, or on a step back gives up the one that was taken last. */
    Selection extendedTo(int system) {
        boolean back = systems.size() > 1 && systems.get(systems.size() - 2) == system;
        return ofSystems(back ? Indices.toggled(systems, system()) : Indices.endingIn(systems, system));
    }

    /** The part of this selection that still exists. */
    Selection within(Chain chain) {
        int count = chain.systems().size();
        List<Integer> kept = systems.stream().filter(system -> system < count).toList();
        if (kept.isEmpty()) {
            return ofSystem(Math.max(0, count - 1));
        }
        return new Selection(
                kept, zones.stream().filter(zone -> zone < ringIn(chain).size()).toList());
    }

    Optional<ChainSystem> systemIn(Chain chain) {
        return chain.systems().stream().skip(system()).findFirst();
    }

    List<Zone> ringIn(Chain chain) {
        return systemIn(chain).map(ChainSystem::zones).orElse(List.of());
    }

    String zonePointer(int zone) {
        return Pointers.of("systems", system(), "zones", zone);
    }
}
