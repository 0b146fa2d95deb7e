package deckline.linker.source;

import deckline.linker.problem.LinkProblem;
import java.util.List;
import java.util.Map;

/**
 * What an editor needs to know of a source, whether or not it links.
 *
 * @param definitions of every global name, macros and fields included
 * @param uses each other place where such a name is written, in reading order
 * @param builtins the language's and the firmware's names that the source may call
 * @param problems in all that a cart or the studio reaches, and in the rest of the game's own files
 */
public record Outline(
        Map<String, Entry> definitions,
        Map<String, List<Site>> uses,
        List<String> builtins,
        List<LinkProblem> problems) {
    /** Where a name is written. Lines and columns count from 1. */
    public record Site(String file, int line, int column) {}

    /**
     * A definition.
     *
     * @param form the top-level form that made it, such as {@code defn} or {@code deffields}
     * @param parameters as written, or "" if it is neither a function nor a macro
     */
    public record Entry(Site site, String form, String parameters) {}
}
