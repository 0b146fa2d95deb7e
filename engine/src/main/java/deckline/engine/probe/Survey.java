package deckline.engine.probe;

import deckline.engine.container.Container;
import deckline.engine.profile.Checksum;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.profile.FirmwareCalls;
import deckline.engine.profile.ProfileCheck;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What someone else's cart tells us about the firmware that it was made for.
 *
 * @param examined whether its code was searched for calls: not if it is damaged, or over 1 MiB
 * @param calls the deck calls that it uses and the profile has
 * @param lacking the calls that it uses and neither defines nor finds on our deck
 */
public record Survey(
        Container cart, DeviceProfile profile, boolean examined, List<String> calls, List<String> lacking) {
    /** Far more than the arena could hold, and as much as can be read in a moment. */
    private static final int MOST_SOURCE = 1 << 20;

    private static final String REGISTER_WRITE = "psg-reg-write";

    /** @throws deckline.engine.form.SyntaxError if the cart's source cannot be read */
    public static Survey of(Container cart, DeviceProfile profile) {
        if (cart.source().length() > MOST_SOURCE) {
            return ofHeader(cart, profile);
        }
        Set<String> used = FreeCalls.of(cart);
        List<String> bound = Stream.of(
                        FirmwareCalls.ALL.stream()
                                .filter(call -> !profile.calls().missing().contains(call))
                                .map(profile.calls()::nameOf),
                        Stream.of(FirmwareCalls.REGISTER_WRITE_ALIAS),
                        profile.calls().ignored().stream())
                .flatMap(names -> names)
                .toList();
        return new Survey(
                cart,
                profile,
                true,
                used.stream().filter(bound::contains).toList(),
                used.stream().filter(call -> !bound.contains(call)).toList());
    }

    /** For a cart whose code cannot be trusted. */
    public static Survey ofHeader(Container cart, DeviceProfile profile) {
        return new Survey(cart, profile, false, List.of(), List.of());
    }

    /** The profile, changed to agree with the cart. */
    public DeviceProfile adopted() {
        DeviceProfile.Cartridge old = profile.cartridge();
        Map<String, String> names = new LinkedHashMap<>(profile.calls().names());
        if (prefersAlias()) {
            names.put(REGISTER_WRITE, FirmwareCalls.REGISTER_WRITE_ALIAS);
        }
        List<String> ignored = new ArrayList<>(profile.calls().ignored());
        ignored.addAll(newCalls());
        return profile.withCartridge(
                        new DeviceProfile.Cartridge(checksum(), cart.terminated(), old.fileName(), old.folder()))
                .withCalls(profile.calls().with(names, ignored));
    }

    /** What {@link #adopted} changes, in words. */
    public List<String> changes() {
        List<String> changes = new ArrayList<>();
        if (checksum() != profile.cartridge().checksum()) {
            changes.add("the checksum covers " + checksum().coverage());
        }
        if (cart.terminated() != profile.cartridge().codeTerminator()) {
            changes.add(cart.terminated() ? "the code ends in a zero byte" : "the code has no terminator");
        }
        if (prefersAlias()) {
            changes.add(REGISTER_WRITE + " is called " + FirmwareCalls.REGISTER_WRITE_ALIAS);
        }
        if (!newCalls().isEmpty()) {
            changes.add("the emulated deck accepts and ignores " + String.join(", ", newCalls()));
        }
        return changes;
    }

    private Checksum checksum() {
        Checksum expected = profile.cartridge().checksum();
        List<Checksum> rules = cart.checksumRules();
        return rules.isEmpty() || rules.contains(expected) ? expected : rules.get(0);
    }

    private boolean prefersAlias() {
        return calls.contains(FirmwareCalls.REGISTER_WRITE_ALIAS)
                && !calls.contains(REGISTER_WRITE)
                && !profile.calls().names().containsKey(REGISTER_WRITE);
    }

    /** A call that the profile says is missing stays so: the cart may only be testing for it. */
    private List<String> newCalls() {
        return lacking.stream()
                .filter(call -> ProfileCheck.isCallName(call) && !FirmwareCalls.ALL.contains(call))
                .toList();
    }
}
