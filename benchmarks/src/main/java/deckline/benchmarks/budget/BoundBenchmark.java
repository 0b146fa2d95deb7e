package deckline.benchmarks.budget;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.content.cart.Cart;
import deckline.content.project.Starter;
import deckline.exporters.budget.Budget;
import deckline.exporters.budget.Explorer;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.check.Checker;
import deckline.exporters.export.CartExport;

/** Plays each starter cart, filled to the limit, with a million inputs that seek code that has not run. */
@AutoService(Benchmark.class)
public final class BoundBenchmark implements Benchmark {
    private static final int INPUTS = Integer.getInteger("deckline.inputs", 1_000_000);

    /** This keeps a cart to about five minutes. Nearly all of it goes on whole moves, screens and opponents' turns. */
    private static final int EVALS_AN_INPUT = 16_000;

    private static final int MORE_MISSIONS = 200;

    @Override
    public String name() {
        return "bound";
    }

    @Override
    public boolean slow() {
        return true;
    }

    @Override
    public void run(Report report) {
        CartBuilder builder = new CartBuilder();
        for (String id : Starter.project().all(Cart.class).keySet()) {
            FullCart full = FullCart.of(builder, Starter.project(), id, MORE_MISSIONS);
            BuiltCart built = new CartExport(new Checker(builder))
                    .build(full.project(), id)
                    .cart();
            Budget budget = full.budget();
            Explorer explorer =
                    new Explorer(full.project(), built, full.project().profile(), 2, stopper -> {});
            explorer.play(INPUTS, EVALS_AN_INPUT);
            explorer.crash().ifPresent(crash -> {
                throw new IllegalStateException(
                        id + " stopped in mission " + crash.launch().mission() + ", " + crash, crash.fault());
            });
            String cart = "A full " + id + " cart: ";
            report.note(cart + "missions", "", budget.missions().size());
            report.note(cart + "largest track", "objects", budget.largestTrack());
            report.atMost(
                    cart + "room that export would still allow",
                    "objects",
                    (double) budget.arena().left(),
                    FullCart.OBJECTS_A_NOTE);
            report.atLeast(cart + "played without a fault", "inputs", (double) explorer.played(), INPUTS);
            report.note(
                    cart + "of those, opponents' turns and other long work", "inputs", (double) explorer.longInputs());
            report.atMost(
                    cart + "arena, against its budget",
                    "objects",
                    explorer.peak().objects(),
                    (double) budget.arena().used());
            report.atMost(
                    cart + "root stack, against its budget",
                    "slots",
                    explorer.peak().stack(),
                    (double) budget.stack().used());
            report.atMost(
                    cart + "blobs, against its budget",
                    "bytes",
                    (double) explorer.peak().blobBytes(),
                    (double) budget.blobs().used());
            report.note(
                    cart + "functions never reached",
                    "of " + built.symbols().functions().size(),
                    built.symbols().unreached(explorer.entered()).size());
        }
    }
}
