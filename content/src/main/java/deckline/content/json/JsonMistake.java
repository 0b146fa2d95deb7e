package deckline.content.json;

/** JSON that is malformed or does not fit its record. The message is the cause alone; the caller knows the file. */
public final class JsonMistake extends BadInputException {
    private static final long serialVersionUID = 1;

    private final String pointer;
    private final int line;

    JsonMistake(String pointer, int line, String message) {
        super(message);
        this.pointer = pointer;
        this.line = line;
    }

    public JsonMistake(String pointer, String message) {
        this(pointer, 0, message);
    }

    public String pointer() {
        return pointer;
    }

    /** The line, from 1, or 0 if only the pointer is known. */
    public int line() {
        return line;
    }
}
