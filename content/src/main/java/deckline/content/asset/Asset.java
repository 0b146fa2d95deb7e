package deckline.content.asset;

/** An immutable record that is saved as one file. Its id is the file's name; {@code name} is only for display. */
public interface Asset {
    String name();
}
