package deckline.exporters.cache;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.files.Folders;
import deckline.content.game.GameFile;
import deckline.content.game.Level;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.content.replay.Replay;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.check.CheckReport;
import deckline.exporters.check.Checker;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On the starter's own game, a check with a cache must say what a check without one says. */
class CachedVerdictsTest {
    private static final Project STARTER = Starter.project();
    private static final CartBuilder FRESH = new CartBuilder(DiskCache.NONE);
    private static final AssetRef LEVEL = AssetRef.of(Level.class, "first-atom");

    @TempDir
    Path folder;

    /** As a new run of the studio would find it. */
    private CheckReport cached(Project project, Path cache) {
        return new Checker(new CartBuilder(new DiskCache(cache, "build", 64 << 20))).check(project, false);
    }

    private static Project edited(Project project, int kind, Random random) {
        Cart cart = project.get(Cart.class, "tail-call");
        AssetRef rules = GameFile.ref("tail-call", "rules.lsp");
        return switch (kind) {
            case 0 ->
                project.with(
                        LEVEL,
                        Records.with(project.get(LEVEL), "/grid/2", "#..." + "BC#".charAt(random.nextInt(3)) + "..X#"));
            case 1 -> project.with("tail-call", Records.with(cart, "/tuning/list-length", random.nextInt(1, 3)));
            case 2 -> project.with(LEVEL, Records.with(project.get(LEVEL), "/fields/payout", random.nextInt(100, 900)));
            case 3 ->
                project.with(
                        rules,
                        new GameFile(((GameFile) project.get(rules)).text().replace("(zero? (carried))", "nil")));
            case 4 -> project.without(AssetRef.of(Replay.class, "detour-win"));
            default ->
                project.with(
                        ProjectSettings.REF,
                        Records.with(project.settings(), "/device/memory/arenaObjects", random.nextInt(9000, 10000)));
        };
    }

    @Test
    void cachedAndFreshAgreeUnderRandomEditsAndDamage() throws IOException {
        Random random = new Random(86);
        List<Integer> kinds = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5));
        Collections.shuffle(kinds, random);
        CheckReport first = cached(STARTER, folder);
        Set<CheckReport> seen = new HashSet<>(Set.of(first));
        for (int kind : kinds) {
            Project project = edited(STARTER, kind, random);
            CheckReport fresh = new Checker(FRESH).check(project, false);
            assertThat(cached(project, folder)).isEqualTo(fresh);
            assertThat(cached(project, folder)).isEqualTo(fresh);
            seen.add(fresh);
        }
        assertThat(seen).hasSize(kinds.size() + 1);

        List<Path> files = Folders.list(folder);
        for (Path file : files) {
            byte[] bytes = Files.readAllBytes(file);
            switch (random.nextInt(3)) {
                case 0 -> bytes[random.nextInt(bytes.length)] ^= 1;
                case 1 -> bytes = Arrays.copyOf(bytes, random.nextInt(bytes.length));
                default -> bytes = Files.readAllBytes(files.get(random.nextInt(files.size())));
            }
            Files.write(file, bytes);
        }
        assertThat(cached(STARTER, folder)).isEqualTo(first);
        assertThat(cached(STARTER, Files.writeString(folder.resolve("in-the-way"), "")))
                .isEqualTo(first);
    }

    @Test
    void aSecondRunWorksNothingOut() throws IOException {
        cached(STARTER, folder);
        List<Path> kept = Folders.list(folder);
        assertThat(kept)
                .hasSizeGreaterThan(STARTER.all(Replay.class).size()
                        + STARTER.all(Level.class).size()
                        + 4);
        cached(STARTER, folder);
        assertThat(Folders.list(folder)).isEqualTo(kept);
    }

    private static String get(DiskCache cache, int input, String result) {
        return cache.get(
                List.of(input),
                bytes -> new String(bytes, StandardCharsets.UTF_8),
                () -> result,
                text -> Optional.of(text.getBytes(StandardCharsets.UTF_8)));
    }

    @Test
    void anotherBuildSeesNoneOfItAndTheFolderStaysBounded() throws IOException {
        DiskCache cache = new DiskCache(folder, "one", 200_000);
        get(cache, 0, "kept");
        assertThat(get(cache, 0, "again")).isEqualTo("kept");
        assertThat(get(new DiskCache(folder, "two", 200_000), 0, "again")).isEqualTo("again");
        IntStream.range(1, 100).forEach(i -> get(cache, i, "x".repeat(9000)));
        assertThat(Folders.list(folder).stream()
                        .mapToLong(file -> file.toFile().length())
                        .sum())
                .isBetween(50_000L, 200_000L);
    }
}
