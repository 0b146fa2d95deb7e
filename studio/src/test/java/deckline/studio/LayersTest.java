package deckline.studio;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class LayersTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("deckline");

    @Test
    void eachModuleUsesOnlyThoseBelowIt() {
        var layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
        for (String module : "psg engine content exporters preview editors studio".split(" ", -1)) {
            layers = layers.layer(module).definedBy("deckline." + module + "..");
        }
        layers.whereLayer("psg")
                .mayNotAccessAnyLayer()
                .whereLayer("engine")
                .mayOnlyAccessLayers("psg")
                .whereLayer("content")
                .mayOnlyAccessLayers("psg", "engine")
                .whereLayer("exporters")
                .mayOnlyAccessLayers("psg", "engine", "content")
                .whereLayer("preview")
                .mayOnlyAccessLayers("psg", "engine")
                .whereLayer("studio")
                .mayNotBeAccessedByAnyLayer()
                .check(CLASSES);
    }

    @Test
    void theModelKnowsNoToolkit() {
        noClasses()
                .that()
                .resideInAnyPackage("deckline.psg..", "deckline.engine..", "deckline.content..", "deckline.exporters..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "javax.swing..")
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
