package deckline.games.icebreaker.cart;

import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.game.Figures;
import deckline.content.game.Row;
import deckline.engine.display.CodePage;
import deckline.engine.form.Form;
import deckline.exporters.tuning.TuningPart;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainSystem;
import deckline.games.icebreaker.chain.ContractKind;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.games.icebreaker.chain.Supply;
import deckline.games.icebreaker.chain.Zone;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The one declaration of a chain's blob. It packs chains, and gives the Lisp a constant for each place. A value that
 * breaks a rule is forced into range, so that the preview still runs while the problem list names it.
 */
final class ChainData {
    private static final int NO_LIMIT = 255;

    private final Figures game;
    private final Map<String, Form> constants = new HashMap<>();

    /** Lays the parts of a record end to end, and names where each starts. */
    private final class Places {
        private final String prefix;
        private int size;

        Places(String prefix) {
            this.prefix = prefix;
        }

        int add(String name, int bytes) {
            size += bytes;
            return define(prefix + "-" + name, size - bytes);
        }
    }

    private final Places zone = new Places("ZONE");
    private final int ice = zone.add("CLASS", 1);
    private final int threshold = zone.add("THRESHOLD", 1);
    private final int cadence = zone.add("CADENCE", 1);
    private final int firstSweep = zone.add("FIRST-SWEEP", 1);
    private final int watch = zone.add("WATCH", 1);
    private final int cuts = zone.add("CUTS", 1);

    private final Places system = new Places("SYSTEM");
    private final int zoneCount = system.add("LENGTH", 1);
    private final int zones =
            system.add("ZONES", define("MOST-ZONES", ChainSystem.MOST_ZONES) * define("ZONE-SIZE", zone.size));

    private final Places header = new Places("CHAIN");
    private final int kind = header.add("KIND", 1);
    private final int threat = header.add("THREAT", 1);
    private final int payout = header.add("PAYOUT", 2);
    /** Keeps a saved run from resuming under other rules. */
    private final int fingerprint = header.add("FINGERPRINT", 2);

    private final int textsAt = header.add("TEXTS", 2);
    private final int systemCount = header.add("LENGTH", 1);
    private final int systems =
            header.add("SYSTEMS", define("MOST-SYSTEMS", Chain.MOST_SYSTEMS) * define("SYSTEM-SIZE", system.size));
    private final int given;
    private final int limits;

    /** The changes to the tuning follow the header, and then the texts, each after its length. */
    private final int nameText = define("NAME-TEXT", 0);

    private final int briefingText = define("BRIEFING-TEXT", 1);
    private final int systemTexts = define("SYSTEM-TEXTS", 2);

    ChainData(Game game) {
        this.game = game.figures();
        int breakers = this.game.rows(IceBreaker.BREAKERS).size();
        given = header.add("GIVEN", breakers);
        limits = header.add("LIMITS", breakers);
        header.add("TUNING", 0);
        define("NO-LIMIT", NO_LIMIT);
        constants.put(
                "KIND-NAME-TEXTS",
                Form.list(Stream.of(ContractKind.values())
                        .<Form>map(each -> Form.str(each.name()))
                        .toList()));
        constants.put(
                "KIND-KEY-TEXTS",
                Form.list(Stream.of(ContractKind.values())
                        .<Form>map(each -> Form.str(each.name().toLowerCase(Locale.ROOT)))
                        .toList()));
    }

    private int define(String name, int value) {
        constants.put(name, Form.num(value));
        return value;
    }

    Map<String, Form> constants() {
        return Map.copyOf(constants);
    }

    byte[] pack(Chain chain, Tuning tuning) {
        List<ChainSystem> kept = firstOf(chain.systems(), Chain.MOST_SYSTEMS, ChainSystem.named(""));
        byte[] changes = TuningPart.changes(tuning, chain.tuning());
        ByteBuffer bytes = ByteBuffer.allocate(header.size).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put(kind, (byte) chain.kind().ordinal());
        bytes.put(threat, (byte) clamp(chain.threat(), 1, Chain.HIGHEST_THREAT));
        bytes.putShort(payout, (short) clamp(chain.payout(), 0, 0xFFFF));
        bytes.putShort(textsAt, (short) (header.size + changes.length));
        bytes.put(systemCount, (byte) kept.size());
        for (int i = 0; i < kept.size(); i++) {
            pack(kept.get(i), bytes, systems + i * system.size);
        }
        for (Row breaker : game.rows(IceBreaker.BREAKERS)) {
            Supply supply = chain.supply(breaker.key());
            Integer limit = supply.limit();
            bytes.put(given + breaker.number(), (byte) clamp(supply.given(), 0, Supply.MOST));
            bytes.put(limits + breaker.number(), (byte) (limit == null ? NO_LIMIT : clamp(limit, 0, Supply.MOST)));
        }
        CRC32 print = new CRC32();
        List.of(bytes.array(), changes, TuningPart.bytes(tuning)).forEach(print::update);
        bytes.putShort(fingerprint, (short) print.getValue());

        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(bytes.array());
        out.writeBytes(changes);
        List<String> texts = new ArrayList<>();
        texts.add(nameText, chain.name());
        texts.add(briefingText, chain.briefing());
        texts.addAll(systemTexts, kept.stream().map(ChainSystem::name).toList());
        texts.forEach(text -> writeText(text, out));
        return out.toByteArray();
    }

    private void pack(ChainSystem from, ByteBuffer bytes, int start) {
        List<Zone> ring = firstOf(from.zones(), ChainSystem.MOST_ZONES, Zone.of(""));
        bytes.put(start + zoneCount, (byte) ring.size());
        for (int i = 0; i < ring.size(); i++) {
            Zone unit = ring.get(i);
            int at = start + zones + i * zone.size;
            Integer watched = unit.watch();
            bytes.put(
                    at + ice,
                    game.row(IceBreaker.CLASSES, unit.ice())
                            .map(Row::number)
                            .orElse(0)
                            .byteValue());
            bytes.put(at + threshold, optional(unit.threshold(), 99));
            bytes.put(at + cadence, optional(unit.cadence(), 99));
            bytes.put(at + firstSweep, optional(unit.firstSweep(), 99));
            bytes.put(at + watch, (byte) (watched == null || watched < 0 || watched >= ring.size() ? 0 : watched + 1));
            bytes.put(at + cuts, optional(unit.cuts(), Zone.MOST_CUTS));
        }
    }

    private static <T> List<T> firstOf(List<T> items, int most, T standIn) {
        return items.isEmpty() ? List.of(standIn) : items.subList(0, Math.min(most, items.size()));
    }

    private static byte optional(@Nullable Integer value, int max) {
        return (byte) (value == null ? 0 : clamp(value, 1, max));
    }

    private static void writeText(String text, ByteArrayOutputStream out) {
        byte[] codes = CodePage.encodeParagraphs(text).getBytes(StandardCharsets.ISO_8859_1);
        int length = Math.min(codes.length, Chain.LONGEST_TEXT);
        out.write(length);
        out.write(codes, 0, length);
    }

    private static int clamp(int value, int min, int max) {
        return Math.max(min, Math.min(max, value));
    }
}
