package deckline.studio;

import deckline.exporters.command.Terminal;
import deckline.studio.cli.Cli;

/** The program's entry point. It does not extend Application, so that only {@code open} loads JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(new Cli(Terminal.system()).run(arguments));
    }
}
