package deckline.exporters.check;

/**
 * A check that needs a cart to be built or run. Register one with {@code @AutoService(ProjectCheck.class)}, and both the
 * window and the check command run it. The window does so after every edit, so slow work belongs inside {@link
 * Checking#remember}.
 */
public interface ProjectCheck {
    /** The key of its details in {@code check --json}. */
    String name();

    Findings run(Checking checking);

    /** Whether its errors mean that the cart would fail on the deck. Such a check is part of a cart's {@link Verdict}. */
    default boolean guardsExport() {
        return false;
    }
}
