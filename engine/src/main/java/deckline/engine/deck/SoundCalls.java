package deckline.engine.deck;

import static deckline.engine.deck.Firmware.whole;

import deckline.engine.lisp.value.Args;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Values;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.profile.FirmwareCalls;
import deckline.psg.track.SoundCall;
import deckline.psg.track.Track;
import deckline.psg.track.TrackPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The psg- and music- calls. Each returns nil if the firmware refuses it. */
final class SoundCalls {
    private static final int EFFORT = 20;
    private static final int DEFINE_EFFORT = 1000;
    private static final int ROW_ITEMS = 4;
    private static final int NO_SUCH_CHANNEL = -1;

    private final DeviceProfile.Sound rules;
    private final TrackPlayer player;
    private final DeckListener listener;

    SoundCalls(DeviceProfile.Sound rules, DeckListener listener) {
        this.rules = rules;
        this.listener = listener;
        player = new TrackPlayer(rules.clockHz(), listener::wrote);
    }

    TrackPlayer player() {
        return player;
    }

    void bind(Firmware firmware) {
        bind(firmware, "psg-tone", args -> new SoundCall.Tone(whole(args, 0), args.number(1), whole(args, 2)));
        bind(firmware, "psg-noise", args -> new SoundCall.Noise(whole(args, 0)));
        bind(firmware, "psg-envelope", args -> new SoundCall.Envelope(whole(args, 0), whole(args, 1)));
        bind(firmware, "psg-silence", args -> new SoundCall.Silence());
        for (String name : List.of("psg-reg-write", FirmwareCalls.REGISTER_WRITE_ALIAS)) {
            bind(firmware, name, args -> new SoundCall.Write(whole(args, 0), whole(args, 1)));
        }
        bind(firmware, "music-play", args -> new SoundCall.Play(whole(args, 0)));
        bind(firmware, "music-fade", args -> new SoundCall.Fade(whole(args, 0)));
        bind(firmware, "music-stop", args -> new SoundCall.Stop());
        firmware.function(
                "music-current",
                0,
                args -> player.current().isPresent() ? player.current().getAsInt() : Nil.NIL);
        firmware.function("music-define", DEFINE_EFFORT, args -> {
            int handle = whole(args, 0);
            return track(args)
                            .filter(track -> make(new SoundCall.Define(handle, track)))
                            .isPresent()
                    ? handle
                    : Nil.NIL;
        });
    }

    boolean make(SoundCall call) {
        boolean accepted = player.call(call);
        if (accepted) {
            listener.sounded(call);
        }
        return accepted;
    }

    private void bind(Firmware firmware, String name, Function<Args, SoundCall> call) {
        firmware.function(name, EFFORT, args -> make(call.apply(args)));
    }

    private Optional<Track> track(Args args) {
        List<Track.Row> rows = new ArrayList<>();
        for (Object row : Values.items(args.get(3))) {
            int[] items = Values.items(row).stream()
                    .mapToInt(item -> (int) Values.number(item))
                    .toArray();
            if (items.length != ROW_ITEMS) {
                return Optional.empty();
            }
            rows.add(new Track.Row(
                    channel(items[0]), items[1], items[2], items[3] == 0 ? rules.zeroDwellTicks() : items[3]));
        }
        return Track.of(whole(args, 1), whole(args, 2), rows);
    }

    private int channel(int number) {
        if (number == rules.rawChannel()) {
            return Track.RAW;
        }
        return number == Track.RAW ? NO_SUCH_CHANNEL : number;
    }
}
