package deckline.linker;

/** One local binding. Two variables are the same only by identity, so code can be moved without capturing names. */
final class Variable {
    final String name;
    boolean assigned;

    /** Whether a closure assigns it, in which case any call may change it. */
    boolean assignedFromClosure;

    Variable(String name) {
        this.name = name;
    }

    Variable copy() {
        Variable copy = new Variable(name);
        copy.assigned = assigned;
        copy.assignedFromClosure = assignedFromClosure;
        return copy;
    }
}
