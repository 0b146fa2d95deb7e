package deckline.studio;

import deckline.studio.cli.Cli;
import deckline.studio.cli.Terminal;

/** The program's entry point. It does not extend Application, so that only {@code open} loads JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(new Cli(Terminal.system()).run(arguments));
    }
}
