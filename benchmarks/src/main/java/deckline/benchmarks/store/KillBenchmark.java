package deckline.benchmarks.store;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.asset.Validation;
import deckline.content.files.AtomicFiles;
import deckline.content.files.Folders;
import deckline.content.project.ProjectStore;
import deckline.content.project.Starter;
import deckline.content.workspace.OpenProject;
import deckline.engine.container.Container;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.flash.Flasher;
import deckline.exporters.flash.MountedCard;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Kills real processes while they edit, save and flash, and counts what is broken or lost. */
@AutoService(Benchmark.class)
public final class KillBenchmark implements Benchmark {
    private static final int KILLS = 200;
    private static final int LONGEST_LIFE_MS = 1600;

    /** Never, now and then, and after every edit. */
    private static final List<Integer> EDITS_PER_SAVE = List.of(0, 20, 1, 1);

    @Override
    public String name() {
        return "kills";
    }

    @Override
    public boolean slow() {
        return true;
    }

    @Override
    public void run(Report report) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("kills");
        try {
            killFlashes(report, scratch);
            killDesigners(report, scratch);
        } finally {
            Folders.delete(scratch);
        }
    }

    private static void killDesigners(Report report, Path scratch) throws IOException, InterruptedException {
        Path folder = scratch.resolve("project");
        Project starter = Starter.project();
        ProjectStore.create(folder, starter.with(ProjectSettings.REF, ProjectSettings.named("0")));
        Random random = new Random(86);
        int broken = 0;
        int insideSaves = 0;
        long mostLost = 0;
        for (int kill = 0; kill < KILLS; kill++) {
            Path log = scratch.resolve("edits.log");
            Process designer = java(BusyDesigner.class, folder, kill, EDITS_PER_SAVE.get(kill % EDITS_PER_SAVE.size()))
                    .redirectOutput(log.toFile())
                    .start();
            while (Files.size(log) == 0 && designer.isAlive()) {
                Thread.sleep(10);
            }
            if (designer.waitFor(random.nextInt(LONGEST_LIFE_MS), TimeUnit.MILLISECONDS)) {
                throw new IllegalStateException("the designer's process ended by itself");
            }
            long killedAt = System.currentTimeMillis();
            designer.destroyForcibly().waitFor();
            insideSaves += Files.exists(folder.resolve(".deckline/saving")) ? 1 : 0;
            try (OpenProject open = OpenProject.open(folder)) {
                boolean whole = isWhole(open.project(), starter);
                open.recover();
                broken += whole && isWhole(open.project(), starter) ? 0 : 1;
                mostLost = Math.max(
                        mostLost,
                        lostMillis(
                                log, Integer.parseInt(open.project().settings().name()), killedAt));
                open.conflicts().forEach(conflict -> open.keepMine(conflict.asset()));
                open.save();
            }
        }
        report.note("Kills while editing", "", KILLS);
        report.note("Of those, inside a save", "", insideSaves);
        report.atMost("Kills that left a broken file or half a rename", "", broken, 0);
        report.atMost("Most work lost", "ms", (double) mostLost, 1000);
    }

    private static boolean isWhole(Project project, Project starter) {
        return project.assets().size() == starter.assets().size()
                && Validation.of(project).stream().noneMatch(Problem::isError);
    }

    /** How long before the kill the first edit that did not survive was made. */
    private static long lostMillis(Path log, int survived, long killedAt) throws IOException {
        return Files.readAllLines(log).stream()
                .map(line -> line.split(" ", -1))
                .filter(words -> Integer.parseInt(words[0]) > survived)
                .mapToLong(words -> killedAt - Long.parseLong(words[1]))
                .findFirst()
                .orElse(0);
    }

    private static void killFlashes(Report report, Path scratch) throws IOException, InterruptedException {
        DeviceProfile.Cartridge rules = DeviceProfile.Cartridge.DEFAULT;
        byte[] old = Container.write(1, "OLD", "(old)".repeat(20_000), rules);
        byte[] fresh = Container.write(2, "NEW", "(new)".repeat(20_000), rules);
        Path cart = Files.write(scratch.resolve("new.kn86"), fresh);
        int step = 0;
        int spoilt = 0;
        int exit;
        do {
            Path card = scratch.resolve("card-" + ++step);
            AtomicFiles.write(card.resolve("old.kn86"), old);
            AtomicFiles.write(card.resolve("save/1.sav"), "progress");
            exit = java(DyingFlash.class, cart, card, step).start().waitFor();
            List<byte[]> found = new Flasher(rules, new MountedCard())
                    .look(card).carts().stream()
                            .map(each -> Flasher.readCart(each.file()))
                            .toList();
            boolean whole = found.size() == 1
                    && (Arrays.equals(found.get(0), fresh)
                            || (exit == DyingFlash.HALTED && Arrays.equals(found.get(0), old)));
            spoilt += whole && Files.readString(card.resolve("save/1.sav")).equals("progress") ? 0 : 1;
        } while (exit == DyingFlash.HALTED);
        report.note("Kills while flashing, one at each step", "", step - 1);
        report.atMost("Kills that spoilt the card", "", spoilt, 0);
    }

    private static ProcessBuilder java(Class<?> main, Object... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        return new ProcessBuilder(command).redirectError(Redirect.INHERIT);
    }
}
