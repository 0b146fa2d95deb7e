package deckline.benchmarks.window;

import deckline.content.asset.AssetRef;
import deckline.content.project.Starter;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.preview.keys.NamedLayout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.stage.Window;

/** Takes the manual's pictures from the real window. The argument is their folder. */
public final class Screenshots {
    private record Shot(String file, String asset, String pointer, String keys) {}

    private static final Shot HERO = new Shot(
            "studio",
            "chains/dead-reckoning.chain.json",
            "/systems/3/zones/2",
            "pad-1 pad-1 pad-5 pad-6 link link link eval cons cons cdr");
    private static final List<Shot> EDITORS = List.of(
            new Shot("chain-editor", "chains/crossed-wires.chain.json", "/systems/2/zones/2", ""),
            new Shot("scenario-editor", "scenarios/corporate-takeover-defense.scenario.json", "/operator/units/0", ""),
            new Shot("grammar-editor", "grammars/takezo.grammar.json", "", ""),
            new Shot("sound-editor", "audio/ice-breaker.psg.json", "/states/7", ""),
            new Shot("cart-editor", "carts/ice-breaker.cart.json", "", ""),
            new Shot("campaign-editor", "campaigns/sector-nine.campaign.json", "/nodes/11/pages/0", ""),
            new Shot("code-editor", "games/tail-call/rules.lsp", "/line/30", ""),
            new Shot("replay-editor", "replays/first-lesson-win.replay.json", "", ""),
            new Shot("profile-editor", "project.json", "", ""));

    private Screenshots() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        try (LiveStudio live = new LiveStudio(1280, 800)) {
            live.open("starter", Starter.project());
            for (Shot shot : EDITORS) {
                take(live, shot, folder);
            }
            takePlaying(live, folder);
            takeSettings(live, folder);
            live.frameAfter(() -> {
                live.stage().setWidth(1920);
                live.stage().setHeight(1080);
            });
            take(live, HERO, folder);
        }
        System.exit(0);
    }

    private static void takePlaying(LiveStudio live, Path folder) throws IOException {
        live.frameAfter(() -> {
            live.window().open(AssetRef.ofPath(HERO.asset()).orElseThrow(), "");
            live.window().focusDeck();
        });
        live.settle();
        live.photograph(folder.resolve("playing.png"));
        live.frameAfter(() -> live.window().run("Go to the editor"));
    }

    private static void takeSettings(LiveStudio live, Path folder) throws IOException {
        live.frameAfter(() -> {
            live.window().keyboard().choice().set(NamedLayout.FRENCH);
            live.window().run("Settings…");
        });
        live.settle();
        Window sheet =
                LiveStudio.ask(() -> Window.getWindows().get(Window.getWindows().size() - 1));
        IndexedPng.write(LiveStudio.ask(() -> sheet.getScene().snapshot(null)), folder.resolve("settings.png"));
        live.frameAfter(() -> {
            sheet.hide();
            live.window().keyboard().choice().set(NamedLayout.AUTOMATIC);
        });
    }

    private static void take(LiveStudio live, Shot shot, Path folder) throws IOException {
        AssetRef asset = AssetRef.ofPath(shot.asset()).orElseThrow();
        live.frameAfter(() -> {
            live.window().open(asset, shot.pointer());
            live.window().run("Close the other tabs");
            if (!shot.keys().isEmpty()) {
                live.window().deck().playMission(asset, Launch.DEFAULT, Input.parse(shot.keys()));
            }
        });
        live.settle();
        live.photograph(folder.resolve(shot.file() + ".png"));
    }
}
