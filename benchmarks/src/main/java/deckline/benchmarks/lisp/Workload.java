package deckline.benchmarks.lisp;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.project.Starter;
import deckline.engine.form.Form;
import deckline.engine.form.FormPrinter;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Limits;
import deckline.engine.lisp.value.Num;
import deckline.engine.lisp.value.Symbol;
import deckline.engine.lisp.value.Values;
import deckline.exporters.cart.CartBuilder;
import deckline.games.icebreaker.cart.ChainLisp;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.games.takezo.match.Match;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Takezo;
import deckline.linker.LinkedCode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** A self-contained program that defines {@code (run)}, which always gives the same number. */
record Workload(String name, String source) {
    private static final List<String> SMALL = List.of(
            "calls",
            "lists",
            "closures",
            "blobs",
            "vectors",
            "strings",
            "globals",
            "core",
            "tables",
            "symbols",
            "text",
            "random");

    static List<Workload> all() {
        List<Workload> all = new ArrayList<>();
        SMALL.forEach(name -> all.add(new Workload(name, resource(name))));
        Project project = Starter.project();
        CartBuilder builder = new CartBuilder();

        Lisp chain = Lisp.metered(Limits.UNLIMITED);
        ChainLisp.start(
                ChainLisp.load(builder, Game.stock(IceBreaker.ID), chain),
                project.get(Chain.class, "kraken"),
                Tuning.of(project, project.get(Cart.class, IceBreaker.ID)));
        all.add(game(IceBreaker.ID, builder.rules(Game.stock(IceBreaker.ID)), chain));

        Lisp board = Lisp.metered(Limits.UNLIMITED);
        new Match(builder, Takezo.of(project), board)
                .setUp(
                        Tuning.of(project, project.get(Cart.class, Takezo.ID)),
                        project.get(Scenario.class, "proxy-fight"),
                        1);
        all.add(game(Takezo.ID, builder.rules(Game.stock(Takezo.ID)), board));
        return all;
    }

    static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Workload.class.getResourceAsStream(name + ".lsp"), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The rules, then forms that give their blobs and numbers the values that setting up a mission left. */
    private static Workload game(String name, LinkedCode rules, Lisp setUp) {
        List<Form> snapshot = new ArrayList<>();
        for (Object global : Values.items(setUp.call(setUp.global("globals")))) {
            Symbol symbol = (Symbol) global;
            Form target = Form.sym(symbol.name);
            if (symbol.get() instanceof Num number && !symbol.standard) {
                snapshot.add(Form.list(Form.sym("set"), target, Form.num(number.value)));
            } else if (symbol.get() instanceof byte[] blob) {
                snapshot.add(
                        Form.list(Form.sym("set"), target, Form.list(Form.sym("make-blob"), Form.num(blob.length))));
                for (int at = 0; at < blob.length; at++) {
                    snapshot.add(Form.list(Form.sym("blob-set!"), target, Form.num(at), Form.num(blob[at] & 0xFF)));
                }
            }
        }
        String data = snapshot.stream().map(FormPrinter::dense).collect(Collectors.joining("\n"));
        return new Workload(name, String.join("\n", rules.code(), data, resource("restore"), resource(name)));
    }
}
