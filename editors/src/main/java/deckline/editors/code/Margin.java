package deckline.editors.code;

import deckline.editors.code.text.Flaw;
import deckline.editors.code.text.Source;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.fxmisc.richtext.CodeArea;
import org.kordamp.ikonli.feather.Feather;

/** Beside each line: what the function that starts there costs, the line's number, and a mark for a problem or a test. */
final class Margin {
    private static final Pattern FUNCTION = Pattern.compile("\\(def(?:n|inline)\\s+([^\\s()]+)");
    private static final double COST_WIDTH = 88;
    private static final double DIGIT_WIDTH = 6.5;
    private static final double MARK_WIDTH = 12;

    /** A few characters for the margin, and what they mean. */
    record Cost(String brief, String whole) {}

    private record Mark(String message, boolean error) {}

    private record Shown(Map<String, Cost> costs, Map<Integer, Mark> marks, List<Integer> passed, int digits) {}

    private final CodeArea area;
    private Shown shown = new Shown(Map.of(), Map.of(), List.of(), 0);

    Margin(CodeArea area) {
        this.area = area;
    }

    /**
     * @param costs by function
     * @param passed the lines, from 1, of the tests that pass
     */
    void show(Source source, Map<String, Cost> costs, List<Flaw> flaws, List<Integer> passed) {
        Map<Integer, Mark> marks = new HashMap<>();
        flaws.forEach(flaw -> marks.merge(
                source.lineOf(flaw.start()),
                new Mark(flaw.message(), flaw.error()),
                (one, other) -> new Mark(one.message() + "\n" + other.message(), one.error() || other.error())));
        Shown now = new Shown(
                costs, marks, passed, Math.max(3, String.valueOf(source.lines()).length()));
        if (!now.equals(shown)) {
            shown = now;
            area.setParagraphGraphicFactory(line -> beside(now, line));
        }
    }

    private Node beside(Shown now, int line) {
        HBox margin = Controls.styled(new HBox(), "margin");
        if (!now.costs().isEmpty()) {
            margin.getChildren().add(cost(now, line));
        }
        Label mark = Views.fixWidth(new Label(), MARK_WIDTH);
        Mark problem = now.marks().get(line);
        if (problem != null) {
            Controls.explain(mark, problem.message()).setGraphic(Controls.severity(problem.error()));
        } else if (now.passed().contains(line + 1)) {
            Controls.explain(mark, "This test passes.").setGraphic(Controls.icon(Feather.CHECK, "good"));
        }
        margin.getChildren()
                .addAll(mark, Views.fixWidth(new Label(String.valueOf(line + 1)), now.digits() * DIGIT_WIDTH));
        return margin;
    }

    private Label cost(Shown now, int line) {
        Label label = Views.fixWidth(Controls.label("", "cost"), COST_WIDTH);
        Matcher function =
                FUNCTION.matcher(line >= 0 && line < area.getParagraphs().size() ? area.getText(line) : "");
        Cost cost = function.lookingAt() ? now.costs().get(function.group(1)) : null;
        if (cost != null) {
            Controls.explain(label, cost.whole()).setText(cost.brief());
        }
        return label;
    }
}
