package deckline.exporters.firmware;

import deckline.engine.container.Container;
import deckline.engine.display.CodePage;
import deckline.engine.probe.Survey;
import deckline.engine.profile.Checksum;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What {@code inspect} says about a cart, for a person and for a program. */
public final class SurveyReport {
    private static final int LABEL_WIDTH = 14;

    private SurveyReport() {}

    public static String text(Survey survey) {
        Container cart = survey.cart();
        StringBuilder text = new StringBuilder();
        line(text, "file", cart.name() + ", " + cart.fileSize() + " bytes, container version " + cart.version());
        line(text, "cart id", hex(cart.cartId(), 8));
        line(text, "capability", CodePage.decode(cart.capability()));
        line(text, "requires", "API " + hex(cart.requiredApi(), 4) + ", VM " + hex(cart.requiredVm(), 4));
        line(text, "code", section(cart.code()) + (cart.terminated() ? ", ending in a zero byte" : ""));
        line(text, "static data", section(cart.staticData()));
        line(text, "debug data", section(cart.debug()));
        line(text, "checksum", hex(cart.checksum(), 8) + ", " + verdict(cart));
        if (survey.examined()) {
            line(text, "deck calls", names(survey.calls()));
            line(text, "calls we lack", names(survey.lacking()));
        } else {
            line(text, "deck calls", "not looked for, since the code is damaged or over 1 MiB");
        }
        return text.toString();
    }

    public static Map<String, Object> fields(Survey survey) {
        Container cart = survey.cart();
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("file", cart.name());
        fields.put("size", cart.fileSize());
        fields.put("version", cart.version());
        fields.put("cartId", cart.cartId());
        fields.put("capability", CodePage.decode(cart.capability()));
        fields.put("requiredApi", cart.requiredApi());
        fields.put("requiredVm", cart.requiredVm());
        fields.put("code", cart.code());
        fields.put("static", cart.staticData());
        fields.put("debug", cart.debug());
        fields.put("checksum", cart.checksum());
        fields.put(
                "checksumValid",
                cart.checksumRules().contains(survey.profile().cartridge().checksum()));
        fields.put("checksumCovers", cart.checksumRules());
        fields.put("callsExamined", survey.examined());
        fields.put("calls", survey.calls());
        fields.put("lackingCalls", survey.lacking());
        fields.put("profileChanges", survey.changes());
        return fields;
    }

    private static String verdict(Container cart) {
        List<String> coverages = new ArrayList<>();
        for (Checksum rule : cart.checksumRules()) {
            coverages.add(rule.coverage());
        }
        return coverages.isEmpty()
                ? "which follows no known rule"
                : "valid over " + String.join(", or over ", coverages);
    }

    private static void line(StringBuilder text, String label, String value) {
        text.append(label)
                .append(" ".repeat(LABEL_WIDTH + 1 - label.length()))
                .append(value)
                .append('\n');
    }

    private static String names(List<String> calls) {
        return calls.isEmpty() ? "none" : CodePage.decode(String.join(" ", calls));
    }

    private static String section(Container.Section section) {
        return section.size() == 0 ? "none" : section.size() + " bytes at offset " + section.offset();
    }

    private static String hex(long value, int digits) {
        return "0x" + HexFormat.of().withUpperCase().toHexDigits(value, digits);
    }
}
