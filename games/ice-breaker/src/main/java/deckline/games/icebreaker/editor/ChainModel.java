package deckline.games.icebreaker.editor;

import com.fasterxml.jackson.databind.JsonNode;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.game.Row;
import deckline.content.json.BadInputException;
import deckline.content.json.Json;
import deckline.content.json.JsonText;
import deckline.content.json.Records;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.Indices;
import deckline.editors.kit.editor.MissionCart;
import deckline.editors.kit.look.Drawing;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainSystem;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.games.icebreaker.chain.Zone;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The chain being edited, what is selected in it, and every edit that the views offer. */
final class ChainModel {
    private final EditorContext<Chain> context;
    private final ObjectProperty<Selection> selection = new SimpleObjectProperty<>(Selection.ofSystem(0));
    private final MissionCart cart;

    ChainModel(EditorContext<Chain> context) {
        this.context = context;
        cart = new MissionCart(context, Game.stock(IceBreaker.ID));
        context.watch(chain -> select(selected()));
    }

    EditorContext<Chain> context() {
        return context;
    }

    Chain chain() {
        return context.get();
    }

    ObservableValue<Selection> selection() {
        return selection;
    }

    Selection selected() {
        return selection.get();
    }

    /** The zones of the selected system. */
    List<Zone> ring() {
        return selected().ringIn(chain());
    }

    void select(Selection wanted) {
        selection.set(wanted.within(chain()));
    }

    void stepSystem(int by, boolean extend) {
        int next = Math.max(0, Math.min(chain().systems().size() - 1, selected().system() + by));
        select(extend ? selected().extendedTo(next) : Selection.ofSystem(next));
    }

    void selectAllSystems() {
        select(Selection.ofSystems(Indices.endingIn(
                Indices.range(0, chain().systems().size()), selected().system())));
    }

    Game game() {
        return cart.tuning().game();
    }

    List<Row> classes() {
        return cart.get().rows(game(), IceBreaker.CLASSES);
    }

    List<Row> breakers() {
        return cart.get().rows(game(), IceBreaker.BREAKERS);
    }

    /** A class that the game lacks is shown by its key. */
    String className(String ice) {
        return game().figures()
                .row(IceBreaker.CLASSES, ice)
                .map(row -> row.reworded(IceBreaker.CLASSES, cart.get().words()).name())
                .orElse(ice);
    }

    /** The cart's tuning, which fills in what the chain leaves out. */
    Tuning cartTuning() {
        return cart.tuning();
    }

    Tuning tuning() {
        return cartTuning().with(chain().tuning());
    }

    int standardCadence(String ice) {
        return tuning().number(game().figures()
                        .row(IceBreaker.CLASSES, ice)
                        .orElse(classes().get(0))
                        .key() + "-cadence");
    }

    int cadence(Zone zone) {
        return Objects.requireNonNullElse(zone.cadence(), standardCadence(zone.ice()));
    }

    /** A drawing that follows the selection too. */
    Drawing drawing(String name, Drawing.Painter painter) {
        Drawing drawing = context.drawing(name, painter);
        selection.addListener((value, before, now) -> drawing.redraw());
        return drawing;
    }

    void addSystem() {
        insertSystems(
                "Add system",
                List.of(ChainSystem.named("NODE " + (chain().systems().size() + 1))));
    }

    void addZone() {
        insertZones("Add zone", List.of(Zone.of(classes().get(0).key())));
    }

    /** Gathers the selected systems, with the first of them at this place. */
    void moveSystems(int to) {
        List<Integer> moving = selected().systems();
        List<Integer> order = Indices.moved(Indices.range(0, chain().systems().size()), moving, to);
        context.edit(forSystems("Move"), chain -> chain.withSystems(Indices.moved(chain.systems(), moving, to)));
        select(Selection.ofSystems(moving.stream().map(order::indexOf).toList()));
    }

    void moveZone(int from, int to) {
        editRing("Move zone", ring -> Rings.moved(ring, from, to));
        select(selected().only(to));
    }

    /** Moves the first selected zone round its ring, or else the systems along the chain. */
    void shift(int by) {
        if (!selected().zones().isEmpty()) {
            int zone = selected().zones().get(0);
            moveZone(zone, Math.floorMod(zone + by, ring().size()));
        } else if (!chain().systems().isEmpty()) {
            moveSystems(Collections.min(selected().systems()) + by);
        }
    }

    void setClass(String ice) {
        editZones("Change class", null, (zone, index) -> zone.withIce(ice));
    }

    void setWatch(int target) {
        editZones("Move watch", null, (zone, index) -> Rings.watching(zone, index, target));
    }

    void turnWatch() {
        int count = ring().size();
        editZones(
                "Move watch",
                null,
                (zone, index) -> Rings.watching(zone, index, Math.floorMod(Rings.watched(zone, index) + 1, count)));
    }

    /** Changes each selected zone, given it and its index. */
    void editZones(String label, @Nullable Object gesture, BiFunction<Zone, Integer, Zone> change) {
        Selection target = selected();
        context.edit(label, gesture, chain -> {
            Chain changed = chain;
            for (int zone : target.zones()) {
                changed = Records.with(
                        changed,
                        target.zonePointer(zone),
                        change.apply(target.ringIn(chain).get(zone), zone));
            }
            return changed;
        });
    }

    List<?> copy() {
        if (chain().systems().isEmpty()) {
            return List.of();
        }
        return selected().zones().isEmpty()
                ? Indices.picked(chain().systems(), selected().systems())
                : Indices.picked(ring(), selected().zones());
    }

    void paste(String json) {
        JsonNode tree = JsonText.parse(json);
        if (tree.findValue("zones") != null) {
            insertSystems("Paste system", Json.readList(json, ChainSystem.class));
        } else if (tree.findValue("ice") != null) {
            insertZones("Paste zone", Json.readList(json, Zone.class));
        } else {
            throw new BadInputException("the clipboard holds no zones or systems");
        }
    }

    void delete() {
        Selection doomed = selected();
        if (!doomed.zones().isEmpty()) {
            editRing("Delete zone", ring -> Rings.without(ring, doomed.zones()));
            select(doomed.only(Math.max(0, Math.min(doomed.zones().get(0), ring().size() - 1))));
        } else if (doomed.systemIn(chain()).isPresent()) {
            context.edit(
                    forSystems("Delete"),
                    chain -> chain.withSystems(Indices.without(chain.systems(), doomed.systems())));
            select(Selection.ofSystem(Collections.min(doomed.systems())));
        }
    }

    private String forSystems(String verb) {
        return verb + (selected().systems().size() == 1 ? " system" : " systems");
    }

    private void insertSystems(String label, List<ChainSystem> newcomers) {
        int at = Math.min(
                Collections.max(selected().systems()) + 1, chain().systems().size());
        editSystems(label, systems -> systems.addAll(at, newcomers));
        select(Selection.ofSystems(Indices.range(at, at + newcomers.size())));
    }

    private void insertZones(String label, List<Zone> newcomers) {
        List<Integer> zones = selected().zones();
        int at = zones.isEmpty() ? ring().size() : zones.get(zones.size() - 1) + 1;
        editRing(label, ring -> Rings.inserted(ring, at, newcomers));
        select(selected().withZones(Indices.range(at, at + newcomers.size())));
    }

    private void editSystems(String label, Consumer<List<ChainSystem>> change) {
        context.edit(label, chain -> {
            List<ChainSystem> systems = new ArrayList<>(chain.systems());
            change.accept(systems);
            return chain.withSystems(systems);
        });
    }

    private void editRing(String label, UnaryOperator<List<Zone>> change) {
        ChainSystem system = selected()
                .systemIn(chain())
                .orElseThrow(() -> new BadInputException("zones belong to a system; add a system first"));
        int index = selected().system();
        editSystems(label, systems -> systems.set(index, system.withZones(change.apply(system.zones()))));
    }
}
