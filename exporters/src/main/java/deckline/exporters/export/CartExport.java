package deckline.exporters.export;

import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.files.AtomicFiles;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.check.Checker;
import deckline.exporters.check.Verdict;
import deckline.exporters.sdk.SdkProject;
import java.nio.file.Path;
import java.util.List;

/** The gate through which a cart leaves the studio, to a file or to a card. Any thread may call it. */
public final class CartExport {
    /** A cart that may leave, and the warnings that go with it. */
    public record Passed(BuiltCart cart, List<Problem> warnings) {}

    public record Written(Path path, List<Problem> warnings) {}

    private final Checker checker;

    public CartExport(Checker checker) {
        this.checker = checker;
    }

    /** @throws ExportRefused if the cart or anything that it uses has an error, or it would fail on the deck */
    public Passed build(Project project, String cartId) {
        Verdict verdict = checker.verdict(project, cartId);
        if (!verdict.passed()) {
            throw new ExportRefused(cartId, verdict.errors());
        }
        return new Passed(checker.builder().build(project, cartId), verdict.problems());
    }

    /** Writes ID.kn86 into a folder. */
    public Written write(Project project, String cartId, Path folder) {
        Passed passed = build(project, cartId);
        Path file = folder.resolve(passed.cart().fileName());
        AtomicFiles.save(file, passed.cart().bytes());
        return new Written(file, passed.warnings());
    }

    /** Writes the makers' SDK project as the folder ID inside another. */
    public Written writeSource(Project project, String cartId, Path folder) {
        Passed passed = build(project, cartId);
        Path target = folder.resolve(cartId);
        SdkProject.of(checker.builder(), project, cartId).writeTo(target);
        return new Written(target, passed.warnings());
    }
}
