package deckline.exporters.words;

import deckline.content.asset.Project;
import deckline.engine.container.Container;
import deckline.engine.display.CodePage;
import deckline.engine.form.Form;
import deckline.exporters.firmware.FirmwarePart;
import deckline.linker.BundledProgram;
import deckline.linker.Data;
import deckline.linker.Target;
import deckline.linker.words.Phrase;
import deckline.linker.words.Space;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A cart that shows one text by itself, for when no known play leads to it. */
public final class Specimen {
    private static final BundledProgram PROGRAM = new BundledProgram(Target.CART, "lib/specimen.lsp");

    /** For a text whose game states no room. */
    private static final Space PAGE = new Space(100, 24, false, "");

    private Specimen() {}

    /** The text is cut as the game would cut it, and has zeros for its values. */
    public static byte[] cart(Project project, CartText text) {
        String wording = text.wording(project);
        Phrase phrase = text.tightest(wording).orElseGet(() -> Phrase.of(List.of(), PAGE, wording));
        Space space = phrase.space();
        Form specimen = Form.list(
                Form.str(CodePage.encode(text.key())),
                Form.num(space.width()),
                Form.num(space.lines()),
                space.isLarge() ? Form.num(1) : Form.NIL,
                Form.str(phrase.fitted().widest()));
        Map<String, Data> data =
                new HashMap<>(FirmwarePart.data(project.profile().keys()));
        data.put("*specimen*", Data.form(specimen));
        String source = PROGRAM.linked().source(data, List.of());
        return Container.write(0, "", source, project.profile().cartridge());
    }
}
