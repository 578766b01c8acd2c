package crypt;

import ricochet.Game;
import ricochet.actor.Level;
import ricochet.ui.GameMenu;

/** The game's menus, in one style. */
final class Menus {
  private Menus() {}

  static GameMenu title(Floors floors) {
    Game game = floors.game;
    GameMenu menu = styled("");
    if (game.storage().hasSlot(Floors.SLOT)) {
      menu.button("Continue", () -> game.fade(0.5, () -> load(floors)));
    }
    return menu.button("New game", () -> go(game, floors.cellars))
        .button("Options", () -> game.spawn(options(game), Title.MENU));
  }

  static GameMenu pause(Floors floors) {
    Game game = floors.game;
    GameMenu menu = styled("Paused").setPauses(true).backButton("Resume");
    return menu.button(
            "Save game",
            () -> {
              game.level()
                  .mode(Rules.class)
                  .say(floors.save() ? "Saved" : "Saved for this run only");
              menu.destroy();
            })
        .button("Options", () -> game.spawn(options(game)))
        .button("Leave to title", () -> go(game, floors.title));
  }

  static GameMenu end(Floors floors, boolean won) {
    Game game = floors.game;
    GameMenu menu = styled(won ? "Crowned!" : "You fell");
    if (!won && game.storage().hasSlot(Floors.SLOT)) {
      menu.button("Load saved game", () -> game.fade(0.5, () -> load(floors)));
    }
    return menu.button("New game", () -> go(game, floors.cellars))
        .button("Leave to title", () -> go(game, floors.title));
  }

  private static GameMenu options(Game game) {
    return styled("")
        .backButton("Back")
        .slider("Music", game.audio()::musicVolume, game.audio()::setMusicVolume)
        .slider("Effects", game.audio()::effectsVolume, game.audio()::setEffectsVolume)
        .toggle("Full screen", game::isFullScreen, game::setFullScreen);
  }

  private static void load(Floors floors) {
    if (!floors.load()) {
      floors.game.spawn(styled("Cannot load").backButton("Back"));
    }
  }

  private static void go(Game game, Level level) {
    game.fade(0.5, () -> game.open(level));
  }

  private static GameMenu styled(String title) {
    return new GameMenu(title)
        .font(Art.FONT)
        .textSize(10)
        .width(150)
        .colors(0xE6120E1F, Art.BONE, Art.GOLD)
        .cues("click", "choose");
  }
}
