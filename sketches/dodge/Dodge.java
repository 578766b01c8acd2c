package dodge;

import processing.core.PApplet;
import ricochet.Game;
import ricochet.actor.Level;
import ricochet.actor.Phase;
import ricochet.data.SceneTypes;
import ricochet.ecs.World;
import ricochet.input.Keys;

/** Dodge, made of entities, components and systems alone. It opens as data/start.json says. */
public class Dodge extends PApplet {
  static final int WIDTH = 800;
  static final int HEIGHT = 600;

  private Game game;

  public static void main(String[] args) {
    PApplet.main(Dodge.class);
  }

  @Override
  public void settings() {
    size(WIDTH, HEIGHT);
  }

  @Override
  public void setup() {
    game = new Game(this);
    game.loadChannels("channels.yaml");
    game.input()
        .bind("left", Keys.LEFT, Keys.A)
        .bind("right", Keys.RIGHT, Keys.D)
        .bind("up", Keys.UP, Keys.W)
        .bind("down", Keys.DOWN, Keys.S)
        .bind("fire", Keys.SPACE)
        .bind("start", Keys.SPACE, Keys.ENTER)
        .bind("pause", Keys.P)
        .bind("mute", Keys.M);
    Sounds.define(game.audio());
    HighScore best = new HighScore(); // Made outside the level, so it outlives a restart.
    game.open(Level.of("dodge", level -> build(level.world(), best)));
    game.state().setPhase(Phase.WAITING); // The title. A restart goes straight to PLAYING.
  }

  @Override
  public void draw() {
    game.frame(); // The sky is a sprite that covers the window.
  }

  private void build(World world, HighScore best) {
    SceneTypes types =
        new SceneTypes()
            .add("Weather", Weather::new)
            .add("Ground", Ground::new)
            .add("Pilot", Pilot::new)
            .add("Rock", Rock::new);
    game.loadScene("start.json", types);
    world.addSystem(new PilotSystem());
    world.addSystem(new WeatherSystem());
    world.addSystem(new RockSystem());
    world.addSystem(new ShieldSystem());
    world.addSystem(new ImpactSystem());
    world.addSystem(new BlastSystem());
    world.addSystem(new MatchSystem(best));
    world.addSystem(new HudSystem(best));
  }
}
