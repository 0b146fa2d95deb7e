package deckline.engine.symbols;

/**
 * What became of a function of the source.
 *
 * @param objects of the arena, while all of it is loaded. For one that was inlined, about what it adds to its caller
 * @param page where it is: {@link #RESIDENT}, {@link #INLINED}, or such as "page 12" or "pages 12-14"
 */
public record Routine(Place place, int objects, String page) {
    public static final String RESIDENT = "resident";
    public static final String INLINED = "inlined";
}
