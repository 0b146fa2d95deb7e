package deckline.studio;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayersTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("deckline");

    private static final String[] WINDOWS = {
        "deckline.preview..",
        "deckline.editors..",
        "deckline.studio.window..",
        "deckline.games.*.editor..",
        "deckline.games.*.answers..",
        "deckline.games.*.trials.."
    };

    /** Each module, and those that it may use. It may also use whatever they may. */
    private static final Map<String, List<String>> BELOW = Map.of(
            "psg", List.of(),
            "engine", List.of("psg"),
            "linker", List.of("engine"),
            "content", List.of("engine"),
            "player", List.of("engine"),
            "exporters", List.of("content", "linker", "player"),
            "preview", List.of("engine"),
            "editors", List.of("exporters", "preview"),
            "games", List.of("editors"),
            "studio", List.of("editors"));

    private static Stream<String> usable(String module) {
        return Stream.concat(Stream.of(module), BELOW.get(module).stream().flatMap(LayersTest::usable));
    }

    @Test
    void eachModuleUsesOnlyThoseBelowIt() {
        BELOW.keySet()
                .forEach(module -> noClasses()
                        .that()
                        .resideInAPackage("deckline." + module + "..")
                        .should()
                        .dependOnClassesThat(resideInAPackage("deckline..")
                                .and(resideOutsideOfPackages(usable(module)
                                        .map(name -> "deckline." + name + "..")
                                        .toArray(String[]::new))))
                        .check(CLASSES));
    }

    @Test
    void noGameUsesAnother() {
        slices().matching("deckline.games.(*)..")
                .should()
                .notDependOnEachOther()
                .check(CLASSES);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("deckline.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void nothingOutsideItsFolderNamesAGame() throws IOException {
        Pattern names = Pattern.compile("(?i)takezo|ice.?breaker");
        for (String module : List.of(
                "psg-synth", "engine", "linker", "content", "player", "exporters", "preview", "editors", "studio")) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src", "main"))) {
                for (Path file : files.filter(path -> path.toString().matches(".*\\.(java|lsp)"))
                        .toList()) {
                    assertThat(names.matcher(Files.readString(file)).find())
                            .as("%s names a game", file)
                            .isFalse();
                }
            }
        }
    }

    /** A game's windows are in packages of their own, which no command reaches. */
    @Test
    void whatACommandLoadsKnowsNoToolkit() {
        noClasses()
                .that()
                .resideOutsideOfPackages(WINDOWS)
                .and()
                .doNotHaveSimpleName("OpenCommand")
                .should()
                .dependOnClassesThat(resideInAnyPackage(WINDOWS).or(resideInAnyPackage("javafx..", "javax.swing..")))
                .check(CLASSES);
    }

    @Test
    void aCartReachesNoFileOrProcess() {
        noClasses()
                .that()
                .resideInAnyPackage("deckline.engine.lisp..", "deckline.engine.deck..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(nio\\.file\\..*|net\\..*|io\\.File.*|lang\\.Process.*)")
                .check(CLASSES);
    }
}
