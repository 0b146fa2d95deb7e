package deckline.engine.profile;

import java.util.List;
import java.util.Map;

/** Every stand-in for something that the deck's makers have not published. The deck and the exporter both obey it. */
public record DeviceProfile(
        @Setting("The firmware's calls.") Calls calls,
        @Setting("How keys reach a cart.") Keys keys,
        @Setting("What a cart may use.") Memory memory,
        @Setting("Speeds and delays.") Timing timing,
        @Setting("The main display.") Display display,
        @Setting("The sound chip and its track player.") Sound sound,
        @Setting("The CIPHER-LINE voice.") Cipher cipher,

        @Setting("The .kn86 file and its place on the card.")
        Cartridge cartridge,

        @Setting("The keys of cart.toml in an SDK project.") Sdk sdk) {

    public static final DeviceProfile DEFAULT = new DeviceProfile(
            Calls.DEFAULT,
            Keys.DEFAULT,
            Memory.DEFAULT,
            Timing.DEFAULT,
            Display.DEFAULT,
            Sound.DEFAULT,
            Cipher.DEFAULT,
            Cartridge.DEFAULT,
            Sdk.DEFAULT);

    public DeviceProfile withCalls(Calls newCalls) {
        return new DeviceProfile(newCalls, keys, memory, timing, display, sound, cipher, cartridge, sdk);
    }

    public DeviceProfile withCartridge(Cartridge newCartridge) {
        return new DeviceProfile(calls, keys, memory, timing, display, sound, cipher, newCartridge, sdk);
    }

    public record Calls(
            @Setting("The firmware's own name for a call, by the name that this manual uses.")
            Map<String, String> names,

            @Setting("Optional calls that the firmware lacks. The emulated deck leaves them unbound.")
            List<String> missing,

            @Setting("Optional calls that raise an error on the firmware. The emulated deck's do so too.")
            List<String> raising,

            @Setting("Other calls that the firmware has. The emulated deck accepts them and returns nil.")
            List<String> ignored,

            @Setting(
                    "Whether the declarations are functions, which evaluate their arguments. The specs print them as macros.")
            boolean declarationsEvaluate) {
        public static final Calls DEFAULT = new Calls(Map.of(), List.of(), List.of(), List.of(), false);

        public Calls {
            names = Ordered.copyOf(names);
            missing = List.copyOf(missing);
            raising = List.copyOf(raising);
            ignored = List.copyOf(ignored);
        }

        public Calls with(Map<String, String> newNames, List<String> newIgnored) {
            return new Calls(newNames, missing, raising, newIgnored, declarationsEvaluate);
        }

        /** What the firmware calls the given call. */
        public String nameOf(String call) {
            return names.getOrDefault(call, call);
        }
    }

    public record Memory(
            @Setting(value = "Objects in the arena.", min = 6000, max = 4_000_000)
            int arenaObjects,

            @Setting(value = "Objects that the language and its Core library take.", max = 100_000)
            int languageObjects,

            @Setting(value = "Objects reserved for the firmware's names.", max = 100_000)
            int firmwareObjects,

            @Setting(value = "Slots in the root stack.", min = 64, max = 8192)
            int stackSlots,

            @Setting(value = "Slots reserved for the firmware's call into the cart.", max = 1024)
            int firmwareSlots,

            @Setting(value = "Bytes of blobs and vectors that a cart may hold.", min = 1024)
            int blobBytes,

            @Setting(value = "Bytes in the phase chain.", min = 1, max = 65_536)
            int phaseChainBytes,

            @Setting(value = "Bytes in a cart's own save.", min = 1, max = 1_048_576)
            int saveBytes) {
        public static final Memory DEFAULT = new Memory(16_233, 5162, 1500, 256, 16, 256 * 1024, 256, 4096);

        /** Objects left for a cart's code, data and working room. */
        public int cartObjects() {
            return arenaObjects - languageObjects - firmwareObjects;
        }

        /** Root-stack slots left for a cart. */
        public int cartSlots() {
            return stackSlots - firmwareSlots;
        }
    }

    public record Timing(
            @Setting(value = "Evals of the hardware check's counting loop that the deck runs in a second.", min = 1000)
            int evalsPerSecond,

            @Setting("How long each kind of work takes, in evals of that loop.")
            Weights weights,

            @Setting(value = "Milliseconds for which a presented frame is held.", min = 1, max = 1000)
            int frameMs,

            @Setting(value = "Milliseconds between sweep beats on the runtime's clock.", min = 50, max = 60_000)
            int beatMs,

            @Setting(value = "Milliseconds within which a second tap makes a double tap.", min = 50, max = 2000)
            int doubleTapMs,

            @Setting(value = "Milliseconds for which a key is held to make a long press.", min = 100, max = 5000)
            int longPressMs) {
        public static final Timing DEFAULT = new Timing(20_000_000, Weights.DEFAULT, 50, 1000, 300, 500);
    }

    public record Display(
            @Setting("Whether half blocks are drawn over the cells. If not, they show only in blank cells.")
            boolean halfBlocksOnTop,

            @Setting(
                    "Row 0. {handle}, {credits}, {reputation} and {section} are filled in, and | starts the right-hand part.")
            String statusRow,

            @Setting("Row 74, with the same fields. It is blank at first, since carts show their own keys.")
            String hintRow,

            @Setting(
                    value = "The most times that the screen may flash in a second. The preview warns above it.",
                    min = 1,
                    max = 60)
            int flashesPerSecond,

            @Setting("The deck's 2,048-byte font file, in Base64. Empty for the studio's own font.")
            String font) {
        public static final Display DEFAULT =
                new Display(true, " {handle}   ¤ {credits}   REP {reputation}|{section} ", "", 3, "");
    }

    public record Sound(
            @Setting(value = "The chip's clock, in hertz.", min = 500_000, max = 8_000_000)
            int clockHz,

            @Setting(value = "The channel number that makes a track row a raw register write.", min = 3, max = 255)
            int rawChannel,

            @Setting(value = "Ticks that a track row with a dwell of 0 waits.", max = 1)
            int zeroDwellTicks) {
        public static final Sound DEFAULT = new Sound(2_000_000, 255, 0);
    }

    public record Cartridge(
            @Setting("The bytes that the header's CRC-32 covers.")
            Checksum checksum,

            @Setting("Whether the code section ends in a zero byte.")
            boolean codeTerminator,

            @Setting("The cart's file name on the card. {name} is the exported file's name without .kn86.")
            String fileName,

            @Setting("The folder on the card that holds the cart. Empty for the root.")
            String folder) {
        public static final Cartridge DEFAULT = new Cartridge(Checksum.FILE_ZEROED, false, "{name}.kn86", "");

        /** The file name on the card of a cart that was exported as NAME.kn86. */
        public String fileNameFor(String name) {
            return fileName.replace("{name}", name);
        }
    }

    public record Sdk(
            @Setting("The table that holds the keys.") String table,
            @Setting("The key of the cart's name.") String nameKey,
            @Setting("The key of the cart id.") String idKey,
            @Setting("The key of the capability.") String capabilityKey,

            @Setting("The key of the API version that the cart needs.")
            String apiKey,

            @Setting("The key of the main source file.") String entryKey) {
        public static final Sdk DEFAULT = new Sdk("cart", "name", "id", "capability", "api", "entry");
    }
}
