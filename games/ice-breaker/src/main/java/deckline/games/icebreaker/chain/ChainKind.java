package deckline.games.icebreaker.chain;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetKind;
import deckline.content.asset.Problems;
import deckline.content.asset.Project;
import deckline.content.cart.CartTuning;
import deckline.content.game.Figures;
import deckline.content.game.MissionTriggerRules;
import deckline.content.json.Pointers;
import deckline.content.json.Spelling;
import java.util.Map;
import java.util.stream.Stream;

@AutoService(AssetKind.class)
public final class ChainKind extends AssetKind<Chain> {
    public ChainKind() {
        super(Chain.class, "chains", "chain", "Chain");
    }

    @Override
    public Chain blank(String name) {
        return new Chain(
                name,
                ContractKind.PENETRATE,
                1,
                300,
                "",
                Map.of(),
                Map.of(),
                Stream.of("GATE", "RELAY", "CORE").map(ChainSystem::named).toList());
    }

    @Override
    public void validate(Chain chain, Project project, Problems problems) {
        checkLength("/name", "the name", chain.name(), problems);
        checkLength("/briefing", "the briefing", chain.briefing(), problems);
        int systems = chain.systems().size();
        if (systems < Chain.FEWEST_SYSTEMS || systems > Chain.MOST_SYSTEMS) {
            problems.error(
                    "/systems",
                    "the chain has " + Spelling.count(systems, "system") + "; a chain holds " + Chain.FEWEST_SYSTEMS
                            + " to " + Chain.MOST_SYSTEMS);
        }
        Figures game = IceBreaker.of(project).figures();
        for (int i = 0; i < systems; i++) {
            checkSystem(chain.systems().get(i), i, game, problems);
        }
        MissionTriggerRules.check(chain, game, problems);
        CartTuning.validate(chain.tuning(), game.numbers(), problems);
        for (String breaker : chain.breakers().keySet()) {
            CartTuning.known(
                    "breaker", breaker, game.keys(IceBreaker.BREAKERS), Pointers.of("breakers", breaker), problems);
        }
    }

    private static void checkSystem(ChainSystem system, int index, Figures game, Problems problems) {
        String at = "/systems/" + index;
        String subject = "system " + (system.name().isBlank() ? String.valueOf(index + 1) : system.name());
        checkLength(at + "/name", "the system's name", system.name(), problems);
        if (system.name().isBlank()) {
            problems.warning(at + "/name", subject + " has no name, so the run screen shows none; give it one");
        }
        int zones = system.zones().size();
        if (zones < ChainSystem.FEWEST_ZONES || zones > ChainSystem.MOST_ZONES) {
            problems.error(
                    at + "/zones",
                    subject + " has " + Spelling.count(zones, "zone") + "; a system holds " + ChainSystem.FEWEST_ZONES
                            + " to " + ChainSystem.MOST_ZONES);
        }
        for (int i = 0; i < zones; i++) {
            checkZone(system, i, at + "/zones/" + i, "zone " + i + " of " + subject, game, problems);
        }
    }

    private static void checkZone(
            ChainSystem system, int index, String at, String subject, Figures game, Problems problems) {
        Zone zone = system.zones().get(index);
        Integer watch = zone.watch();
        int zones = system.zones().size();
        if (watch != null && (watch < 0 || watch >= zones)) {
            problems.error(
                    at + "/watch",
                    subject + " watches zone " + watch + ", which is not there; the zones are 0 to " + (zones - 1));
        }
        CartTuning.known("class", zone.ice(), game.keys(IceBreaker.CLASSES), at + "/ice", problems);
        game.row(IceBreaker.CLASSES, zone.ice())
                .filter(ice -> IceBreaker.broadcasts(ice) && zone.threshold() != null)
                .ifPresent(ice -> problems.warning(
                        at + "/threshold",
                        subject + " is " + ice.name()
                                + ", which hunts on first contact, so its threshold does nothing; leave it out"));
    }

    private static void checkLength(String pointer, String subject, String text, Problems problems) {
        if (text.length() > Chain.LONGEST_TEXT) {
            problems.error(
                    pointer, subject + " has " + text.length() + " characters; shorten it to " + Chain.LONGEST_TEXT);
        }
    }
}
