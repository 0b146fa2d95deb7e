package deckline.engine.container;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.engine.profile.Checksum;
import deckline.engine.profile.DeviceProfile.Cartridge;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ContainerTest {
    private static final String SOURCE = "(cell-print 0 1 1 0 \"\u00A5\")";

    private final byte[] file = Container.write(0xF0000001L, "TEST", SOURCE, Cartridge.DEFAULT);

    @Test
    void theHeaderHasThePublishedLayout() {
        assertThat(HexFormat.of().formatHex(file, 0, 0x48))
                .isEqualTo("4b4e3836" + "02000000" + "010000f0" + "54455354" + "00".repeat(28) + "00010001" + "50000000"
                        + "18000000" + "00".repeat(16));
        assertThat(new String(file, 80, file.length - 80, ISO_8859_1)).isEqualTo(SOURCE);
        ByteBuffer zeroed = ByteBuffer.wrap(file.clone()).order(ByteOrder.LITTLE_ENDIAN);
        int stored = zeroed.getInt(0x48);
        CRC32 crc = new CRC32();
        crc.update(zeroed.putInt(0x48, 0).array());
        assertThat(stored).isEqualTo((int) crc.getValue());
    }

    @ParameterizedTest
    @EnumSource(Checksum.class)
    void eachCoverageIsRecognisedAndWarnedOfIfItIsNotTheProfiles(Checksum rule) {
        Container cart = Container.read("a.kn86", Container.write(7, "X", SOURCE, new Cartridge(rule, true, "a", "")));
        assertThat(cart.source()).isEqualTo(SOURCE);
        assertThat(cart.terminated()).isTrue();
        assertThat(cart.verify(rule, false)).isEmpty();
        assertThat(cart.verify(Checksum.FILE_ZEROED, false).isPresent()).isEqualTo(rule != Checksum.FILE_ZEROED);
    }

    @Test
    void aCorruptCartIsRefusedUnlessTheUserInsists() {
        file[85] ^= 1;
        Container cart = Container.read("a.kn86", file);
        assertThatThrownBy(() -> cart.verify(Checksum.FILE_ZEROED, false))
                .hasMessageContainingAll("a.kn86", "0x48", "corrupt");
        assertThat(cart.verify(Checksum.FILE_ZEROED, true)).isPresent();
    }

    @Test
    void aCartForANewerRuntimeIsRefused() {
        file[0x2D] = 2;
        assertThatThrownBy(() -> Container.read("a.kn86", file).verify(Checksum.FILE_ZEROED, false))
                .hasMessageContaining("API version 0x0200");
    }

    @Test
    void everyTruncationIsNamedAsOne() {
        for (int length = 0; length < file.length; length++) {
            byte[] cut = Arrays.copyOf(file, length);
            assertThatThrownBy(() -> Container.read("a.kn86", cut))
                    .hasMessageContainingAll("a.kn86", "at byte", "truncated");
        }
    }

    @Test
    void aFilePastTheLimitIsRefused() {
        assertThatThrownBy(() -> Container.read("a.kn86", Arrays.copyOf(file, Container.MAX_BYTES + 1)))
                .hasMessageContaining("16 MiB");
    }

    @Test
    void everyMutationIsRefusedClearly() {
        Random random = new Random(86);
        for (int trial = 0; trial < 5000; trial++) {
            byte[] mutant =
                    Arrays.copyOf(file, random.nextBoolean() ? file.length : 1 + random.nextInt(2 * file.length));
            for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
                mutant[random.nextInt(mutant.length)] = (byte) (random.nextBoolean() ? 0xFF : random.nextInt());
            }
            if (!Arrays.equals(mutant, file)) {
                assertThatThrownBy(() -> Container.read("a.kn86", mutant).verify(Checksum.FILE_ZEROED, false))
                        .isInstanceOf(BadCartException.class)
                        .hasMessageStartingWith("a.kn86: ");
            }
        }
    }
}
