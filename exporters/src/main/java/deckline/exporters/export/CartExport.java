package deckline.exporters.export;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.cart.Cart;
import deckline.content.files.AtomicFiles;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.check.ProjectCheck;
import deckline.exporters.sdk.SdkProject;
import java.nio.file.Path;
import java.util.List;

/** The gate through which a cart leaves the studio, to a file or to a card. Any thread may call it. */
public final class CartExport {
    private final CartBuilder builder;
    private final List<ProjectCheck> guards;

    public CartExport(CartBuilder builder) {
        this(builder, ProjectCheck.all());
    }

    CartExport(CartBuilder builder, List<ProjectCheck> checks) {
        this.builder = builder;
        guards = checks.stream().filter(ProjectCheck::guardsExport).toList();
    }

    /** @throws ExportRefused if the cart or anything that it uses has an error, or it would fail on the deck */
    public BuiltCart build(Project project, String cartId) {
        AssetRef ref = AssetRef.of(Cart.class, cartId);
        refuseIfAny(cartId, Validation.blocking(project, ref));
        BuiltCart cart = builder.build(project, cartId);
        refuseIfAny(
                cartId,
                guards.stream()
                        .flatMap(guard -> guard.run(builder, project, List.of(cartId), false).problems().stream())
                        .filter(Problem::isError)
                        .toList());
        return cart;
    }

    /** Writes ID.kn86 into a folder, and returns that file. */
    public Path write(Project project, String cartId, Path folder) {
        BuiltCart cart = build(project, cartId);
        Path file = folder.resolve(cart.fileName());
        AtomicFiles.save(file, cart.bytes());
        return file;
    }

    /** Writes the makers' SDK project as the folder ID inside another, and returns it. */
    public Path writeSource(Project project, String cartId, Path folder) {
        Path target = folder.resolve(build(project, cartId).id());
        SdkProject.of(builder, project, cartId).writeTo(target);
        return target;
    }

    private static void refuseIfAny(String cartId, List<Problem> errors) {
        if (!errors.isEmpty()) {
            throw new ExportRefused(cartId, errors);
        }
    }
}
