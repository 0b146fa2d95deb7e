package deckline.studio.cli;

import com.google.auto.service.AutoService;
import deckline.content.json.BadInputException;
import deckline.content.json.Spelling;
import deckline.exporters.command.Command;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.UsageException;
import deckline.exporters.flash.Card;
import deckline.exporters.flash.CardCart;
import deckline.exporters.flash.FlashPlan;
import deckline.exporters.flash.Flasher;
import deckline.exporters.flash.MountedCard;
import deckline.exporters.flash.Sizes;
import deckline.exporters.flash.Volume;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(name = "flash", description = "Put a cart on a mounted card, keeping the old cart as a backup.")
public final class FlashCommand implements Command {
    @Parameters(paramLabel = "FILE", arity = "0..1", description = "An exported cart.")
    private @Nullable Path file;

    @Option(names = "--to", paramLabel = "FOLDER", description = "Where the card is mounted.")
    private @Nullable Path folder;

    @Option(
            names = {"-y", "--yes"},
            description = "Replace the cart on the card without asking.")
    private boolean yes;

    @Option(names = "--restore", description = "Put the card's newest backup back, in place of FILE.")
    private boolean restore;

    @Option(names = "--list", description = "List the removable volumes, or with --to what one card holds.")
    private boolean list;

    @Mixin
    private ProfileOption project = new ProfileOption();

    @Option(names = "--force", description = "Accept a cart whose checksum follows no known rule.")
    private boolean insist;

    @Override
    public int run(Terminal terminal) throws IOException {
        if ((file != null ? 1 : 0) + (restore ? 1 : 0) + (list ? 1 : 0) != 1) {
            throw new UsageException("Give one of FILE, --restore and --list.");
        } else if (folder == null && list) {
            List<Volume> volumes = Volume.removable();
            volumes.forEach(terminal.out()::println);
            terminal.err().println(Spelling.count(volumes.size(), "removable volume"));
            return SUCCESS;
        } else if (folder == null) {
            throw new UsageException(
                    "Name the card with --to FOLDER. 'deckline flash --list' shows the removable volumes.");
        }
        Flasher flasher = new Flasher(project.profile().cartridge(), new MountedCard());
        Card card = flasher.look(folder);
        if (list) {
            card.carts().forEach(cart -> terminal.out().println("cart    " + cart));
            card.backups().forEach(backup -> terminal.out().println("backup  " + backup));
            card.saves().forEach(save -> terminal.out().println("save    " + save));
            terminal.out().println("free    " + Sizes.of(card.freeBytes()));
            return SUCCESS;
        }
        return flash(flasher, file == null ? flasher.planRestore(card) : plan(flasher, card, file), terminal);
    }

    private FlashPlan plan(Flasher flasher, Card card, Path exported) throws IOException {
        FlashPlan plan = flasher.plan(card, exported, Flasher.readCart(exported), insist);
        for (CardCart cart : card.carts()) {
            if (!plan.alreadyThere() && Files.isSameFile(cart.file(), exported)) {
                throw new BadInputException(
                        card.root() + " is the folder that holds " + cart.name() + "; --to names the card");
            }
        }
        return plan;
    }

    private int flash(Flasher flasher, FlashPlan plan, Terminal terminal) throws IOException {
        plan.warnings().forEach(warning -> terminal.err().println("warning: " + warning));
        if (plan.alreadyThere()) {
            terminal.out().println(plan.target() + " is already this cart");
            return SUCCESS;
        } else if (plan.needsConfirmation() && !yes && !terminal.confirm(plan.question())) {
            throw new BadInputException(
                    "Nothing was written. Answer yes, or pass --yes, to replace the cart on the card.");
        }
        List<Path> backups = flasher.flash(plan, (step, share) -> terminal.err().println(step));
        backups.forEach(backup -> terminal.out().println("Kept the old cart as " + backup));
        terminal.out().println("Flashed and verified " + plan.target() + " (" + Sizes.of(plan.bytes().length) + ")");
        return SUCCESS;
    }
}
