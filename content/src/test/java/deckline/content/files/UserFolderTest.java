package deckline.content.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserFolderTest {
    @Test
    void settingsStayWhereEarlierVersionsPutThem(@TempDir Path home) {
        Map<String, String> set = Map.of("APPDATA", home.resolve("Roaming").toString(), "XDG_CONFIG_HOME", "relative");
        assertThat(UserFolder.SETTINGS.path("Windows 11", home, set::get))
                .isEqualTo(home.resolve("Roaming/deckline/config"));
        assertThat(UserFolder.SETTINGS.path("Linux", home, set::get)).isEqualTo(home.resolve(".config/deckline"));
        assertThat(UserFolder.SETTINGS.path("Mac OS X", home, set::get))
                .isEqualTo(home.resolve("Library/Application Support/deckline"));
    }
}
