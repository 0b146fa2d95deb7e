package deckline.engine.profile;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.engine.profile.DeviceProfile.Calls;
import deckline.engine.profile.DeviceProfile.Cartridge;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProfileCheckTest {
    @Test
    void theStandardProfileIsSound() {
        assertThat(ProfileCheck.faults(DeviceProfile.DEFAULT)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a) (b", "psg-noise", "", "12", "car", "nil"})
    void aCallsNewNameMustBeAFreeLispName(String name) {
        assertThat(pointers(DeviceProfile.DEFAULT.withCalls(Calls.DEFAULT.with(Map.of("psg-tone", name), List.of()))))
                .containsExactly("/calls/names/psg-tone");
    }

    @Test
    void aDisplayCallCannotBeMissing() {
        assertThat(pointers(DeviceProfile.DEFAULT.withCalls(
                        new Calls(Map.of(), List.of("cell-print"), List.of(), List.of(), false))))
                .containsExactly("/calls/missing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../up", "/root", "SAVE", "save/inner"})
    void theCartStaysOnTheCardAndOutOfTheSaves(String folder) {
        assertThat(pointers(
                        DeviceProfile.DEFAULT.withCartridge(new Cartridge(Checksum.CODE, false, "../{name}", folder))))
                .containsExactly("/cartridge/fileName", "/cartridge/folder");
    }

    private static List<String> pointers(DeviceProfile profile) {
        return ProfileCheck.faults(profile).stream()
                .map(ProfileCheck.Fault::pointer)
                .toList();
    }
}
