package deckline.content.game;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;

/**
 * A file under a project's {@code games/}: Lisp source, a {@code game.json}, or the record of what was copied from the
 * stock. It is kept as its author typed it. Its id is its path there, such as {@code chess/rules/moves.lsp}.
 */
public record GameFile(String text) implements Asset {
    public static final String MAIN = "main.lsp";
    public static final String DEFINITION = "game.json";
    public static final String TEST_SUFFIX = ".test.lsp";

    private static final String LINE = "/line/";

    /** A file has no name but its id. */
    @Override
    public String name() {
        return "";
    }

    /** @param file as {@code include} names it */
    public static AssetRef ref(String game, String file) {
        return AssetRef.of(GameFile.class, game + "/" + file);
    }

    public static String gameOf(AssetRef ref) {
        return ref.id().substring(0, Math.max(0, ref.id().indexOf('/')));
    }

    /** The file's name inside its game's folder. */
    public static String fileOf(AssetRef ref) {
        return ref.id().substring(ref.id().indexOf('/') + 1);
    }

    /** What stands for a line, from 1, wherever other assets have the JSON pointer of a field. */
    public static String pointer(int line) {
        return LINE + line;
    }

    /** The line that a pointer stands for, or 0. */
    public static int line(String pointer) {
        return pointer.matches(LINE + "\\d{1,9}") ? Integer.parseInt(pointer.substring(LINE.length())) : 0;
    }

    /** With other plain text, but the same byte order mark and line ends, so that saving changes only what was edited. */
    public GameFile retyped(String plain) {
        return new GameFile((text.startsWith("\uFEFF") ? "\uFEFF" : "")
                + (text.contains("\r\n") ? plain.replace("\n", "\r\n") : plain));
    }

    /** Without the byte order mark and the carriage returns that an editor may have added. */
    public static String plain(String text) {
        return (text.startsWith("\uFEFF") ? text.substring(1) : text).replace("\r\n", "\n");
    }
}
