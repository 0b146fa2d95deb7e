package deckline.editors.kit.look;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import javafx.application.Application;

/** The studio's two looks. Styled nodes take their colours from the stylesheet, and drawings from the palette. */
public enum Theme {
    DARK(Palette.of("#17181b #1e1f23 #27292e #43464e #dcd8d0 #9d9a94 #f2ac33 #1a1204 #f27d6e #86b98a #7fb2cf")),
    LIGHT(Palette.of("#fbfaf7 #f3f1ec #ffffff #bdb7aa #272521 #635f57 #a86400 #ffffff #bb3524 #2f7339 #2d6a8f"));

    private final Palette palette;

    Theme(Palette palette) {
        this.palette = palette;
    }

    public Palette palette() {
        return palette;
    }

    /** Dresses every window and dialog of this process, present and future. */
    public void apply() {
        String sheet = name().toLowerCase(Locale.ROOT) + ".css";
        Application.setUserAgentStylesheet(
                requireNonNull(Theme.class.getResource(sheet)).toExternalForm());
    }
}
