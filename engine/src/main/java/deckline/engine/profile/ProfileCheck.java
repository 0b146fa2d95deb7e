package deckline.engine.profile;

import deckline.engine.display.CodePage;
import deckline.engine.display.Font;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Limits;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds what would make a device profile unusable. */
public final class ProfileCheck {
    private static final Pattern SYMBOL = Pattern.compile("[A-Za-z*%][-A-Za-z0-9*%/?!<>=+_.]{0,47}");
    private static final Pattern SUFFIX = Pattern.compile("[-A-Za-z0-9/:_]{1,16}");
    private static final Pattern FILE_NAME = Pattern.compile("(\\{name}|\\w)(\\{name}|[-\\w.]){0,63}");
    private static final Pattern FOLDER = Pattern.compile("(?i)(?!save(/|$))(\\w[-\\w]{0,31}(/\\w[-\\w]{0,31}){0,3})?");
    private static final Pattern TOML_KEY = Pattern.compile("[-\\w]{1,48}");

    /** @param pointer a JSON pointer into the profile */
    public record Fault(String pointer, String message) {}

    private final List<Fault> faults = new ArrayList<>();

    private ProfileCheck() {}

    public static List<Fault> faults(DeviceProfile profile) {
        ProfileCheck check = new ProfileCheck();
        check.ranges("", profile);
        check.calls(profile.calls());
        check.keys(profile.keys());
        check.display(profile.display());
        check.files(profile.cartridge(), profile.sdk());
        check.require(
                profile.memory().cartObjects() >= 500, "/memory/arenaObjects", "this leaves a cart under 500 objects");
        check.require(profile.memory().cartSlots() >= 32, "/memory/stackSlots", "this leaves a cart under 32 slots");
        return List.copyOf(check.faults);
    }

    private void ranges(String pointer, Record group) {
        for (RecordComponent field : group.getClass().getRecordComponents()) {
            Setting setting = field.getAnnotation(Setting.class);
            String at = pointer + "/" + field.getName();
            Object value = valueOf(field, group);
            if (value instanceof Record inner) {
                ranges(at, inner);
            } else if (setting != null && value instanceof Map<?, ?> map) {
                map.forEach((key, entry) -> range(at + "/" + key, entry, setting));
            } else if (setting != null) {
                range(at, value, setting);
            }
        }
    }

    private void range(String pointer, Object value, Setting setting) {
        if (value instanceof Number number) {
            require(
                    number.doubleValue() >= setting.min() && number.doubleValue() <= setting.max(),
                    pointer,
                    number + " is out of range; use " + plain(setting.min()) + " to " + plain(setting.max()));
        }
    }

    private void calls(DeviceProfile.Calls calls) {
        Set<String> taken = new HashSet<>(FirmwareCalls.ALL);
        taken.removeAll(calls.names().keySet());
        calls.names().forEach((call, name) -> {
            String at = "/calls/names/" + call;
            require(FirmwareCalls.ALL.contains(call), at, "the deck has no call " + call + " to rename");
            require(isCallName(name), at, notFree(name));
            require(taken.add(name), at, "two calls are named " + name);
        });
        optional("/calls/missing", calls.missing());
        optional("/calls/raising", calls.raising());
        for (String call : calls.ignored()) {
            require(isCallName(call), "/calls/ignored", notFree(call));
        }
    }

    private void optional(String pointer, List<String> calls) {
        for (String call : calls) {
            require(FirmwareCalls.OPTIONAL.contains(call), pointer, call + " is not one of the optional calls");
        }
    }

    /** Whether a name may stand in the profile as that of a call. */
    public static boolean isCallName(String name) {
        return SYMBOL.matcher(name).matches()
                && !name.matches("(?i)nil|nan|inf|infinity")
                && !Lisp.metered(Limits.BARE_DECK).isBound(name);
    }

    private static String notFree(String name) {
        return "\"" + name + "\" is not a Lisp name, or the language has it already";
    }

    private void keys(Keys keys) {
        Map<Integer, String> owners = new HashMap<>();
        keys.codes().forEach((key, code) -> {
            String other = owners.put(code, key);
            require(Keys.DEFAULT.codes().containsKey(key), "/keys/codes/" + key, "the deck has no key " + key);
            require(other == null, "/keys/codes/" + key, key + " and " + other + " both have the number " + code);
        });
        require(
                keys.codes().keySet().containsAll(Keys.DEFAULT.codes().keySet()),
                "/keys/codes",
                "every key needs a number");
        require(
                new HashSet<>(List.of(keys.tapType(), keys.doubleType(), keys.longType())).size() == 3,
                "/keys/tapType",
                "a tap, a double tap and a long press need different types");
        String advice = "use 1 to 16 letters, digits, -, _, : or /";
        require(SUFFIX.matcher(keys.doubleSuffix()).matches(), "/keys/doubleSuffix", advice);
        require(SUFFIX.matcher(keys.longSuffix()).matches(), "/keys/longSuffix", advice);
        require(!keys.doubleSuffix().equals(keys.longSuffix()), "/keys/longSuffix", "the two suffixes must differ");
    }

    private void display(DeviceProfile.Display display) {
        showable("/display/statusRow", display.statusRow());
        showable("/display/hintRow", display.hintRow());
        try {
            Font.ofBase64(display.font());
        } catch (IllegalArgumentException e) {
            faults.add(new Fault("/display/font", "this is not a 2,048-byte font file in Base64"));
        }
    }

    private void showable(String pointer, String text) {
        List<String> missing = CodePage.unshowable(text);
        require(missing.isEmpty(), pointer, "the deck cannot show " + String.join(" ", missing));
    }

    private void files(DeviceProfile.Cartridge cartridge, DeviceProfile.Sdk sdk) {
        require(
                FILE_NAME.matcher(cartridge.fileName()).matches(),
                "/cartridge/fileName",
                "use letters, digits, -, _, dots and {name}, as in {name}.kn86");
        require(
                FOLDER.matcher(cartridge.folder()).matches(),
                "/cartridge/folder",
                "use a folder inside the card other than save, in letters, digits, - and _");
        for (RecordComponent key : sdk.getClass().getRecordComponents()) {
            require(
                    TOML_KEY.matcher(valueOf(key, sdk).toString()).matches(),
                    "/sdk/" + key.getName(),
                    "use letters, digits, - and _");
        }
    }

    private void require(boolean holds, String pointer, String message) {
        if (!holds) {
            faults.add(new Fault(pointer, message));
        }
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    private static Object valueOf(RecordComponent field, Record group) {
        try {
            return field.getAccessor().invoke(group);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot read " + field, e);
        }
    }
}
