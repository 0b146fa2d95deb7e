package deckline.psg.dump;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.psg.stream.RegisterStream;
import deckline.psg.stream.RegisterWrite;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DumpTest {
    private static final int FRAME = 882;

    @ParameterizedTest
    @EnumSource(names = {"VGM", "VGZ", "YM", "PSG"})
    void whatIsWrittenReadsBackFrameForFrame(AudioFormat format) {
        Dump tune = tune(1_773_400, 5000);

        Dump read = Dump.read(bytes(format, tune));

        assertThat(read.stream().samples()).isEqualTo(tune.stream().samples());
        Frames before = new Frames(tune.stream(), 0, 50);
        Frames after = new Frames(read.stream(), 0, 50);
        for (int frame = 0; frame < 5000; frame++) {
            before.advance();
            after.advance();
            assertThat(after.registers(1_773_400)).isEqualTo(before.registers(1_773_400));
            assertThat(after.struck()).isEqualTo(before.struck());
        }
        assertThat(format.loss(tune)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"VGM", "YM"})
    void tagsAndTheLoopSurvive(AudioFormat format) {
        Dump read = Dump.read(bytes(format, tune(2_000_000, 20)));

        assertThat(read.tags()).isEqualTo(new Dump.Tags("Café", "Nobody", "A test"));
        assertThat(read.loop()).hasValue(3L * FRAME);
    }

    @Test
    void psgIsRetunedToTheSpectrumsClockAndSaysSo() {
        RegisterStream.Recorder recorder = new RegisterStream.Recorder();
        recorder.write(0, 0, 200);
        Dump tune = Dump.of("", recorder.stream(2_000_000, FRAME));

        assertThat(Dump.read(bytes(AudioFormat.PSG, tune)).stream().writes()).contains(new RegisterWrite(0, 0, 177));
        assertThat(AudioFormat.PSG.loss(tune).orElseThrow()).contains("retuned");
    }

    @Test
    void aWavOpensInTheJdkWithTheRightLength() throws Exception {
        try (AudioInputStream wav = AudioSystem.getAudioInputStream(
                new ByteArrayInputStream(bytes(AudioFormat.WAV, tune(2_000_000, 50))))) {
            assertThat(wav.getFrameLength()).isEqualTo(44_100);
            assertThat(wav.getFormat().getSampleRate()).isEqualTo(44_100);
        }
    }

    @Test
    void ym3bIsInterleavedAndEndsInItsLoopFrame() {
        byte[] file = Arrays.copyOf("YM3b".getBytes(ISO_8859_1), 4 + 2 * 14 + 4);
        file[4 + 2 * 8 + 1] = 15;
        file[4 + 2 * 13] = 9;
        file[4 + 2 * 13 + 1] = (byte) 0xFF;
        file[4 + 2 * 14] = 1;

        Dump read = Dump.read(file);

        assertThat(read.stream().writes()).endsWith(new RegisterWrite(0, 13, 9), new RegisterWrite(FRAME, 8, 15));
        assertThat(read.loop()).hasValue(FRAME);
    }

    @Test
    void aPlainYm6WithNoEndMarkNamesItsEffectsAndMutesItsDrum() {
        byte[] file =
                hex("594D3621 4C654F6E41724421 00000001 00000000 0001 001E8480 0032 00000009 0000 00000002AAAA 000000"
                        + "00 11 00 60 0000 00 00 0A 05 00 0000 FF 0000");

        Dump read = Dump.read(file);

        assertThat(read.leftOut()).containsExactly("Atari timer effects (SID voice, digidrums)");
        assertThat(read.stream().writes())
                .contains(new RegisterWrite(0, 1, 1), new RegisterWrite(0, 8, 10), new RegisterWrite(0, 9, 0));
        assertThat(read.loop()).hasValue(0);
    }

    @Test
    void vgmSkipsOtherChipsAndHalvesAFlaggedClock() {
        byte[] file = vgm(4_000_000, 0x11, "5012 522233 676600 02000000 AAAA 62 A0880F A0080C 7F E000000000 66");

        Dump read = Dump.read(file);

        assertThat(read.stream().clock()).isEqualTo(2_000_000);
        assertThat(read.stream().writes()).containsExactly(new RegisterWrite(735, 8, 12));
        assertThat(read.stream().samples()).isEqualTo(751);
        assertThat(read.leftOut()).containsExactly("the second AY chip", "other sound chips");
    }

    @Test
    void psgPlaysAtItsOwnFrameRateFromVersionTen() {
        String frames = "00000000000000000000 FF 080F FF 0800";
        assertThat(Dump.read(hex("5053471A 0A64" + frames)).stream().writes())
                .containsExactly(new RegisterWrite(0, 8, 15), new RegisterWrite(FRAME / 2, 8, 0));
        assertThat(List.of("0A64", "0964", "0A00"))
                .map(header ->
                        Dump.read(hex("5053471A" + header + frames)).stream().seconds())
                .containsExactly(0.02, 0.04, 0.04);
    }

    @Test
    void psgSkipsFourFramesAtATimeAndStopsAtItsEndMark() {
        Dump read = Dump.read(hex("5053471A FF 080F 0E01 FE02 0800 FD FFFF"));

        assertThat(read.stream().writes())
                .containsExactly(new RegisterWrite(0, 8, 15), new RegisterWrite(8 * FRAME, 8, 0));
        assertThat(read.stream().samples()).isEqualTo(9 * FRAME);
    }

    @Test
    void lh5CopiesFromEarlierOutput() {
        // Two tokens: the literal 'A', then a copy of 3 from distance 1. Their lengths are coded with T = {2, 3}.
        String bits = "0000000000000010" + "00100" + "000" + "000" + "001" + "00" + "001" + "100000001" + "0"
                + "000101101" + "1" + "0" + "010101010" + "1" + "0000" + "0000" + "0" + "1";
        byte[] packed = new byte[(bits.length() + 7) / 8];
        for (int i = 0; i < bits.length(); i++) {
            packed[i / 8] |= (byte) ((bits.charAt(i) - '0') << (7 - i % 8));
        }

        assertThat(new String(new Lh5(packed, 0).inflate(4), ISO_8859_1)).isEqualTo("AAAA");
    }

    @ParameterizedTest
    @EnumSource(names = {"VGM", "VGZ", "YM"})
    void aCutFileIsRefusedAsTruncated(AudioFormat format) {
        byte[] file = bytes(format, tune(2_000_000, 200));

        refuses(Arrays.copyOf(file, file.length / 2), "truncated");
    }

    @Test
    void whatCannotBePlayedIsRefusedWithItsReason() {
        refuses(vgm(0, 1, "5012 62 66"), "no AY or YM chip");
        refuses(vgm(2_000_000, 1, "61FFFF".repeat(2500) + "66"), "more than one hour");
        refuses("YM2!".getBytes(ISO_8859_1), "drum samples");
        refuses("RIFF".getBytes(ISO_8859_1), "not a YM, VGM, VGZ or PSG");
        refuses(new byte[0], "empty");
    }

    @Test
    void anArchivePastTheLimitIsRefused() {
        byte[] lha = bytes(AudioFormat.YM, tune(2_000_000, 10));
        lha[14] = 0x7F;

        refuses(lha, "more than 64 MiB");
        refuses(VgmWriter.gzip(new byte[Dump.MAX_BYTES + 1]), "more than 64 MiB");
    }

    @Test
    void mutatedFilesGiveATuneOrARefusal() {
        Dump tune = tune(2_000_000, 30);
        List<byte[]> seeds = List.of(
                bytes(AudioFormat.YM, tune),
                FrameWriter.ym(tune),
                bytes(AudioFormat.VGM, tune),
                bytes(AudioFormat.VGZ, tune),
                bytes(AudioFormat.PSG, tune));
        Random random = new Random(86);
        int read = 0;
        int refused = 0;
        for (int round = 0; round < 10_000; round++) {
            byte[] seed = seeds.get(round % seeds.size());
            byte[] file = Arrays.copyOf(seed, random.nextInt(8) == 0 ? 1 + random.nextInt(seed.length) : seed.length);
            for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
                file[random.nextInt(random.nextBoolean() ? Math.min(130, file.length) : file.length)] =
                        (byte) random.nextInt(256);
            }
            try {
                assertThat(Dump.read(file).stream().samples()).isBetween(1L, RegisterStream.MAX_SAMPLES);
                read++;
            } catch (BadDumpException e) {
                refused++;
            }
        }
        assertThat(List.of(read, refused)).allMatch(count -> count > 1000);
    }

    private static void refuses(byte[] file, String reason) {
        assertThatThrownBy(() -> Dump.read(file))
                .isInstanceOf(BadDumpException.class)
                .hasMessageContaining(reason);
    }

    private static Dump tune(int clock, int frames) {
        Random random = new Random(4);
        RegisterStream.Recorder recorder = new RegisterStream.Recorder();
        for (int write = 0; write < 3 * frames; write++) {
            recorder.write((long) (write / 3) * FRAME, random.nextInt(14), random.nextInt(256));
        }
        return new Dump(
                "",
                false,
                new Dump.Tags("Café", "Nobody", "A test"),
                recorder.stream(clock, (long) frames * FRAME),
                OptionalLong.of(3L * FRAME),
                List.of());
    }

    private static byte[] vgm(int clock, int flags, String commands) {
        byte[] data = hex(commands);
        ByteBuffer file = ByteBuffer.allocate(0x80 + data.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put("Vgm ".getBytes(ISO_8859_1))
                .putInt(file.capacity() - 4)
                .putInt(0x151)
                .putInt(0x34, 0x4C);
        return file.putInt(0x74, clock)
                .put(0x78, (byte) 0x10)
                .put(0x79, (byte) flags)
                .put(0x80, data)
                .array();
    }

    private static byte[] hex(String text) {
        return HexFormat.of().parseHex(text.replace(" ", ""));
    }

    private static byte[] bytes(AudioFormat format, Dump dump) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThatNoException().isThrownBy(() -> format.write(dump, out));
        return out.toByteArray();
    }
}
