package deckline.exporters.check;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What a checker keeps from one look at a project to the next. */
final class Memo {
    /** @param full whether the answer came from a thorough look, and so also serves for a quick one */
    record Entry(List<?> inputs, boolean full, List<?> answer) {}

    /** One for each subject, so that they grow with the project and not with its edits. */
    final Map<List<?>, Entry> entries = new ConcurrentHashMap<>();

    final Map<Class<?>, Object> tools = new ConcurrentHashMap<>();
}
