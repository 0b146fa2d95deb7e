package deckline.benchmarks.window;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.benchmarks.Toolkit;
import deckline.content.asset.AssetRef;
import deckline.content.project.Starter;
import deckline.engine.display.Frame;
import deckline.games.icebreaker.chain.Chain;
import deckline.studio.window.ProjectWindow;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;

/** Whether memory levels off over 10,000 separate edits in the real window, with the deck following them. */
@AutoService(Benchmark.class)
public final class SoakBenchmark implements Benchmark {
    private static final List<AssetRef> CHAINS = Stream.of("first-lesson", "night-shift")
            .map(id -> AssetRef.of(Chain.class, id))
            .toList();
    private static final int EDITS = 10_000;
    private static final int EDITS_A_FRAME = 10;

    @Override
    public String name() {
        return "window-soak";
    }

    @Override
    public boolean slow() {
        return true;
    }

    @Override
    public void run(Report report) throws IOException {
        if (!Toolkit.hasDisplay()) {
            return;
        }
        try (LiveStudio live = new LiveStudio(1280, 800)) {
            live.open("soak", Starter.project());
            double half = heapAfter(live, 0, EDITS / 2);
            double whole = heapAfter(live, EDITS / 2, EDITS);
            report.note("Window: live heap after 5,000 edits", "MB", half);
            report.note("Window: live heap after 10,000 edits", "MB", whole);
            report.atMost("Window: growth over the last 5,000 edits", "MB", whole - half, 2);
        }
    }

    /** Every 500 edits the tab is closed and another chain opened, so that a leak of editors would show too. */
    private static double heapAfter(LiveStudio live, int from, int to) {
        ProjectWindow window = live.window();
        ObservableValue<Frame> screen = window.deck().session().frameProperty();
        for (int edit = from; edit < to; edit += EDITS_A_FRAME) {
            int first = edit;
            AssetRef chain = CHAINS.get(edit / 500 % CHAINS.size());
            if (edit % 500 == 0) {
                live.frameAfter(() -> {
                    window.run("Close the tab");
                    window.open(chain, "/systems/0/zones/0");
                });
            }
            Frame before = LiveStudio.ask(screen::getValue);
            live.frameWhen(
                    () -> IntStream.range(first, first + EDITS_A_FRAME)
                            .forEach(n -> live.set(chain, "/systems/0/name", "N" + n, null)),
                    () -> !screen.getValue().equals(before));
        }
        live.settle();
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        return memory.getHeapMemoryUsage().getUsed() / 1e6;
    }
}
