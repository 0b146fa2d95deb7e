package deckline.editors.machine;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.content.machine.Machine;
import deckline.content.machine.rules.MachineKind;
import deckline.editors.kit.editor.CartOffer;
import deckline.editors.kit.editor.EditorContext;
import javafx.scene.Node;

/** Offers the machine to a cart. Until one has it, the editor cannot know which game's events to list. */
record MachineOffer(EditorContext<Machine> context) {
    Node view() {
        return new CartOffer(context, "No cart plays this machine, so it lists the events of every game.", cart -> true)
                .view(this::withCues);
    }

    /** A machine with no cues of the designer's own gets those that it would have had if it were made for the cart. */
    private Project withCues(Project project, Cart cart) {
        Machine machine = context.get();
        MachineKind kind = new MachineKind();
        return kind.blank("").cues().containsAll(machine.cues())
                ? project.with(
                        context.ref(),
                        Records.with(
                                machine,
                                "/cues",
                                kind.blank("", project, cart.game()).cues()))
                : project;
    }
}
