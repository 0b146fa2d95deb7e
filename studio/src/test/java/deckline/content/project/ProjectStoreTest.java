package deckline.content.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.content.json.BadInputException;
import deckline.content.json.JsonText;
import deckline.content.json.Records;
import deckline.games.icebreaker.chain.Chain;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectStoreTest {
    private static final Project STARTER = Starter.project();
    private static final AssetRef CHAIN = AssetRef.of(Chain.class, "first-lesson");
    private static final AssetRef CART = AssetRef.of(Cart.class, "ice-breaker");

    private Path folder;

    @BeforeEach
    void create(@TempDir Path temporary) {
        folder = temporary.resolve("my project");
        ProjectStore.create(folder, STARTER);
    }

    private void replace(AssetRef ref, String from, String to) throws IOException {
        Path file = folder.resolve(ref.path());
        Files.writeString(file, Files.readString(file).replace(from, to));
    }

    private List<String> problems() {
        return ProjectStore.open(folder).withLines(Validation.of(ProjectStore.load(folder))).stream()
                .filter(Problem::isError)
                .map(Problem::toString)
                .toList();
    }

    @Test
    void theStarterComesBackWholeAndHasNoProblems() {
        assertThat(ProjectStore.load(folder)).isEqualTo(STARTER);
        assertThat(Validation.of(STARTER)).isEmpty();
    }

    @Test
    void everyFileLinksToASchemaThatIsThere() throws IOException {
        for (Path file : ProjectStore.open(folder).list().values().stream()
                .filter(path -> path.toString().endsWith(".json"))
                .toList()) {
            assertThat(file.resolveSibling(JsonText.parse(Files.readString(file))
                            .get("$schema")
                            .asText()))
                    .exists();
        }
    }

    @Test
    void oneBrokenFileLeavesTheRestOpenAndBlocksOnlyItsCart() throws IOException {
        replace(CHAIN, "\"threat\"", "\"thraet\"");
        Project project = ProjectStore.load(folder);
        assertThat(project.assets()).hasSize(STARTER.assets().size() - 1);
        assertThat(problems())
                .first()
                .isEqualTo("chains/first-lesson.chain.json:6: unknown field \"thraet\"; did you mean \"threat\"?");
        assertThat(Validation.blocking(project, CART)).isNotEmpty();
        assertThat(Validation.blocking(project, CART.withId("takezo"))).isEmpty();
    }

    @Test
    void aMissingAssetIsReportedAtTheLineThatNamesIt() throws IOException {
        replace(CART, "first-lesson", "frist-lesson");
        assertThat(problems())
                .contains(
                        "carts/ice-breaker.cart.json:11: there is no chain \"frist-lesson\" in chains/; did you mean \"first-lesson\"?");
    }

    @Test
    void aCharacterThatTheDeckLacksIsReportedAtItsField() throws IOException {
        replace(CHAIN, "First Lesson", "First 課");
        assertThat(problems())
                .singleElement()
                .asString()
                .startsWith("chains/first-lesson.chain.json:4: the deck cannot show 課 (U+8AB2)");
    }

    @Test
    void mergeConflictMarkersAreNamed() throws IOException {
        replace(
                CHAIN,
                "  \"threat\": 1,\n",
                "<<<<<<< HEAD\n  \"threat\": 1,\n=======\n  \"threat\": 2,\n>>>>>>> other\n");
        assertThat(problems())
                .first()
                .asString()
                .startsWith("chains/first-lesson.chain.json:6: merge conflict markers");
    }

    @Test
    void aNewerFormatIsNamedBeforeItsUnknownFields() throws IOException {
        replace(CHAIN, "\"format\": 1", "\"novelty\": 1, \"format\": 2");
        assertThat(problems()).first().asString().contains(":3: format 2 is newer than this studio");
    }

    @Test
    void refusesFilesThatAreTooLargeOrNotUtf8() throws IOException {
        Files.write(folder.resolve("chains/huge.chain.json"), new byte[AssetText.MAX_BYTES + 1]);
        Files.writeString(folder.resolve("chains/latin.chain.json"), "{\"name\": \"é\"}", StandardCharsets.ISO_8859_1);
        assertThat(problems())
                .containsExactly(
                        "chains/huge.chain.json: the file is larger than 4 MiB, the limit for an asset",
                        "chains/latin.chain.json: it is not UTF-8 text; save it as UTF-8");
    }

    @Test
    void refusesAProjectOfTooManyAssets() throws IOException {
        for (int i = 0; i < Project.MAX_ASSETS; i++) {
            Files.createFile(folder.resolve("chains/" + i + ".chain.json"));
        }
        assertThatThrownBy(() -> ProjectStore.load(folder)).hasMessageContaining("the limit for a project is 5000");
    }

    @Test
    void noIdLeadsOutsideTheFolder() throws IOException {
        Files.copy(folder.resolve(CHAIN.path()), folder.resolveSibling("outside.chain.json"));
        replace(CART, "first-lesson", "../../outside");
        assertThat(problems()).anyMatch(problem -> problem.contains("there is no chain \"../../outside\""));
        assertThatThrownBy(
                        () -> ProjectStore.open(folder).write(Map.of(CHAIN.withId("../../outside"), Optional.empty())))
                .isInstanceOf(BadInputException.class);
        assertThat(folder.resolveSibling("outside.chain.json")).exists();
    }

    @Test
    void aMisnamedFileIsPointedOut() throws IOException {
        Files.copy(folder.resolve(CHAIN.path()), folder.resolve("chains/harbour.json"));
        Files.createFile(folder.resolve("chains/._kraken.chain.json"));
        assertThat(problems()).isEmpty();
        assertThat(ProjectStore.open(folder).strays())
                .singleElement()
                .hasToString(
                        "chains/harbour.json: warning: this file is not read; the name of a chain ends in .chain.json, and it lies in chains/ itself");
    }

    @Test
    void aNewProjectNeverOverwritesAnything() {
        assertThatThrownBy(() -> Starter.copyTo(folder)).hasMessageContaining("is not empty");
    }

    @Test
    void onlyTheProfilesOverridesAreWritten() {
        ProjectSettings settings = Records.with(STARTER.settings(), "/device/sound/clockHz", 1_000_000);
        String text = AssetText.write(settings);
        assertThat(text).contains("\"sound\": { \"clockHz\": 1000000 }").doesNotContain("arenaObjects");
        assertThat(AssetText.read(ProjectSettings.REF.kind(), text)).isEqualTo(settings);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE"})
    void readsAndWritesAlikeInAnyLocale(String tag) {
        Locale usual = Locale.getDefault();
        Map<AssetRef, String> texts = new HashMap<>();
        STARTER.assets().forEach((ref, asset) -> texts.put(ref, AssetText.write(asset)));
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            texts.forEach((ref, text) -> assertThat(
                            AssetText.write(AssetText.read(ref.kind(), text.replace("\"finance\"", "\"FINANCE\""))))
                    .isEqualTo(text));
        } finally {
            Locale.setDefault(usual);
        }
    }
}
