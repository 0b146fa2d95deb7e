package deckline.engine.profile;

/** The plausible answers to which bytes a cart's CRC-32 covers. */
public enum Checksum {
    FILE_ZEROED("the whole file, with the checksum field zeroed"),
    FILE_SKIPPED("the whole file, without the checksum field"),
    AFTER_HEADER("everything after the header"),
    CODE("the code section"),
    HEADER("the header, up to the checksum field");

    private final String coverage;

    Checksum(String coverage) {
        this.coverage = coverage;
    }

    public String coverage() {
        return coverage;
    }
}
