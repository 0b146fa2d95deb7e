package deckline.studio.window.find;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.search.Excerpts;
import deckline.content.search.Hit;
import deckline.content.search.Places;
import deckline.content.search.Search;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.job.Job;
import deckline.studio.window.picker.Picker;
import deckline.studio.window.project.GameBranches;
import deckline.studio.window.project.ProjectModel;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.layout.StackPane;

/** Going to an asset, searching the project and finding uses, each through a {@link Picker}. */
public final class Finder {
    private static final int MOST_HITS = 300;

    private final ProjectModel model;
    private final Workbench bench;
    private final StackPane host;
    private final Job searching;

    public Finder(ProjectModel model, Workbench bench, StackPane host) {
        this.model = model;
        this.bench = bench;
        this.host = host;
        searching = bench.background().job("Searching");
    }

    public List<Picker.Choice> assets() {
        return choices(model.now().refs().filter(model::shows));
    }

    private List<Picker.Choice> choices(Stream<AssetRef> refs) {
        return refs.map(ref -> new Picker.Choice(
                        model.icon(ref.kind()), model.title(ref), ref.path(), () -> bench.open(ref, "")))
                .toList();
    }

    public void goToAsset() {
        Picker.among(
                host,
                "Go to an asset",
                choices(Stream.concat(model.now().refs().filter(model::shows), GameBranches.allFiles(model.now()))
                        .distinct()));
    }

    public void search() {
        new Picker(host, "Search the project", (typed, offer) -> {
            Project project = model.now();
            searching.start(
                    progress -> typed.isBlank() ? List.<Hit>of() : Search.find(project, typed, MOST_HITS),
                    hits -> offer.accept(choices(project, hits, typed)));
        });
    }

    public void replace() {
        new ReplaceSheet(bench).show();
    }

    public void findUses(List<AssetRef> refs) {
        List<Hit> uses = refs.stream()
                .flatMap(ref -> Search.uses(model.now(), ref).stream())
                .toList();
        if (uses.isEmpty()) {
            bench.say("Nothing uses " + model.title(refs));
        } else {
            Picker.among(host, "Uses of " + model.title(refs), choices(model.now(), uses, ""));
        }
    }

    private List<Picker.Choice> choices(Project project, List<Hit> hits, String typed) {
        return hits.stream()
                .map(hit -> new Picker.Choice(
                        model.icon(hit.asset().kind()),
                        Excerpts.around(hit.text(), typed),
                        Places.of(project, hit.asset(), hit.pointer()),
                        () -> bench.open(hit.asset(), hit.pointer())))
                .toList();
    }
}
