package deckline.studio.cli;

import com.google.auto.service.AutoService;
import deckline.content.json.Json;
import deckline.engine.container.Container;
import deckline.engine.probe.Survey;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.command.Command;
import deckline.exporters.command.Terminal;
import deckline.exporters.command.UsageException;
import deckline.exporters.firmware.CartFile;
import deckline.exporters.firmware.SurveyReport;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@AutoService(Command.class)
@CommandLine.Command(name = "inspect", description = "Show a cart's header, checksum and deck calls, or its Lisp.")
public final class InspectCommand implements Command {
    @Parameters(paramLabel = "FILE", description = "The .kn86 file.")
    private Path file = Path.of("");

    @Option(names = "--json", description = "Print the report as JSON.")
    private boolean json;

    @Option(names = "--source", description = "Print the code section, byte for byte.")
    private boolean source;

    @Option(names = "--force", description = "Accept a cart that looks corrupt or needs a newer runtime.")
    private boolean force;

    @Mixin
    private ProfileOption project = new ProfileOption();

    @Option(names = "--adopt", description = "Change the project's device profile to agree with this cart.")
    private boolean adopt;

    @Override
    public int run(Terminal terminal) {
        if (source && (json || adopt)) {
            throw new UsageException("--source prints only the Lisp, so it goes with neither --json nor --adopt.");
        }
        if (adopt && !project.isGiven()) {
            throw new UsageException("--adopt changes a project, so it needs --project.");
        }
        DeviceProfile profile = project.profile();
        Container cart = CartFile.read(file);
        if (source) {
            verify(cart, profile, terminal);
            terminal.out().print(cart.source());
            return SUCCESS;
        }
        // A damaged cart still has its header shown, before it is refused.
        boolean readable = force || !cart.checksumRules().isEmpty();
        Survey survey = readable ? CartFile.survey(cart, profile) : Survey.ofHeader(cart, profile);
        terminal.out().print(json ? Json.write(SurveyReport.fields(survey)) : SurveyReport.text(survey));
        verify(cart, profile, terminal);
        if (adopt) {
            project.save(survey.adopted());
            survey.changes().forEach(change -> terminal.err().println("adopted: " + change));
        }
        if (survey.changes().isEmpty() == adopt) {
            terminal.err()
                    .println(
                            adopt
                                    ? "The profile already agrees with this cart."
                                    : "To make a project's profile agree with this cart, add --project DIR --adopt.");
        }
        return SUCCESS;
    }

    private void verify(Container cart, DeviceProfile profile, Terminal terminal) {
        cart.verify(profile.cartridge().checksum(), force)
                .ifPresent(warning -> terminal.err().println("warning: " + warning));
    }
}
