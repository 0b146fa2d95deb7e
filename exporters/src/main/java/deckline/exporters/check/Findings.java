package deckline.exporters.check;

import deckline.content.asset.Problem;
import java.util.List;

/**
 * What a check found.
 *
 * @param summary lines for a person to read
 * @param details the same for a program: anything that {@code Json.write} takes
 */
public record Findings(List<Problem> problems, List<String> summary, Object details) {}
