package deckline.exporters.campaign;

import deckline.content.asset.Project;
import deckline.content.campaign.Route;
import deckline.content.cart.Cart;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.eval.Limits;
import deckline.exporters.cart.CartBuilder;
import deckline.linker.LinkedCode;
import deckline.linker.LoadedRules;

/** A game's Lisp with one cart's data, which says what reputation each mission earns and needs. */
class CampaignRules implements Route.Terms {
    /** A game that locks missions by rules of its own exposes this. */
    private static final String OWN_LOCK = "mission-reputation-needed";

    private final LoadedRules rules;
    private final int missions;

    CampaignRules(CartBuilder builder, Project project, Cart cart) {
        LinkedCode code = builder.rules(cart.rules(project));
        rules = LoadedRules.of(code, Lisp.metered(Limits.BOUNDED));
        code.supply(rules.lisp(), builder.data(project, cart));
        missions = cart.stages(project).size();
    }

    LoadedRules rules() {
        return rules;
    }

    @Override
    public int worth(int mission) {
        return rules.number("mission-worth", mission);
    }

    @Override
    public int needed(int node, int asked) {
        boolean locks = node < missions && rules.symbols().globals().containsKey(OWN_LOCK);
        return Math.max(asked, locks ? rules.number(OWN_LOCK, node) : 0);
    }
}
