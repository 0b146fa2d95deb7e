package deckline.editors.kit.job;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.Project;
import deckline.editors.kit.EditorHarness;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class JobTest {
    @Test
    void aNewerRunStopsTheOlderOneAndOnlyItsAnswerArrives() throws InterruptedException {
        try (EditorHarness harness = EditorHarness.on(Project.empty())) {
            Job job = harness.background().job("Counting");
            List<String> answers = new CopyOnWriteArrayList<>();
            CountDownLatch started = new CountDownLatch(1);
            CompletableFuture<String> stopped = new CompletableFuture<>();
            harness.run(() -> job.start(
                    progress -> {
                        progress.onCancel(() -> stopped.complete("stale"));
                        started.countDown();
                        return stopped.join();
                    },
                    answers::add));
            started.await();
            assertThat(harness.background().running()).containsExactly(job);

            harness.run(() -> job.start(progress -> "fresh", answers::add));

            EditorHarness.await(() -> !job.running().get());
            assertThat(stopped).isCompleted();
            assertThat(answers).containsExactly("fresh");
            assertThat(harness.background().running()).isEmpty();
        }
    }
}
