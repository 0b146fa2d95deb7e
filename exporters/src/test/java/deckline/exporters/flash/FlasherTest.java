package deckline.exporters.flash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.files.Folders;
import deckline.content.json.BadInputException;
import deckline.engine.container.Container;
import deckline.engine.profile.DeviceProfile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import oshi.util.FileSystemUtil;

class FlasherTest {
    private static final DeviceProfile.Cartridge RULES = DeviceProfile.Cartridge.DEFAULT;
    private static final byte[] OLD = Container.write(0xA1, "OLD", "(old)".repeat(2000), RULES);
    private static final byte[] NEW = Container.write(0xB2, "NEW", "(new)".repeat(3000), RULES);

    @TempDir
    Path temporary;

    private final Flasher flasher = new Flasher(RULES, new MountedCard());
    private Path card;

    @BeforeEach
    void insertCard() throws IOException {
        card = Files.createTempDirectory(temporary, "card");
        Files.write(card.resolve("old.kn86"), OLD);
        Files.writeString(Files.createDirectory(card.resolve("save")).resolve("000000A1.sav"), "progress");
    }

    private FlashPlan plan(Flasher with, String name, byte[] bytes) {
        return with.plan(with.look(card), Path.of(name), bytes, false);
    }

    private void flash(Flasher with, String name, byte[] bytes) {
        with.flash(plan(with, name, bytes), (step, share) -> {});
    }

    private List<String> names() throws IOException {
        return Folders.list(card).stream().map(Folders::name).toList();
    }

    @Test
    void replacesTheCartKeepsABackupAndRestoresIt() throws IOException {
        FlashPlan plan = plan(flasher, "new.kn86", NEW);
        assertThat(plan.question()).isEqualTo("Replace old.kn86 (cart id 0x000000A1, OLD, 10.1 kB) with new.kn86?");
        assertThat(plan.warnings()).singleElement().asString().contains("(000000A1.sav) will no longer apply");
        flasher.flash(plan, (step, share) -> {});
        assertThat(names()).containsExactly("new.kn86", "old.kn86.1.bak", "save");
        assertThat(card.resolve("new.kn86")).hasBinaryContent(NEW);

        flasher.flash(flasher.planRestore(flasher.look(card)), (step, share) -> {});
        assertThat(card.resolve("old.kn86")).hasBinaryContent(OLD);
        assertThat(card.resolve("new.kn86.2.bak")).hasBinaryContent(NEW);
        assertThat(card.resolve("new.kn86")).doesNotExist();
    }

    @Test
    void flashingOneCartOftenNeverPushesOutAnothersBackup() throws IOException {
        for (int take = 0; take < 6; take++) {
            flash(flasher, "new.kn86", Container.write(0xB2, "", "take" + take, RULES));
        }
        assertThat(names())
                .containsExactly(
                        "new.kn86", "new.kn86.4.bak", "new.kn86.5.bak", "new.kn86.6.bak", "old.kn86.1.bak", "save");
    }

    enum Fault {
        DISK_FULL,
        WRITE_ERROR,
        WRONG_BYTES,
        KILLED
    }

    /** Fails at one operation. A killed process, or a pulled card, does nothing more. */
    private static final class Faulty extends MountedCard {
        private final Fault fault;
        private int countdown;

        Faulty(Fault fault, int operation) {
            this.fault = fault;
            countdown = operation;
        }

        private boolean strikes() {
            return --countdown == 0 || (countdown < 0 && fault == Fault.KILLED);
        }

        private void fail() throws IOException {
            if (fault != Fault.WRONG_BYTES) {
                throw new IOException(fault == Fault.DISK_FULL ? "No space left on device" : "Input/output error");
            }
        }

        private void step() throws IOException {
            if (strikes()) {
                fail();
            }
        }

        @Override
        public void write(Path file, byte[] bytes) throws IOException {
            if (!strikes()) {
                super.write(file, bytes);
                return;
            }
            super.write(
                    file,
                    Arrays.copyOf(
                            Arrays.copyOf(bytes, bytes.length / 2),
                            fault == Fault.WRONG_BYTES ? bytes.length : bytes.length / 2));
            fail();
        }

        @Override
        public byte[] readBack(Path file) throws IOException {
            if (strikes()) {
                fail();
                return new byte[1];
            }
            return super.readBack(file);
        }

        @Override
        public void rename(Path from, Path to) throws IOException {
            step();
            super.rename(from, to);
        }

        @Override
        public void delete(Path file) throws IOException {
            step();
            super.delete(file);
        }
    }

    @ParameterizedTest
    @EnumSource(Fault.class)
    void aFaultAtAnyStepLeavesOneWholeCartAndTheSaves(Fault fault) throws IOException {
        int failures = 0;
        for (String name : List.of("old.kn86", "new.kn86")) {
            Faulty files;
            int operation = 0;
            do {
                insertCard();
                files = new Faulty(fault, ++operation);
                boolean saidOld = false;
                try {
                    flash(new Flasher(RULES, files), name, NEW);
                } catch (BadInputException e) {
                    saidOld = e.getMessage().contains("The old cart is still on the card");
                    failures++;
                }
                List<CardCart> carts = flasher.look(card).carts();
                assertThat(carts).hasSize(1);
                assertThat(carts.get(0).file()).hasBinaryContent(saidOld ? OLD : NEW);
                assertThat(card.resolve("save/000000A1.sav")).hasContent("progress");

                flash(flasher, name, NEW);
                assertThat(card.resolve(name)).hasBinaryContent(NEW);
                assertThat(card.resolve("old.kn86.1.bak")).hasBinaryContent(OLD);
                assertThat(names()).noneMatch(file -> file.endsWith(".tmp"));
            } while (files.countdown <= 0);
        }
        assertThat(failures).isGreaterThanOrEqualTo(8);
    }

    @Test
    void refusesAFullCardBeforeWriting() {
        Flasher cramped = new Flasher(RULES, new MountedCard() {
            @Override
            public long freeBytes(Path folder) {
                return 20_000;
            }
        });
        assertThatThrownBy(() -> plan(cramped, "new.kn86", NEW))
                .hasMessageContaining("is too full")
                .hasMessageContaining("20.0 kB is free");
    }

    @Test
    void refusesACardThatWasSwappedOrPulledAfterItWasConfirmed() throws IOException {
        FlashPlan plan = plan(flasher, "new.kn86", NEW);
        Files.move(card.resolve("old.kn86"), card.resolve("other.kn86"));
        assertThatThrownBy(() -> flasher.flash(plan, (step, share) -> {}))
                .hasMessageContaining("has changed since it was read");
        Folders.delete(card);
        assertThatThrownBy(() -> flasher.flash(plan, (step, share) -> {})).hasMessageContaining("is the card inserted");
        assertThat(card).doesNotExist();
    }

    @Test
    void refusesATruncatedOrCorruptCart() {
        byte[] corrupt = NEW.clone();
        corrupt[100] ^= 1;
        assertThatThrownBy(() -> plan(flasher, "new.kn86", corrupt)).hasMessageContaining("new.kn86: at byte 0x48");
        assertThatThrownBy(() -> plan(flasher, "new.kn86", Arrays.copyOf(NEW, 500)))
                .hasMessageContaining("truncated");
    }

    @Test
    void refusesWhatIsNotACartridge() throws IOException {
        assertThatThrownBy(() -> flasher.look(card.resolve("old.kn86"))).hasMessageContaining("never a device");
        assertThatThrownBy(() -> flasher.look(card.resolve("save"))).hasMessageContaining("folder of saves");
        Files.createFile(card.resolve("cmdline.txt"));
        assertThatThrownBy(() -> flasher.look(card)).hasMessageContaining("system volume");
    }

    @Test
    void followsTheProfilesFileNameAndFolder() {
        Flasher profiled = new Flasher(
                new DeviceProfile.Cartridge(RULES.checksum(), false, "CART.BIN", "game"), new MountedCard());
        flash(profiled, "old.kn86", OLD);
        flash(profiled, "new.kn86", NEW);
        assertThat(card.resolve("game/CART.BIN")).hasBinaryContent(NEW);
        assertThat(card.resolve("game/CART.BIN.1.bak")).hasBinaryContent(OLD);
    }

    @ParameterizedTest
    @CsvSource({
        "/run/media/ada/KN86,exfat,false,true",
        "/media/ada/CARD,ext4,false,true",
        "/mnt/card,vfat,false,true",
        "/Volumes/NO NAME,msdos,false,true",
        "E:\\,NTFS,true,true",
        "/boot/efi,vfat,false,false",
        "/,ext4,false,false",
        "/home,ext4,false,false",
        "/System/Volumes/Data,apfs,false,false",
        "C:\\,NTFS,false,false"
    })
    void tellsCardsFromOtherVolumes(String mount, String format, boolean saidToBe, boolean removable) {
        assertThat(Volume.isRemovable(mount, format, saidToBe)).isEqualTo(removable);
    }

    @Test
    void everyVersionOnTheCardIsKeptThroughLaterFlashes() throws IOException {
        for (int version = 1; version <= 5; version++) {
            Files.write(card.resolve("v" + version + ".kn86"), Container.write(0xB2, "", "v" + version, RULES));
        }
        List<Path> kept = flasher.flash(plan(flasher, "new.kn86", NEW), (step, share) -> {});
        flash(flasher, "new.kn86", Container.write(0xB2, "", "later", RULES));
        assertThat(kept).hasSize(6).allMatch(Files::exists);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theSystemsListOfVolumesIncludesRunMedia() {
        Volume.removable();
        assertThat(List.of("/run/media/ada/KN86", "/run/user/1000"))
                .map(mount -> FileSystemUtil.isFileStoreExcluded(
                        mount,
                        "/dev/sdb1",
                        FileSystemUtil.loadAndParseFileSystemConfig("oshi.os.linux.filesystem.path.includes"),
                        FileSystemUtil.loadAndParseFileSystemConfig("oshi.os.linux.filesystem.path.excludes"),
                        List.of(),
                        List.of()))
                .containsExactly(false, true);
    }
}
