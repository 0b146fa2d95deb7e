package deckline.exporters.firmware;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.json.Records;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.profile.FirmwareCalls;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class HardwareManualTest {
    @Test
    void theManualListsEveryStandInAndEveryCall() throws IOException {
        List<String> fields = Records.fields(DeviceProfile.class).stream()
                .flatMap(group ->
                        Records.fields(group.type()).stream().map(field -> "`" + group.key() + "." + field.key() + "`"))
                .toList();
        assertThat(Files.readString(Path.of("../docs/hardware.md")))
                .contains(fields)
                .contains(FirmwareCalls.ALL);
    }
}
