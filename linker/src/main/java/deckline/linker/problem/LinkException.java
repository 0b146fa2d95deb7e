package deckline.linker.problem;

import deckline.engine.form.Origin;
import java.util.Collection;
import java.util.List;

/** Source that cannot be linked. The message is the first of its problems. */
public final class LinkException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<LinkProblem> problems;

    public LinkException(Origin where, String message) {
        this(List.of(LinkProblem.at(where, message)));
    }

    public LinkException(Collection<LinkProblem> problems) {
        super(problems.iterator().next().toString());
        this.problems = problems.stream().distinct().toList();
    }

    /** At least one. */
    public List<LinkProblem> problems() {
        return problems;
    }
}
