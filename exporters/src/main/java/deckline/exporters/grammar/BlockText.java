package deckline.exporters.grammar;

import deckline.content.grammar.Grammar;
import deckline.content.grammar.Moment;
import deckline.content.grammar.Symbols;
import deckline.content.json.BadInputException;
import deckline.engine.cipher.Block;
import deckline.engine.cipher.BlockForms;
import deckline.engine.cipher.BlockReader;
import deckline.engine.form.Form;
import deckline.engine.form.Form.Seq;
import deckline.engine.form.FormPrinter;
import deckline.engine.form.FormReader;
import deckline.engine.form.Keywords;
import deckline.engine.form.Origin;
import deckline.engine.form.SyntaxError;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * The specs' Lisp block form, in and out. The block has no place for a name or for moments, so those are written in a
 * form of their own after it.
 */
public final class BlockText {
    private static final int WIDTH = 100;

    private BlockText() {}

    /** @param name the grammar's name, if the text gives none */
    public static Reading read(String source, String name, String text) {
        Notes notes = new Notes(source);
        BiConsumer<Seq, String> skipped = (where, why) -> {
            Origin origin = where.origin();
            notes.add(() -> origin == null ? 1 : origin.line(), "left out: " + why);
        };
        List<Form> entries = new ArrayList<>();
        Map<String, Moment> moments = new LinkedHashMap<>();
        String title = name;
        for (Form form : forms(source, PastedLisp.cleaned(Reading.plain(source, text), notes))) {
            if (form instanceof Seq list && list.startsWith(MomentForms.HEAD)) {
                title = list.size() > 1 && list.get(1) instanceof Form.Str given ? given.text() : title;
                MomentForms.read(list, moments, skipped);
            } else {
                entries.add(form);
            }
        }
        // The wrapper keeps a stray word from being taken for the whole block's name.
        entries.add(0, Form.sym("cipher-grammar"));
        Block block = BlockReader.read(Form.list(entries), skipped);
        if (block.equals(Block.EMPTY) && moments.isEmpty() && !text.contains("(cipher-grammar")) {
            String first =
                    notes.list().stream().findFirst().map(note -> "\n" + note).orElse("");
            throw new BadInputException(
                    source + ": it holds no pool or production, such as (:subject \"ice\" \"trace\")" + first);
        }
        return new Reading(Grammar.of(title, block, moments), notes.list());
    }

    public static String write(Grammar grammar) {
        StringBuilder out = new StringBuilder("(cipher-grammar");
        boolean inSection = false;
        for (Form entry : BlockForms.of(grammar.block(UnaryOperator.identity())).items()) {
            if (!(entry instanceof Seq list)) {
                inSection = true;
                out.append("\n\n  ").append(line(entry));
            } else if (inSection) {
                out.append(lines(list.items(), "\n    (", "\n     ")).append(')');
            } else if (list.size() > 1 && list.get(1) instanceof Seq) {
                out.append("\n\n  (").append(line(list.get(0)));
                out.append(lines(list.from(1), "\n    ", "\n    ")).append(')');
            } else {
                pool(list, out);
            }
        }
        out.append(")\n\n(" + MomentForms.HEAD + " ").append(line(Form.str(grammar.name())));
        if (!grammar.moments().isEmpty()) {
            out.append(lines(MomentForms.of(grammar.moments()), "\n  ", "\n  "));
        }
        return out.append(")\n").toString();
    }

    private static void pool(Seq pool, StringBuilder out) {
        int lineStart = out.length();
        out.append("\n  (").append(line(pool.get(0)));
        for (Form word : pool.from(1)) {
            String text = line(word);
            if (out.length() - lineStart + text.length() >= WIDTH) {
                lineStart = out.length();
                out.append("\n   ");
            }
            out.append(' ').append(text);
        }
        out.append(')');
    }

    private static String lines(List<Form> forms, String first, String between) {
        return forms.stream().map(BlockText::line).collect(Collectors.joining(between, first, ""));
    }

    /** Curly quotes and fixed spaces that the writer typed are escaped, since reading makes bare ones plain. */
    private static String line(Form form) {
        requireReadable(form);
        return FormPrinter.line(form).replaceAll("[“”„‟‘’\\p{Z}&&[^ ]]", "\\\\$0");
    }

    private static void requireReadable(Form form) {
        if (form instanceof Seq list) {
            list.items().forEach(BlockText::requireReadable);
        } else if (form instanceof Form.Str text && text.text().indexOf(0) >= 0) {
            throw new BadInputException("cannot write the block: Lisp text cannot hold the character U+0000");
        } else if (form instanceof Form.Sym symbol && symbol.name().startsWith(":")) {
            Symbols.misspelt(Keywords.bare(symbol.name())).ifPresent(reason -> {
                throw new BadInputException("cannot write the block: " + reason);
            });
        }
    }

    private static List<Form> forms(String source, String lisp) {
        try {
            return FormReader.read(source, lisp);
        } catch (SyntaxError unreadable) {
            throw new BadInputException(unreadable.origin() + ": " + unreadable.reason(), unreadable);
        }
    }
}
