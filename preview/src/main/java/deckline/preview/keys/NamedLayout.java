package deckline.preview.keys;

/** The layouts that the studio knows without asking the system, and that can be chosen by hand. */
public enum NamedLayout {
    AUTOMATIC("Follow the system", KeyLayout.US),
    US("QWERTY (US)", KeyLayout.US),
    GERMAN(
            "QWERTZ (German)",
            new KeyLayout(
                    "^1234567890ß´qwertzuiopü+asdfghjklöä#yxcvbnm,.-",
                    "°!\"§$%&/()=?`QWERTZUIOPÜ*ASDFGHJKLÖÄ'YXCVBNM;:_",
                    "^´")),
    FRENCH(
            "AZERTY (French)",
            new KeyLayout(
                    "²&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù*wxcvbn,;:!",
                    "~1234567890°+AZERTYUIOP¨£QSDFGHJKLM%µWXCVBN?./§",
                    "^")),
    RUSSIAN(
            "ЙЦУКЕН (Russian)",
            new KeyLayout(
                    "ё1234567890-=йцукенгшщзхъфывапролджэ\\ячсмитьбю.",
                    "Ё!\"№;%:?*()_+ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭ/ЯЧСМИТЬБЮ,",
                    ""));

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // It is a record of strings.
    private final KeyLayout layout;

    NamedLayout(String label, KeyLayout layout) {
        this.label = label;
        this.layout = layout;
    }

    public KeyLayout layout() {
        return layout;
    }

    @Override
    public String toString() {
        return label;
    }
}
