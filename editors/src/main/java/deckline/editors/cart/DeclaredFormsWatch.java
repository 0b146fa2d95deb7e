package deckline.editors.cart;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.editors.kit.bench.Extension;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.job.Job;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.declarations.DeclaredForms;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;

/** Keeps the problem list told of forms that a cart declares and its game lacks, whether or not its editor is open. */
@AutoService(Extension.class)
public final class DeclaredFormsWatch implements Extension {
    private Map<String, Cart> checked = Map.of();

    @Override
    public List<Node> statusItems(Workbench bench) {
        Job job = bench.background().job("Checking the nEmacs forms");
        bench.project().addListener((value, before, now) -> check(bench, job));
        check(bench, job);
        return List.of();
    }

    private void check(Workbench bench, Job job) {
        Project project = bench.project().getValue();
        Map<String, Cart> carts = project.all(Cart.class);
        if (!carts.equals(checked)) {
            checked = carts;
            CartBuilder builder = bench.deck().builder();
            job.start(
                    progress -> DeclaredForms.missing(builder, project, carts.keySet()),
                    found -> bench.report(DeclaredForms.class, found));
        }
    }
}
