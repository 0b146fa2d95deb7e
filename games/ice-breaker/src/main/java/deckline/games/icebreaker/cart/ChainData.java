package deckline.games.icebreaker.cart;

import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.game.TuningTable;
import deckline.engine.display.CodePage;
import deckline.exporters.tuning.TuningPart;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainSystem;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.games.icebreaker.chain.IceBreakerTuning;
import deckline.games.icebreaker.chain.IceClass;
import deckline.games.icebreaker.chain.Zone;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Packs chains and tuning into the blobs that {@code rules/state.lsp} and {@code play/session.lsp} describe. A value
 * that breaks a rule is forced into range, so that the preview still runs while the problem list names it.
 */
public final class ChainData {
    private static final int ZONE_BYTES = 5;
    private static final int SYSTEM_BYTES = 1 + ChainSystem.MOST_ZONES * ZONE_BYTES;
    private static final int HEADER_BYTES = 5;

    private ChainData() {}

    public static byte[] tuning(Cart cart) {
        return TuningPart.bytes(Tuning.of(Game.stock(IceBreaker.ID), cart));
    }

    public static byte[] grain(Cart cart) {
        TuningTable table = IceBreakerTuning.GRAIN;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (String breaker : table.rows()) {
            for (String ice : table.columns()) {
                out.write(Math.max(0, table.choices().indexOf(cart.tuned(table, breaker, ice))));
            }
        }
        return out.toByteArray();
    }

    /** The part of a chain that the rules read. */
    public static byte[] layout(Chain chain) {
        List<ChainSystem> systems = systems(chain);
        int payout = clamp(chain.payout(), 0, 0xFFFF);
        byte[] bytes = new byte[HEADER_BYTES + Chain.MOST_SYSTEMS * SYSTEM_BYTES];
        bytes[0] = (byte) chain.kind().ordinal();
        bytes[1] = (byte) clamp(chain.threat(), 1, Chain.HIGHEST_THREAT);
        bytes[2] = (byte) payout;
        bytes[3] = (byte) (payout >> 8);
        bytes[4] = (byte) systems.size();
        for (int i = 0; i < systems.size(); i++) {
            pack(systems.get(i), bytes, HEADER_BYTES + i * SYSTEM_BYTES);
        }
        return bytes;
    }

    /** The layout, a fingerprint that keeps a saved run from resuming under other rules, and the texts. */
    static byte[] mission(Chain chain, byte[] tuning, byte[] grain) {
        byte[] layout = layout(chain);
        CRC32 fingerprint = new CRC32();
        List.of(layout, tuning, grain).forEach(fingerprint::update);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(layout);
        out.write((int) fingerprint.getValue());
        out.write((int) fingerprint.getValue() >> 8);
        writeText(chain.name(), out);
        writeText(chain.briefing(), out);
        systems(chain).forEach(system -> writeText(system.name(), out));
        return out.toByteArray();
    }

    private static List<ChainSystem> systems(Chain chain) {
        return firstOf(chain.systems(), Chain.MOST_SYSTEMS, ChainSystem.named(""));
    }

    private static void pack(ChainSystem system, byte[] bytes, int start) {
        List<Zone> zones = firstOf(system.zones(), ChainSystem.MOST_ZONES, Zone.of(IceClass.JUNK));
        int at = start;
        bytes[at++] = (byte) zones.size();
        for (Zone zone : zones) {
            Integer watch = zone.watch();
            bytes[at++] = (byte) zone.ice().ordinal();
            bytes[at++] = optional(zone.threshold());
            bytes[at++] = optional(zone.cadence());
            bytes[at++] = optional(zone.firstSweep());
            bytes[at++] = (byte) (watch == null || watch < 0 || watch >= zones.size() ? 0 : watch + 1);
        }
    }

    private static <T> List<T> firstOf(List<T> items, int most, T standIn) {
        return items.isEmpty() ? List.of(standIn) : items.subList(0, Math.min(most, items.size()));
    }

    private static byte optional(@Nullable Integer value) {
        return (byte) (value == null ? 0 : clamp(value, 1, 99));
    }

    private static void writeText(String text, ByteArrayOutputStream out) {
        byte[] codes = CodePage.encode(text).getBytes(StandardCharsets.ISO_8859_1);
        int length = Math.min(codes.length, Chain.LONGEST_TEXT);
        out.write(length);
        out.write(codes, 0, length);
    }

    private static int clamp(int value, int min, int max) {
        return Math.max(min, Math.min(max, value));
    }
}
