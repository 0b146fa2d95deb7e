package deckline.exporters.campaign;

import deckline.content.campaign.Campaign;
import deckline.content.campaign.Campaign.Link;
import deckline.content.campaign.Campaign.Node;
import deckline.content.campaign.Campaign.Page;
import deckline.content.campaign.Outcome;
import deckline.content.campaign.Route;
import deckline.engine.display.CodePage;
import deckline.engine.symbols.SymbolTable;
import deckline.linker.words.Space;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays a campaign out as lib/campaign.lsp and lib/story.lsp describe. */
final class CampaignBytes {
    private static final int TRIPLE = 3;
    private static final int SCREEN_HEAD = 2 * TRIPLE;
    private static final int LONGEST_TITLE = 255;

    private final Route route;
    private final SymbolTable symbols;
    private final List<String> pictures;

    CampaignBytes(Route route, SymbolTable symbols) {
        this.route = route;
        this.symbols = symbols;
        pictures = route.nodes().stream()
                .flatMap(node -> node.pages().stream())
                .flatMap(page -> Stream.ofNullable(page.picture()))
                .distinct()
                .toList();
    }

    /** Whether a game's Lisp includes lib/campaign.lsp. */
    static boolean areRead(SymbolTable symbols) {
        return symbols.constants().containsKey("NODE-HEAD");
    }

    /** The ids of the pictures that the pages show, each once. */
    List<String> pictures() {
        return pictures;
    }

    /** The bit for what comes after an outcome, or with none for what comes before. */
    int moment(@Nullable Outcome outcome) {
        return symbols.constant("MOMENT-" + (outcome == null ? "BEFORE" : outcome.name()));
    }

    byte[] bytes() {
        List<byte[]> nodes = route.nodes().stream().map(this::node).toList();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int at = TRIPLE * (nodes.size() + 1);
        for (byte[] node : nodes) {
            triple(out, at);
            at += node.length;
        }
        triple(out, at);
        nodes.forEach(out::writeBytes);
        return out.toByteArray();
    }

    /** The lines of each screen that a page takes. There are none if the game does not include lib/story.lsp. */
    List<List<String>> screens(Page page) {
        if (!symbols.constants().containsKey("STORY-COLUMNS")) {
            return List.of();
        }
        int most = symbols.constant(page.picture() == null ? "STORY-LINES" : "STORY-LINES-UNDER-PICTURE");
        Space space = new Space(symbols.constant("STORY-COLUMNS"), Math.max(2, most), false, "");
        List<String> lines = page.text().isBlank() ? List.of() : space.lines(CodePage.encodeParagraphs(page.text()));
        List<List<String>> screens = new ArrayList<>();
        int from = 0;
        do {
            int end = Math.min(lines.size(), from + space.lines());
            // A screen ends with a paragraph, unless that would leave it less than half full.
            int gap = lines.subList(from, Math.min(lines.size(), end + 1)).lastIndexOf("");
            end = end < lines.size() && gap >= space.lines() / 2 ? from + gap : end;
            screens.add(lines.subList(from, end));
            from = end < lines.size() && lines.get(end).isEmpty() ? end + 1 : end;
        } while (from < lines.size());
        return screens;
    }

    private byte[] node(Node node) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<Link> links = node.needs().stream().limit(Campaign.MOST_LINKS).toList();
        triple(out, Math.max(0, node.reputation()));
        out.write(node.secret() ? 1 : 0);
        out.write(Math.min(node.wanted(), links.size()));
        out.write(links.size());
        links.forEach(link -> triple(out, route.source(link) * symbols.constant("MOMENTS") + moment(link.on())));
        node.pages().forEach(page -> screens(page).forEach(lines -> screen(out, page, lines)));
        return out.toByteArray();
    }

    private void screen(ByteArrayOutputStream out, Page page, List<String> lines) {
        String title = CodePage.encode(page.title().strip());
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        text.write(lines.size());
        Stream.concat(Stream.of(title.substring(0, Math.min(LONGEST_TITLE, title.length()))), lines.stream())
                .forEach(line -> {
                    text.write(line.length());
                    text.writeBytes(line.getBytes(StandardCharsets.ISO_8859_1));
                });
        int picture = page.picture() == null ? 0 : pictures.indexOf(page.picture()) + 1;
        triple(out, SCREEN_HEAD + text.size());
        triple(out, picture * symbols.constant("MOMENTS") + moment(page.after()));
        out.writeBytes(text.toByteArray());
    }

    private static void triple(ByteArrayOutputStream out, int number) {
        for (int i = 0; i < TRIPLE; i++) {
            out.write(number >> (Byte.SIZE * i));
        }
    }
}
