package deckline.exporters.export;

import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.files.AtomicFiles;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.check.Checker;
import deckline.exporters.check.Verdict;
import deckline.exporters.sdk.SdkProject;
import deckline.player.WebPage;
import deckline.player.script.Setup;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** The gate through which a cart leaves the studio, to a file or to a card. Any thread may call it. */
public final class CartExport {
    /** A cart that may leave, and the warnings that go with it. */
    public record Passed(BuiltCart cart, List<Problem> warnings) {}

    public record Written(Path path, List<Problem> warnings) {}

    /** What a cart is written as. */
    public enum Kind {
        CART(".kn86"),
        /** One page that plays it in a browser. */
        WEB(".html"),
        /** A folder, which is a project for the makers' SDK. */
        SOURCE("");

        private final String extension;

        Kind(String extension) {
            this.extension = extension;
        }
    }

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
        return write(project, cartId, folder, Kind.CART);
    }

    public Written write(Project project, String cartId, Path folder, Kind kind) {
        Passed passed = build(project, cartId);
        Path target = folder.resolve(cartId + kind.extension);
        switch (kind) {
            case CART -> AtomicFiles.save(target, passed.cart().bytes());
            case WEB -> AtomicFiles.save(target, page(project, passed.cart()).getBytes(StandardCharsets.UTF_8));
            case SOURCE -> SdkProject.of(checker.builder(), project, cartId).writeTo(target);
        }
        return new Written(target, passed.warnings());
    }

    /** The web page that plays a cart of this project. */
    public static String page(Project project, BuiltCart built) {
        Cart cart = project.get(Cart.class, built.id());
        return WebPage.of(built.id(), cart.name(), built.bytes(), new Setup(project.profile(), cart.missions()));
    }
}
