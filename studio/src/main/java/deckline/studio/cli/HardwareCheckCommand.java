package deckline.studio.cli;

import com.google.auto.service.AutoService;
import deckline.content.files.AtomicFiles;
import deckline.exporters.command.Command;
import deckline.exporters.command.Terminal;
import deckline.exporters.firmware.HardwareCheck;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@AutoService(Command.class)
@CommandLine.Command(
        name = "hardware-check",
        description = "Export the cart that measures a real deck for the device profile.")
public final class HardwareCheckCommand implements Command {
    @Option(
            names = "--out",
            paramLabel = "FOLDER",
            required = true,
            description = "Where to write hardware-check.kn86.")
    private Path folder = Path.of("");

    @Mixin
    private ProfileOption project = new ProfileOption();

    @Override
    public int run(Terminal terminal) {
        Path file = folder.resolve(HardwareCheck.FILE_NAME);
        AtomicFiles.save(file, HardwareCheck.build(project.profile()));
        terminal.out().println(file);
        return SUCCESS;
    }
}
