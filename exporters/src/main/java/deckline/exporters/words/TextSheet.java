package deckline.exporters.words;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.content.json.BadInputException;
import deckline.content.json.Spelling;
import deckline.exporters.imports.ImportFile;
import deckline.exporters.table.Csv;
import deckline.exporters.table.Table;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** A cart's texts as a spreadsheet's CSV, with a row for each. */
public final class TextSheet {
    private static final String KEY = "key";
    private static final String SOURCE = "source";
    private static final String TEXT = "text";

    /** The most rows of one kind that are listed as mistakes or notes. */
    private static final int MOST_TOLD = 20;

    /** What a sheet comes to: the project with its texts, and how many of those are new. */
    public record Imported(Project project, int changed) {}

    private record Entry(int line, String text) {}

    private final String file;
    private final Project project;
    private final Map<String, CartText> byKey = new HashMap<>();
    private final Map<CartText, Entry> entries = new LinkedHashMap<>();
    private final List<String> errors = new ArrayList<>();
    private final List<String> strangers = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    private TextSheet(String file, Project project, List<CartText> texts) {
        this.file = file;
        this.project = project;
        texts.forEach(text -> byKey.put(text.key(), text));
        texts.forEach(text -> byKey.putIfAbsent(text.key().toLowerCase(Locale.ROOT), text));
    }

    /** A field that is empty shows nothing, so it has no row. */
    public static byte[] write(Project project, List<CartText> texts) {
        List<List<Object>> rows = new ArrayList<>();
        for (CartText text : texts) {
            String wording = text.wording(project);
            String room = text.tightest(wording)
                    .map(phrase -> phrase.space().room() + " " + phrase.space().unit())
                    .orElse("");
            if (!wording.isEmpty() || !text.source().isEmpty()) {
                rows.add(List.of(text.key(), text.source(), wording, room, text.note()));
            }
        }
        return new Table(List.of(KEY, SOURCE, TEXT, "room", "note"), rows).csv();
    }

    /**
     * A text with no row, or with an empty cell, stays as it is.
     *
     * @param told is given the warnings, and what was left out
     * @throws BadInputException with each row that is in error, if any is
     */
    public static Imported read(ImportFile file, Project project, List<CartText> texts, Consumer<String> told)
            throws IOException {
        TextSheet sheet = new TextSheet(file.path().toString(), project, texts);
        sheet.read(Csv.rows(file.text(told), (line, why) -> new BadInputException(sheet.at(line, why))));
        Imported imported = sheet.apply();
        if (!sheet.errors.isEmpty()) {
            throw new BadInputException(String.join("\n", sheet.some(sheet.errors)) + "\nNothing was imported.");
        }
        sheet.some(sheet.strangers).forEach(told);
        sheet.notes.forEach(told);
        return imported;
    }

    private void read(List<Csv.Row> rows) {
        Csv.Row header = rows.stream()
                .filter(row -> column(row, KEY) >= 0 && column(row, TEXT) >= 0)
                .findFirst()
                .orElseThrow(
                        () -> new BadInputException(
                                file
                                        + ": no row has the headings \"key\" and \"text\"; start from the file that text export writes"));
        if (header.cells().stream()
                        .filter(cell -> cell.strip().equalsIgnoreCase(TEXT))
                        .count()
                > 1) {
            throw new BadInputException(
                    at(header.line(), "two columns are headed \"text\"; give one of them another heading"));
        }
        for (Csv.Row row : rows.subList(rows.indexOf(header) + 1, rows.size())) {
            String key = cell(row, header, KEY).strip();
            String wording = cell(row, header, TEXT);
            CartText text = byKey.getOrDefault(key, byKey.get(key.toLowerCase(Locale.ROOT)));
            if (wording.isBlank() || (key.equalsIgnoreCase(KEY) && wording.equalsIgnoreCase(TEXT))) {
                continue;
            }
            if (text == null) {
                strangers.add(at(
                        row.line(),
                        "warning: left out, as the cart has no text " + Spelling.quote(key)
                                + (strangers.size() < MOST_TOLD ? Spelling.advice(key, byKey.keySet()) : "")));
            } else if (row.cells().stream().skip(header.cells().size()).anyMatch(cell -> !cell.isBlank())) {
                errors.add(
                        at(
                                row.line(),
                                "the row has more cells than the headings; put quotes round a text that has the separator in it"));
            } else {
                take(text, new Entry(row.line(), wording), cell(row, header, SOURCE));
            }
        }
        if (entries.isEmpty() && errors.isEmpty() && !strangers.isEmpty()) {
            throw new BadInputException(
                    file + ": none of its keys is one of this cart's; was it exported from another?");
        }
    }

    private void take(CartText text, Entry entry, String source) {
        Entry earlier = entries.putIfAbsent(text, entry);
        String now = text.wording(project);
        if (earlier != null && !same(earlier.text(), entry.text())) {
            errors.add(at(
                    entry.line(),
                    "line " + earlier.line() + " has another text for " + text.key() + "; keep one of the two"));
        } else if (entry.text().matches("#(NAME\\?|VALUE!|REF!|ERROR!|N/A|DIV/0!)|Err:\\d{3}")) {
            errors.add(at(
                    entry.line(),
                    "the spreadsheet took the text for a formula, and saved " + entry.text()
                            + "; type it again, after a '"));
        } else if (text instanceof CartText.OfAsset
                && !source.isBlank()
                && !same(source, now)
                && !same(entry.text(), now)) {
            notes.add(at(
                    entry.line(),
                    "warning: " + text.key() + " has changed since the export, and this replaces "
                            + Spelling.quote(now)));
        }
    }

    private Imported apply() {
        Map<CartText, String> changes = new LinkedHashMap<>();
        entries.forEach((text, entry) -> {
            // A follower's cell that was left alone must not tie it to its old leader, when the sheet is imported
            // again.
            boolean follows =
                    text instanceof CartText.OfGame own && own.follows(project) && same(entry.text(), text.source());
            if (!follows && !same(entry.text(), text.wording(project))) {
                changes.put(text, entry.text());
            }
        });
        Project changed = CartTexts.reworded(project, changes);
        Map<AssetRef, List<Problem>> validated = new HashMap<>();
        entries.forEach((text, entry) -> {
            if (changes.containsKey(text)) {
                List<Problem> problems = new ArrayList<>(text.problems(changed));
                validated.computeIfAbsent(text.asset(), ref -> Validation.of(changed, ref)).stream()
                        .filter(problem -> problem.pointer().equals(text.pointer()))
                        .forEach(problems::add);
                problems.forEach(problem -> (problem.isError() ? errors : notes)
                        .add(at(entry.line(), (problem.isError() ? "" : "warning: ") + problem.message())));
            }
        });
        return new Imported(changed, changes.size());
    }

    /** Spreadsheets do not keep the spaces round a text. */
    private static boolean same(String one, String other) {
        return one.strip().equals(other.strip());
    }

    private static int column(Csv.Row header, String heading) {
        return header.cells().stream()
                .map(cell -> cell.strip().toLowerCase(Locale.ROOT))
                .toList()
                .indexOf(heading);
    }

    private static String cell(Csv.Row row, Csv.Row header, String heading) {
        return Table.asTyped(Normalizer.normalize(row.cell(column(header, heading)), Normalizer.Form.NFC)
                .replaceAll("\r\n?", "\n"));
    }

    private String at(int line, String message) {
        return file + ":" + line + ": " + message;
    }

    private List<String> some(List<String> lines) {
        List<String> told = new ArrayList<>(lines.subList(0, Math.min(lines.size(), MOST_TOLD)));
        if (lines.size() > MOST_TOLD) {
            told.add(file + ": and " + (lines.size() - MOST_TOLD) + " more like these");
        }
        return told;
    }
}
