package deckline.editors.grammar;

import deckline.content.grammar.Grammar;
import deckline.content.json.Pointers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A row of the editor's contents list. With no name, it is a whole section: a heading, or a page of its own. */
record Entry(Section section, String name) {
    enum Section {
        ABOUT("Grammar", "name", false),
        BIASES("Mode biases", "biases", false),
        STYLES("Style deltas", "styles", false),
        EVENTS("Event types", "eventTypes", false),
        PRODUCTIONS("Productions", "productions", true),
        POOLS("Pools", "pools", true),
        MOMENTS("Moments", "moments", true);

        final String title;
        final String key;
        final boolean listed;

        Section(String title, String key, boolean listed) {
            this.title = title;
            this.key = key;
            this.listed = listed;
        }

        Set<String> names(Grammar grammar) {
            return switch (this) {
                case PRODUCTIONS -> grammar.productions().keySet();
                case POOLS -> grammar.pools().keySet();
                case MOMENTS -> grammar.moments().keySet();
                default -> Set.of();
            };
        }
    }

    static List<Entry> all(Grammar grammar) {
        List<Entry> entries = new ArrayList<>();
        for (Section section : Section.values()) {
            entries.add(new Entry(section, ""));
            section.names(grammar).forEach(name -> entries.add(new Entry(section, name)));
        }
        return entries;
    }

    /** The entry that holds a JSON pointer. */
    static Entry at(String pointer) {
        List<String> steps = Pointers.steps(pointer);
        for (Section section : Section.values()) {
            if (!steps.isEmpty() && section.key.equals(steps.get(0))) {
                return new Entry(section, section.listed && steps.size() > 1 ? steps.get(1) : "");
            }
        }
        return new Entry(Section.ABOUT, "");
    }

    boolean isNamed() {
        return !name.isEmpty();
    }

    boolean isHeading() {
        return section.listed && !isNamed();
    }

    String title() {
        return isNamed() ? name : section.title;
    }

    String pointer() {
        return isNamed() ? Pointers.of(section.key, name) : Pointers.of(section.key);
    }
}
