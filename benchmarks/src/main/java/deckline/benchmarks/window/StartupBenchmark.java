package deckline.benchmarks.window;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import deckline.benchmarks.Benchmark;
import deckline.benchmarks.Report;
import deckline.benchmarks.Toolkit;
import deckline.benchmarks.projects.GrownProject;
import deckline.content.files.Folders;
import deckline.content.project.ProjectStore;
import deckline.content.project.Starter;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/**
 * From starting the process to its first frame, beside an empty themed window, and the resident memory (on Linux) once
 * the starter project has been open for a while. DECKLINE names the launcher; both sides get class-data sharing.
 */
@AutoService(Benchmark.class)
public final class StartupBenchmark implements Benchmark {
    private static final int RUNS = 3;
    private static final int SETTLE_SECONDS = 8;

    private record Start(double seconds, OptionalDouble megabytes) {}

    @Override
    public String name() {
        return "startup";
    }

    @Override
    public void run(Report report) throws IOException, InterruptedException {
        Optional<String> launcher = Report.peer("DECKLINE");
        if (launcher.isEmpty()) {
            System.err.println("The start-up benchmark needs DECKLINE, the path of the launcher.");
        } else if (Toolkit.hasDisplay()) {
            Path scratch = Files.createTempDirectory("deckline-startup");
            try {
                compare(report, launcher.get(), scratch);
            } finally {
                Folders.delete(scratch);
            }
        }
    }

    private static void compare(Report report, String launcher, Path scratch) throws IOException, InterruptedException {
        Path archive = scratch.resolve("empty.jsa");
        start(emptyWindow(scratch, "-XX:ArchiveClassesAtExit=" + archive), scratch, 0);
        OptionalDouble peer =
                OptionalDouble.of(quickest(emptyWindow(scratch, "-XX:SharedArchiveFile=" + archive), scratch));
        int starter = Starter.project().assets().size();
        for (int assets : List.of(starter, 10 * starter)) {
            Path project = scratch.resolve("of-" + assets);
            ProjectStore.create(project, GrownProject.to(assets));
            List<String> command = List.of(launcher, "open", project.toString());
            if (assets == starter) {
                // The launcher archives the window's classes when it first closes.
                start(command, scratch, SETTLE_SECONDS / 2);
            }
            report.within(
                    "Start to a usable window, " + assets + " assets", "s", quickest(command, scratch), peer, 1.5);
            start(command, scratch, SETTLE_SECONDS)
                    .megabytes()
                    .ifPresent(resident ->
                            report.atMost("Resident memory, " + assets + " assets open", "MB", resident, 300));
        }
    }

    /** Class-data sharing takes only jars, so the peer's class is put in one. */
    private static List<String> emptyWindow(Path scratch, String sharing) throws IOException {
        Path jar = scratch.resolve("empty.jar");
        String entry = EmptyWindow.class.getName().replace('.', '/') + ".class";
        if (!Files.exists(jar)) {
            try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"));
                    InputStream bytes = requireNonNull(EmptyWindow.class.getResourceAsStream("/" + entry))) {
                Files.createDirectories(zip.getPath(entry).getParent());
                Files.copy(bytes, zip.getPath(entry));
            }
        }
        String jars = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(path -> path.endsWith(".jar"))
                .collect(Collectors.joining(File.pathSeparator, jar + File.pathSeparator, ""));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return List.of(java, "-XX:+UseSerialGC", sharing, "-cp", jars, EmptyWindow.class.getName());
    }

    private static double quickest(List<String> command, Path scratch) throws IOException, InterruptedException {
        double least = Double.MAX_VALUE;
        for (int run = 0; run < RUNS; run++) {
            least = Math.min(least, start(command, scratch, 0).seconds());
        }
        return least;
    }

    private static Start start(List<String> command, Path scratch, int staySeconds)
            throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().putAll(Map.of("DECKLINE_DEBUG", "1", "DECKLINE_SETTINGS", scratch.toString()));
        Files.writeString(scratch.resolve("settings.properties"), "window.width=1280\nwindow.height=800\n");
        long began = System.nanoTime();
        Process process = builder.start();
        try {
            if (process.inputReader().lines().noneMatch("usable"::equals)) {
                throw new IllegalStateException(command.get(0) + " ended without showing a window");
            }
            double seconds = (System.nanoTime() - began) / 1e9;
            process.waitFor(staySeconds, TimeUnit.SECONDS);
            return new Start(seconds, resident(process));
        } finally {
            process.destroy();
            process.waitFor();
        }
    }

    private static OptionalDouble resident(Process process) throws IOException {
        Path status = Path.of("/proc", String.valueOf(process.pid()), "status");
        return !Files.exists(status)
                ? OptionalDouble.empty()
                : Files.readAllLines(status).stream()
                        .filter(line -> line.startsWith("VmRSS:"))
                        .mapToDouble(line -> Double.parseDouble(line.replaceAll("\\D", "")) / 1024)
                        .findFirst();
    }
}
