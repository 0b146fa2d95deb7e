package deckline.exporters.playtest;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.CartId;
import deckline.content.files.AtomicFiles;
import deckline.content.files.Folders;
import deckline.content.json.BadInputException;
import deckline.content.json.Spelling;
import deckline.engine.playtest.RunLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A project's {@code playtests/}. Each import adds one file, so that two designers' imports never conflict. The runs
 * are not assets, and opening a project does not read them.
 */
public record PlaytestFolder(Path project) {
    public static final String NAME = "playtests";

    /** One import may bring many files together. */
    private static final int MOST_MIB = 128;

    private static final int BUNDLE_CHARACTERS = 8_000_000;

    /** @param unreadable a message for each file that could not be read */
    public record Contents(Map<Path, List<Run>> files, List<String> unreadable) {
        /** Each run once, at its longest. */
        public List<Run> runs() {
            return longest(files.values().stream().flatMap(List::stream).toList());
        }
    }

    /**
     * What an import did.
     *
     * @param grown the runs that took the place of their shorter selves
     * @param known those that were there already
     * @param refusals a message for each file that was left out, whole or in part
     * @param before what each file that it changed used to hold
     */
    public record Receipt(int added, int grown, int known, List<String> refusals, Map<Path, List<Run>> before) {
        public String summary() {
            return "Imported " + Spelling.count(added, "new run")
                    + (grown == 0 ? "" : "; " + Spelling.count(grown, "run") + " had grown longer")
                    + (known == 0
                            ? ""
                            : "; " + Spelling.count(known, "run") + (known == 1 ? " was" : " were") + " here already");
        }
    }

    public Path path() {
        return project.resolve(NAME);
    }

    /** Changes when a file is added, removed or rewritten. */
    public String stamp() {
        return files().stream()
                .map(Path::toFile)
                .map(file -> file.getName() + " " + file.length() + " " + file.lastModified())
                .collect(Collectors.joining("/"));
    }

    public Contents read() {
        Map<Path, List<Run>> runs = new LinkedHashMap<>();
        List<String> unreadable = new ArrayList<>();
        for (Path file : files()) {
            try {
                runs.put(file, PlaytestFile.read(file, MOST_MIB));
            } catch (BadInputException damage) {
                unreadable.add(damage.getMessage());
            }
        }
        return new Contents(runs, unreadable);
    }

    /** Brings in the runs of some files. One that is refused does not keep the others out. */
    public Receipt add(List<Path> files, Project now) {
        List<String> refusals = new ArrayList<>();
        List<Run> offered = files.stream()
                .flatMap(file -> offeredBy(file, now, refusals).stream())
                .toList();
        Contents contents = read();
        Map<String, List<Run>> held = contents.runs().stream().collect(Collectors.groupingBy(Run::id));
        Function<Run, Stream<Run>> namesakes = run -> held.getOrDefault(run.id(), List.of()).stream();
        List<Run> fresh = longest(offered).stream()
                .filter(run -> namesakes.apply(run).noneMatch(old -> old.covers(run)))
                .toList();
        Set<Run> outgrown = fresh.stream()
                .flatMap(run -> namesakes.apply(run).filter(run::covers))
                .collect(Collectors.toSet());

        Map<Path, List<Run>> after = new LinkedHashMap<>();
        bundles(fresh).forEach(bundle -> after.put(freeName(bundle), bundle));
        contents.files().forEach((file, runs) -> {
            if (!outgrown.isEmpty() && runs.stream().anyMatch(outgrown::contains)) {
                after.put(
                        file,
                        runs.stream().filter(run -> !outgrown.contains(run)).toList());
            }
        });
        Map<Path, List<Run>> before = new LinkedHashMap<>();
        after.keySet().forEach(file -> before.put(file, contents.files().getOrDefault(file, List.of())));
        write(after);
        int grown = Math.min(outgrown.size(), fresh.size());
        return new Receipt(fresh.size() - grown, grown, offered.size() - fresh.size(), refusals, before);
    }

    /** Takes some runs out, and returns what would put them back through {@link #write}. */
    public Map<Path, List<Run>> remove(Predicate<Run> chosen) {
        Map<Path, List<Run>> before = new LinkedHashMap<>(read().files());
        before.values().removeIf(runs -> runs.stream().noneMatch(chosen));
        Map<Path, List<Run>> after = new LinkedHashMap<>(before);
        after.replaceAll((file, runs) -> runs.stream().filter(chosen.negate()).toList());
        write(after);
        return before;
    }

    /** Sets what some files hold. One that is left with no runs is deleted, once the others are written. */
    public void write(Map<Path, List<Run>> files) {
        try {
            for (Map.Entry<Path, List<Run>> file : files.entrySet()) {
                if (!file.getValue().isEmpty()) {
                    AtomicFiles.write(file.getKey(), PlaytestFile.write(file.getValue()));
                }
            }
            for (Map.Entry<Path, List<Run>> file : files.entrySet()) {
                if (file.getValue().isEmpty()) {
                    Files.deleteIfExists(file.getKey());
                }
            }
        } catch (IOException e) {
            throw BadInputException.of("cannot write in", path(), e);
        }
    }

    private static List<Run> offeredBy(Path file, Project project, List<String> refusals) {
        try {
            Set<Long> carts = project.all(Cart.class).values().stream()
                    .map(TestedCart::number)
                    .collect(Collectors.toSet());
            Map<Boolean, List<Run>> runs = PlaytestFile.read(file, PlaytestFile.MOST_MIB).stream()
                    .collect(Collectors.partitioningBy(run -> carts.contains(run.cart())));
            List<Run> strange = runs.getOrDefault(false, List.of());
            if (!strange.isEmpty()) {
                refusals.add(file + ": " + Spelling.count(strange.size(), "run")
                        + " left out, because no cart of this project has the id "
                        + new CartId((int) strange.get(0).cart()));
            }
            return runs.getOrDefault(true, List.of());
        } catch (BadInputException refusal) {
            refusals.add(refusal.getMessage());
            return List.of();
        }
    }

    private static List<Run> longest(List<Run> runs) {
        Map<String, List<Run>> byId = new LinkedHashMap<>();
        for (Run run : runs) {
            List<Run> kept = byId.computeIfAbsent(run.id(), id -> new ArrayList<>());
            if (kept.stream().noneMatch(other -> other.covers(run))) {
                kept.removeIf(run::covers);
                kept.add(run);
            }
        }
        return byId.values().stream().flatMap(List::stream).toList();
    }

    /** Each is small enough to be read again. */
    private static List<List<Run>> bundles(List<Run> runs) {
        List<List<Run>> bundles = new ArrayList<>();
        long size = 0;
        for (Run run : runs) {
            if (bundles.isEmpty()
                    || size > BUNDLE_CHARACTERS
                    || bundles.get(bundles.size() - 1).size() == PlaytestFile.MOST_RUNS) {
                bundles.add(new ArrayList<>());
                size = 0;
            }
            bundles.get(bundles.size() - 1).add(run);
            size += run.characters();
        }
        return bundles;
    }

    /** Named for its runs, and never for anything that a tester typed. */
    private Path freeName(List<Run> runs) {
        int hash = runs.stream().map(run -> run.id() + run.keys()).toList().hashCode();
        return IntStream.iterate(hash, next -> next + 1)
                .mapToObj(number -> path().resolve("runs-" + HexFormat.of().toHexDigits(number) + RunLog.EXTENSION))
                .filter(file -> !Files.exists(file, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
    }

    private List<Path> files() {
        try {
            return Folders.list(path()).stream()
                    .filter(file -> !Folders.name(file).startsWith(".") && PlaytestFile.isOne(file))
                    .toList();
        } catch (IOException e) {
            throw BadInputException.of("cannot list", path(), e);
        }
    }
}
