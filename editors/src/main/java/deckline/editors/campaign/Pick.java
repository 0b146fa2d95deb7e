package deckline.editors.campaign;

import deckline.content.json.Pointers;
import java.util.List;

/** What is selected: a node, and perhaps one of its pages or one of the links into it. A part that is not is -1. */
record Pick(int node, int page, int link) {
    static final Pick NOTHING = ofNode(-1);

    static Pick ofNode(int node) {
        return new Pick(node, -1, -1);
    }

    static Pick ofPage(int node, int page) {
        return new Pick(node, page, -1);
    }

    static Pick ofLink(int node, int link) {
        return new Pick(node, -1, link);
    }

    /** The thing at or around a JSON pointer. */
    static Pick at(String pointer) {
        if (!pointer.matches("/nodes/\\d+(/.*)?")) {
            return NOTHING;
        }
        List<String> steps = Pointers.steps(pointer);
        int node = Integer.parseInt(steps.get(1));
        if (steps.size() < 4) {
            return ofNode(node);
        }
        int part = Integer.parseInt(steps.get(3));
        return steps.get(2).equals("pages") ? ofPage(node, part) : ofLink(node, part);
    }

    String pointer() {
        return Pointers.of("nodes", node) + (page >= 0 ? "/pages/" + page : link >= 0 ? "/needs/" + link : "");
    }
}
