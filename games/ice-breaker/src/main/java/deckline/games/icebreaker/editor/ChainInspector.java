package deckline.games.icebreaker.editor;

import deckline.content.cart.Game;
import deckline.editors.cart.MissionTuning;
import deckline.editors.kit.editor.Indices;
import deckline.editors.kit.field.FieldRow;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Inspector;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.games.icebreaker.chain.Zone;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.TextArea;

/** The fields of the selected zones, their system, the contract, and what the mission gives, sells and retunes. */
final class ChainInspector {
    private final ChainModel model;
    private final Inspector inspector = new Inspector();
    private final Fields contract;
    private final Node supplies;
    private final Node tuning;
    private Runnable describeDefaults = () -> {};

    ChainInspector(ChainModel model) {
        this.model = model;
        contract = model.context().fields("Contract");
        contract.text("Name", "name");
        contract.choice("Kind", "kind");
        contract.number("Threat", "threat");
        contract.number("Payout", "payout");
        ((TextArea) contract.lines("Briefing", "briefing").control()).setPrefRowCount(7);
        supplies = new SupplyFields(model);
        tuning = new MissionTuning<>(model.context(), model::cartTuning, Chain::tuning, Game::tuning);
        model.selection().addListener((value, before, now) -> rebuild());
        model.context().asset().addListener((value, before, now) -> {
            if (before.systems().isEmpty() != now.systems().isEmpty()) {
                rebuild();
            }
        });
        model.context().project().addListener((value, before, now) -> describeDefaults.run());
        rebuild();
    }

    Inspector node() {
        return inspector;
    }

    private void rebuild() {
        Selection selected = model.selected();
        List<Node> groups = new ArrayList<>();
        describeDefaults = () -> {};
        if (!selected.zones().isEmpty()) {
            groups.add(zones(selected));
        }
        if (selected.systemIn(model.chain()).isPresent()) {
            List<Integer> systems = selected.systems().stream().sorted().toList();
            Fields system = model.context()
                    .fields(
                            title(
                                    "System",
                                    systems.stream().map(index -> index + 1).toList()),
                            systems.stream().map(Selection::systemPointer).toList());
            system.text("System name", "name");
            groups.add(system);
        }
        groups.addAll(List.of(contract, supplies, tuning));
        inspector.show(groups.toArray(Node[]::new));
    }

    private static String title(String noun, List<Integer> numbers) {
        return noun
                + (numbers.size() == 1 ? " " : "s ")
                + numbers.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }

    private Fields zones(Selection selected) {
        Fields fields = model.context()
                .fields(
                        title("Zone", selected.zones()),
                        selected.zones().stream().map(selected::zonePointer).toList());
        fields.choice("Class", "ice", () -> model.game().figures().keys(IceBreaker.CLASSES), model::className)
                .help(model.classes().stream()
                        .map(ice -> ice.name() + ": " + ice.help())
                        .collect(Collectors.joining("\n")));
        FieldRow cuts = fields.number("Lock", "cuts");
        fields.choice("Watch", "watch", () -> Indices.range(0, model.ring().size()), zone -> "Zone " + zone)
                .unset("Its own");
        FieldRow threshold = fields.number("Threshold", "threshold");
        FieldRow cadence = fields.number("Cadence", "cadence");
        FieldRow firstSweep = fields.number("First sweep", "firstSweep");
        describeDefaults = () -> {
            cuts.unset(standard(zone -> model.tuning().number("cuts-per-lock"), "cuts"));
            threshold.unset(standard(zone -> model.tuning().number("threshold"), "tuning"));
            cadence.unset(standard(zone -> model.standardCadence(zone.ice()), "tuning"));
            firstSweep.unset(standard(model::cadence, "cadence"));
        };
        describeDefaults.run();
        return fields;
    }

    /** What an empty field stands for, such as "6 (tuning)". */
    private String standard(ToIntFunction<Zone> value, String source) {
        int[] values = model.selected().zones().stream()
                .map(model.ring()::get)
                .mapToInt(value)
                .distinct()
                .toArray();
        return (values.length == 1 ? values[0] + " " : "") + "(" + source + ")";
    }
}
