package deckline.games.takezo.scenario;

/** The kinds of unit, in the order of the cart's numbers for them. Their figures are in the cart's tuning. */
public enum UnitType {
    FINANCE("Finance"),
    IP("IP"),
    COMMS("Comms"),
    EXECUTIVE("Executive"),
    MILITARY("Military"),
    ACQUISITION("Acquisition"),
    LEGAL("Legal"),
    ENGINEERING("Engineering"),
    SECURITY("Security");

    private final String label;

    UnitType(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
