package deckline.exporters.firmware;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.content.project.Starter;
import deckline.content.replay.Replay;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.deck.MissionResult.Outcome;
import deckline.engine.display.Font;
import deckline.engine.probe.GameState;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.profile.FirmwareCalls;
import deckline.engine.profile.ProfileCheck;
import deckline.exporters.cart.BuiltCart;
import deckline.exporters.cart.CartBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The starter carts rest on no guess about the firmware: each is won with the same keys, whatever the profile says. */
class StandInTest {
    private static final CartBuilder BUILDER = new CartBuilder();
    private static final Project STARTER = Starter.project();

    @ParameterizedTest
    @ValueSource(strings = {"ice-breaker", "takezo"})
    void theCartPlaysTheSameWholeGameWithEveryOptionalCallMissingOrRaising(String cartId) {
        BuiltCart cart = BUILDER.build(STARTER, cartId);
        // With no contract, EVAL opens the board's first mission.
        List<Input> keys = Input.parse("eval " + firstReplay(cartId).keys());
        byte[] expected = stateAfter(cart, DeviceProfile.DEFAULT, keys);
        assertThat(expected).isNotEqualTo(stateAfter(cart, DeviceProfile.DEFAULT, List.of()));
        for (String list : List.of("/calls/missing", "/calls/raising")) {
            assertThat(stateAfter(cart, Records.with(DeviceProfile.DEFAULT, list, FirmwareCalls.OPTIONAL), keys))
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ice-breaker", "takezo"})
    void aContractIsPlayedOutAndSwappedOnADeckThatCanTakeNoResult(String cartId) {
        List<String> missing = FirmwareCalls.OPTIONAL.stream()
                .filter(call -> !call.equals("mission-contract-id"))
                .toList();
        Replay replay = firstReplay(cartId);
        Deck deck = play(
                BUILDER.build(STARTER, cartId),
                lacking(missing),
                replay.launch(1),
                Input.parse(replay.keys() + " swap eval"));
        assertThat(deck.result()).isEmpty();
        assertThat(deck.frame().text().subList(1, 74)).anyMatch(row -> !row.isBlank());
    }

    @ParameterizedTest
    @ValueSource(strings = {"ice-breaker", "takezo"})
    void theCartIsWonUnderAProfileWithEveryStandInChanged(String cartId) {
        Replay replay = firstReplay(cartId);
        DeviceProfile other = everythingChanged();
        assertThat(ProfileCheck.faults(other)).isEmpty();
        for (DeviceProfile profile : List.of(
                other,
                Records.with(other, "/keys/route", DeviceProfile.DEFAULT.keys().route()))) {
            BuiltCart cart = BUILDER.build(
                    STARTER.with(ProjectSettings.REF, Records.with(STARTER.settings(), "/device", profile)), cartId);
            assertThat(cart.container().verify(profile.cartridge().checksum(), false))
                    .isEmpty();
            assertThat(cart.container().terminated()).isTrue();
            Deck deck = play(cart, profile, replay.launch(1), replay.inputs().subList(0, 1));
            assertThat(deck.sound().current()).as("the track that is playing").isPresent();
            assertThat(deck.gestureKeys()).isNotEmpty();
            deck.play(replay.inputs().subList(1, replay.inputs().size()));
            assertThat(deck.result().orElseThrow().outcome()).isEqualTo(Outcome.COMPLETE);
        }
    }

    /** Walks the record, so that a stand-in that is added later is changed too. */
    private static DeviceProfile everythingChanged() {
        Map<String, Object> changes = new LinkedHashMap<>();
        Records.walk(DeviceProfile.DEFAULT, (pointer, field, value) -> {
            if (value instanceof Integer number) {
                changes.put(pointer, pointer.endsWith("rawChannel") ? 200 : number + 1);
            } else if (value instanceof Double weight) {
                changes.put(pointer, weight / 2 + 0.03);
            } else if (value instanceof Boolean on) {
                changes.put(pointer, !on);
            } else if (value instanceof Enum<?> choice) {
                changes.put(pointer, choice.getDeclaringClass().getEnumConstants()[choice.ordinal() + 1]);
            } else if (value instanceof String text) {
                changes.put(pointer, "x" + text);
            }
        });
        changes.put("/display/font", Font.ofFile(new byte[Font.FILE_BYTES]).toBase64());
        FirmwareCalls.ALL.forEach(call -> changes.put("/calls/names/" + call, "nosh/" + call));
        changes.put("/cipher/baseline", "((:mode-drift (1 \"static.\")))");
        changes.put("/calls/ignored", List.of("prompt-text"));
        DeviceProfile profile = DeviceProfile.DEFAULT;
        for (Map.Entry<String, Object> change : changes.entrySet()) {
            profile = Records.with(profile, change.getKey(), change.getValue());
        }
        return profile;
    }

    private static byte[] stateAfter(BuiltCart cart, DeviceProfile profile, List<Input> keys) {
        return new GameState(play(cart, profile, Launch.DEFAULT, keys), cart.symbols()).bytes();
    }

    private static DeviceProfile lacking(List<String> calls) {
        return Records.with(DeviceProfile.DEFAULT, "/calls/missing", calls);
    }

    private static Replay firstReplay(String cartId) {
        String first = STARTER.get(Cart.class, cartId).missions().get(0);
        return STARTER.all(Replay.class).values().stream()
                .filter(replay -> replay.cart().equals(cartId) && first.equals(replay.mission()))
                .findFirst()
                .orElseThrow();
    }

    private static Deck play(BuiltCart cart, DeviceProfile profile, Launch launch, List<Input> keys) {
        Deck deck = Deck.start(cart.container(), profile, launch);
        deck.play(keys);
        return deck;
    }
}
