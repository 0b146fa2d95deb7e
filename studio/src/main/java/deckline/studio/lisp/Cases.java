package deckline.studio.lisp;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.JsonNode;
import deckline.content.json.BadInputException;
import deckline.content.json.JsonMistake;
import deckline.content.json.JsonText;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.Trial;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Runs a file of test vectors, and prints what each gives as a vector. */
record Cases(Path file, Supplier<Lisp> contexts, boolean metered) {
    private static final String EXAMPLE = "{\"source\": \"(+ 1 2)\"}";

    void run(String text, PrintWriter out) {
        if (text.stripLeading().startsWith("[")) {
            throw new BadInputException(file + ": it is a JSON list, but cases go one to a line, with no [ ] or commas"
                    + " between them: " + EXAMPLE);
        }
        List<String> lines = text.lines().toList();
        List<JsonNode> cases = IntStream.range(0, lines.size())
                .filter(index -> !lines.get(index).isBlank())
                .mapToObj(index -> parse(lines.get(index), index + 1))
                .toList();
        cases.forEach(vector -> out.println(result(vector)));
    }

    private JsonNode parse(String line, int number) {
        if (line.strip().equals("{")) {
            throw new BadInputException(file + ":" + number + ": a case must be on one line: " + EXAMPLE);
        }
        JsonNode vector;
        try {
            vector = JsonText.parse(line);
        } catch (JsonMistake mistake) {
            throw new BadInputException(file + ":" + number + ": " + mistake.getMessage(), mistake);
        }
        if (!vector.path("source").isTextual()) {
            throw new BadInputException(file + ":" + number + ": a case needs a \"source\" that is a string");
        }
        return vector;
    }

    private String result(JsonNode vector) {
        String source = vector.path("source").asText();
        Trial trial = Trial.run(contexts.get(), source);
        List<String> fields = new ArrayList<>();
        if (vector.path("group").isTextual()) {
            fields.add(field("group", vector.path("group").asText()));
        }
        fields.add(field("source", source));
        fields.add(field(trial.failed() ? "error" : "value", trial.result()));
        if (metered && !trial.failed()) {
            fields.add("\"evals\": " + trial.meters().evals());
            fields.add("\"stack\": " + trial.meters().peakStack());
            fields.add("\"objects\": " + trial.meters().objects());
        }
        return "{" + String.join(", ", fields) + "}";
    }

    private static String field(String name, String text) {
        return '"' + name + "\": \""
                + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
}
