package deckline.editors.playtest;

import deckline.content.asset.Project;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Palette;
import deckline.editors.kit.look.Pen;
import deckline.engine.display.Font;
import deckline.engine.form.Keywords;
import deckline.exporters.map.MissionMap;
import deckline.exporters.map.Spot;
import deckline.exporters.playtest.Mark;
import deckline.exporters.playtest.MissionFigures;
import deckline.exporters.verdict.Bots;
import deckline.exporters.verdict.Yardstick;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** The chosen mission's map, with one kind of mark on it. A click picks a place, and a double click opens it in its editor. */
final class MapPane extends VBox {
    private static final List<Mark.Kind> LAYERS =
            List.of(Mark.Kind.LOST, Mark.Kind.GAVE_UP, Mark.Kind.HESITATED, Mark.Kind.NOTE);
    private static final List<String> TITLES = List.of("Lost", "Gave up", "Hesitated", "Notes");

    private final Workbench bench;
    private final Drawing drawing;
    private final Label legend = Controls.paragraph("", "muted", "small");
    private final ToggleGroup layers = new ToggleGroup();
    private final ObjectProperty<Optional<Spot>> picked = new SimpleObjectProperty<>(Optional.empty());
    private Optional<MissionFigures> figures = Optional.empty();
    private Optional<MissionMap> map = Optional.empty();
    private Optional<Spot> lit = Optional.empty();
    private boolean layerChosen;
    private Yardstick yardstick = Yardstick.NONE;

    MapPane(Workbench bench) {
        this.bench = bench;
        drawing = new Drawing("Where testers lost, gave up, hesitated and wrote notes", bench.theme(), this::paint);
        drawing.setId("playtest-map");
        drawing.setOnMouseClicked(this::click);
        drawing.addEventHandler(KeyEvent.KEY_PRESSED, this::key);
        FlowPane buttons = new FlowPane(4, 4);
        for (Mark.Kind kind : LAYERS) {
            ToggleButton button = Controls.styled(new ToggleButton(), "flat", "small");
            button.setId("playtest-" + Keywords.of(kind));
            button.setMinWidth(USE_PREF_SIZE);
            button.setToggleGroup(layers);
            button.setOnAction(event -> layerChosen = true);
            buttons.getChildren().add(button);
        }
        buttons.setAlignment(Pos.CENTER);
        layers.selectToggle(layers.getToggles().get(0));
        layers.selectedToggleProperty().addListener((value, before, now) -> {
            if (now == null) {
                layers.selectToggle(before);
            } else {
                describe();
            }
        });
        picked.addListener((value, before, now) -> drawing.redraw());
        legend.setId("playtest-legend");
        legend.setMaxWidth(Double.MAX_VALUE);
        legend.setAlignment(Pos.CENTER);
        setPadding(new Insets(4, 8, 4, 8));
        setMinWidth(0);
        getChildren().addAll(buttons, drawing, legend);
        describe();
    }

    /** The place that the list is narrowed to. */
    ObjectProperty<Optional<Spot>> picked() {
        return picked;
    }

    Optional<MissionMap> map() {
        return map;
    }

    void show(Optional<MissionFigures> shown, Project project) {
        boolean another = !shown.map(MissionTable::key).equals(figures.map(MissionTable::key));
        figures = shown;
        map = shown.flatMap(known -> known.map(project));
        if (another) {
            picked.set(Optional.empty());
            if (!layerChosen) {
                LAYERS.stream()
                        .filter(kind -> shown.filter(
                                        known -> !known.bySpot(kind).isEmpty())
                                .isPresent())
                        .findFirst()
                        .ifPresent(
                                kind -> layers.selectToggle(layers.getToggles().get(LAYERS.indexOf(kind))));
            }
        }
        describe();
    }

    void show(Yardstick measured) {
        yardstick = measured;
        describe();
    }

    void light(Optional<Spot> spot) {
        lit = spot;
        drawing.redraw();
    }

    private Mark.Kind layer() {
        return LAYERS.get(Math.max(0, layers.getToggles().indexOf(layers.getSelectedToggle())));
    }

    /** Bots neither give up nor hesitate. */
    private Optional<Bots> botsInView() {
        return yardstick
                .bots()
                .filter(bots -> layer() == Mark.Kind.LOST && !bots.losses().isEmpty());
    }

    private Map<Spot, Integer> counts() {
        return figures.map(known -> known.bySpot(layer())).orElse(Map.of());
    }

    private void describe() {
        for (int i = 0; i < LAYERS.size(); i++) {
            Mark.Kind kind = LAYERS.get(i);
            ((ToggleButton) layers.getToggles().get(i))
                    .setText(TITLES.get(i) + " "
                            + figures.map(known -> known.marks(kind).count()).orElse(0L));
        }
        boolean unplaced = map.isPresent()
                && figures.filter(known -> known.attempts().stream()
                                        .flatMap(attempt -> attempt.marks().stream())
                                        .allMatch(mark -> mark.spot() == null)
                                && known.marks(layer()).findAny().isPresent())
                        .isPresent();
        legend.setText(
                unplaced
                        ? "These runs have no places. In a game of your own, name the grid's \"player\" field in game.json."
                        : yardstick.words()
                                + botsInView()
                                        .map(bots -> " Each % is how often it "
                                                + figures.map(MissionFigures::lossWords)
                                                        .orElse("lost") + " there.")
                                        .orElse(""));
        drawing.redraw();
    }

    private void click(MouseEvent event) {
        Optional<MissionMap.Area> area =
                map.flatMap(known -> MapPainter.Fit.of(known, drawing.getWidth(), drawing.getHeight())
                        .areaAt(known, event.getX(), event.getY()));
        if (event.getClickCount() == 2) {
            area.ifPresent(this::open);
        } else {
            picked.set(
                    area.map(MissionMap.Area::spot).filter(spot -> !picked.get().equals(Optional.of(spot))));
        }
    }

    /** The arrows go through the places that have a figure. */
    private void key(KeyEvent event) {
        List<Spot> marked = map.stream()
                .flatMap(known -> known.areas().stream())
                .map(MissionMap.Area::spot)
                .filter(counts()::containsKey)
                .toList();
        if (event.getCode().isArrowKey() && !marked.isEmpty()) {
            int now = picked.get().map(marked::indexOf).orElse(-1);
            boolean back = event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.UP;
            picked.set(Optional.of(marked.get(Math.floorMod(back ? Math.max(0, now) - 1 : now + 1, marked.size()))));
            event.consume();
        } else if (event.getCode() == KeyCode.ESCAPE) {
            picked.set(Optional.empty());
        } else if (event.getCode() == KeyCode.ENTER) {
            map.flatMap(known -> known.area(picked.get().orElse(null))).ifPresent(this::open);
        }
    }

    private void open(MissionMap.Area area) {
        figures.flatMap(MissionFigures::mission).ifPresent(mission -> bench.open(mission.ref(), area.pointer()));
    }

    private void paint(GraphicsContext g, double width, double height, Palette palette) {
        MissionMap shown = map.orElse(null);
        if (shown == null) {
            new Pen(g, palette)
                    .text(
                            "There is nothing to draw here.",
                            width / 2,
                            height / 2,
                            TextAlignment.CENTER,
                            palette.muted());
            return;
        }
        MapPainter painter = new MapPainter(g, palette, shown, MapPainter.Fit.of(shown, width, height));
        Color colour = layer() == Mark.Kind.LOST
                ? palette.danger()
                : layer() == Mark.Kind.NOTE ? palette.text() : palette.good();
        painter.ground(
                Font.orStandard(bench.project().getValue().profile().display().font()));
        painter.heat(counts(), colour);
        figures.ifPresent(known -> painter.notes(known.bySpot(Mark.Kind.NOTE)));
        botsInView().ifPresent(bots -> painter.bots(bots.lossPercents()));
        painter.testers(counts(), colour);
        shown.area(lit.or(picked::get).orElse(null))
                .ifPresent(area -> painter.outline(area.bounds().inset(-2), palette.accent(), 2));
    }
}
