package deckline.exporters.firmware;

import deckline.content.json.BadInputException;
import deckline.engine.container.Container;
import deckline.engine.form.SyntaxError;
import deckline.engine.probe.Survey;
import deckline.engine.profile.DeviceProfile;
import java.io.IOException;
import java.nio.file.Path;

/** Opens a cart that the user names, and words what goes wrong for them. */
public final class CartFile {
    private CartFile() {}

    public static Container read(Path file) {
        try {
            return Container.read(file);
        } catch (IOException e) {
            throw BadInputException.of("cannot read", file, e);
        }
    }

    public static Survey survey(Container cart, DeviceProfile profile) {
        try {
            return Survey.of(cart, profile);
        } catch (SyntaxError error) {
            throw new BadInputException(
                    cart.name() + ": line " + error.origin().line() + " of its code section is not Lisp: "
                            + error.reason(),
                    error);
        }
    }
}
