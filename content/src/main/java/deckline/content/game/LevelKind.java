package deckline.content.game;

import com.google.auto.service.AutoService;
import deckline.content.asset.AssetKind;
import deckline.content.asset.Problems;
import deckline.content.asset.Project;

@AutoService(AssetKind.class)
public final class LevelKind extends AssetKind<Level> {
    public LevelKind() {
        super(Level.class, "levels", "level", "Level");
    }

    @Override
    public Level blank(String name) {
        return new Level(name);
    }

    @Override
    public void validate(Level level, Project project, Problems problems) {
        if (level.name().isBlank()) {
            problems.warning("/name", "the level has no name");
        }
    }
}
