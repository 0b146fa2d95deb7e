package deckline.linker.code;

/** One local binding. Two variables are the same only by identity, so code can be moved without capturing names. */
public final class Variable {
    public final String name;
    public boolean assigned;

    /** Whether a closure assigns it, in which case any call may change it. */
    public boolean assignedFromClosure;

    public Variable(String name) {
        this.name = name;
    }

    Variable copy() {
        Variable copy = new Variable(name);
        copy.assigned = assigned;
        copy.assignedFromClosure = assignedFromClosure;
        return copy;
    }
}
