package deckline.editors.grammar;

import deckline.content.grammar.Alternative;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.GrammarKind;
import deckline.content.grammar.Moment;
import deckline.content.grammar.Symbols;
import deckline.content.json.Records;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Action;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;

/**
 * The ways to add a production, a pool or a moment.
 *
 * @param startRename lets the writer name what was just added
 * @param startWriting gives the keyboard to the page, for what has its name already
 */
record Additions(EditorContext<Grammar> context, Contents contents, Runnable startRename, Runnable startWriting) {
    Action production() {
        return Action.of("Add production", () -> addSymbol(Entry.Section.PRODUCTIONS))
                .icon(Feather.PLUS)
                .shortcut("Shortcut+Shift+N");
    }

    Action pool() {
        return Action.of("Add pool", () -> addSymbol(Entry.Section.POOLS))
                .icon(Feather.PLUS)
                .shortcut("Shortcut+L");
    }

    /** Only the game's own names are ever said, so a moment is chosen rather than named. */
    Action moment() {
        return Action.of("Add moment…", () -> show(new Entry(Entry.Section.MOMENTS, "")))
                .icon(Feather.PLUS);
    }

    /** A new entry of a section, and those with a name that the deck or the game knows and the grammar lacks. */
    List<Action> offers(Entry.Section section) {
        boolean pools = section == Entry.Section.POOLS;
        boolean moments = section == Entry.Section.MOMENTS;
        Stream<String> missing = moments
                ? unwrittenMoments()
                : (pools ? Symbols.STANDARD_POOLS : Symbols.MODES)
                        .stream().filter(name -> !context.get().defines(name));
        return Stream.concat(
                        moments ? Stream.empty() : Stream.of(pools ? pool() : production()),
                        missing.map(name -> Action.of(name, () -> add(new Entry(section, name)))
                                .icon(Feather.PLUS)))
                .toList();
    }

    private Stream<String> unwrittenMoments() {
        return GrammarKind.signals(context.project().getValue(), context.ref().id()).eventNames().stream()
                .filter(name -> !context.get().moments().containsKey(name));
    }

    private void addSymbol(Entry.Section section) {
        String wanted = Symbols.scoped(context.ref().id(), section == Entry.Section.POOLS ? "words" : "phrase");
        add(new Entry(section, Symbols.free(Set.copyOf(Symbols.known(context.get())), wanted)));
        startRename.run();
    }

    private void add(Entry entry) {
        Object blank = switch (entry.section()) {
            case PRODUCTIONS -> List.of(new Alternative(1, ""));
            case POOLS -> List.of();
            default -> Moment.NONE;
        };
        context.edit("Add " + entry.name(), grammar -> Records.with(grammar, entry.pointer(), blank));
        show(entry);
    }

    private void show(Entry entry) {
        contents.select(entry);
        startWriting.run();
    }
}
