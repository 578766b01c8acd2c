import processing.core.PApplet;
import ricochet.Game;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.geometry.Shape;
import ricochet.input.Keys;
import ricochet.motion.CharacterMover;
import ricochet.motion.Respond;
import ricochet.render.ShapeComponent;
import ricochet.render.TileDrawable;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/**
 * The game of quarry.replay, which release 1.0.0 recorded. Neither file may change.
 *
 * <p>Movers of each shape cross slopes, steps, one-way ledges and a lift. Swept shots bounce off
 * the tiles and a thin pane, and dig. The hero collects gems and wades through a second layer.
 */
public class Quarry extends PApplet {
  static final String[] ROCK = {
    "####################",
    "#                  #",
    "#  x      o     x  #",
    "#   o   xxxx   o   #",
    "####            ####",
    "#    o        o    #",
    "#   ===      ===   #",
    "#         o        #",
    "#        /##>      #",
    "# @ _o  /####>   o #",
    "####################"
  };

  Game game;
  TileLayer rock;

  public void settings() {
    size(640, 352);
  }

  public void setup() {
    game = new Game(this);
    TileLegend legend =
        new TileLegend()
            .solid('#')
            .solid('x')
            .oneWay('=')
            .slope('/', 0, 1)
            .slope('>', 1, 0)
            .slope('_', 0.2, 0.2)
            .spawn('@', at -> game.spawn(new Hero(), at))
            .spawn('o', at -> game.spawn(new Gem(), at));
    rock = new TileLayer(32, "ground", legend, ROCK);
    game.world().create().add(new Transform(0, 0)).add(rock).add(new TileDrawable());
    game.world()
        .create()
        .add(new Transform(448, 288))
        .add(new TileLayer(32, "water", new TileLegend().solid('~'), "~~~"));
    game.world()
        .create()
        .add(new Transform(200, 70))
        .add(new ColliderComponent(Shape.rect(1, 70), "ground"));
    game.spawn(new Lift(), 300, 170);
    game.spawn(new Walker(Shape.rect(16, 20), 40, false), 300, 150);
    game.spawn(new Walker(Shape.rect(18, 18), 90, false), 200, 300);
    game.spawn(new Walker(Shape.circle(9), -70, false), 560, 300);
    game.spawn(new Walker(Shape.circle(7), 130, true), 480, 60);
  }

  public void draw() {
    background(30);
    game.frame();
  }

  class Hero extends Actor {
    Velocity velocity = attach(new Velocity());
    CharacterMover mover = attach(new CharacterMover().stepHeight(8));
    int facing = 1;
    boolean wet;

    Hero() {
      Shape body = Shape.capsule(18, 28);
      attach(new ColliderComponent(body, "hero").blocks("ground").overlaps("gem", "water"));
      attach(new ShapeComponent(body).fill(0xFF7FE0A0));
    }

    public void tick(float dt) {
      float run = input().axis(Keys.LEFT, Keys.RIGHT);
      facing = run == 0 ? facing : (int) run;
      boolean jumps = mover.isGrounded() && input().pressed(Keys.UP);
      velocity.set(run * (wet ? 110 : 190), jumps ? -620 : velocity.y() + 1400 * dt);
      if (input().pressed(Keys.DOWN)) {
        mover.dropThrough();
      }
      if (input().pressed(Keys.SPACE)) {
        spawn(new Shot(facing * rng().range(900, 4000), -rng().range(300, 3000)), position());
      }
    }

    public void onOverlapBegin(Contact contact) {
      wet |= contact.tile() != null;
    }

    public void onOverlapEnd(Contact contact) {
      wet = false;
    }
  }

  class Walker extends Actor {
    Velocity velocity = attach(new Velocity());
    CharacterMover mover = attach(new CharacterMover());
    final boolean flies;
    float across;
    float down = 75;

    Walker(Shape body, float speed, boolean flies) {
      this.flies = flies;
      across = speed;
      mover.setTopDown(flies);
      attach(new ColliderComponent(body, "walker").blocks("ground"));
      attach(new ShapeComponent(body).fill(0xFFE07F7F));
    }

    public void tick(float dt) {
      if (mover.isOnWall()) {
        across = mover.wallNormal().x() * across < 0 ? -across : across;
        down = mover.wallNormal().y() * down < 0 ? -down : down;
      }
      velocity.set(across, flies ? down : velocity.y() + 1400 * dt);
    }
  }

  class Lift extends Actor {
    Velocity velocity = attach(new Velocity(30, 0));

    Lift() {
      attach(new ColliderComponent(Shape.rect(90, 8), "ground"));
      attach(new ShapeComponent(Shape.rect(90, 8)).fill(0xFFC79BFF));
    }

    public void tick(float dt) {
      if (x() > 360 || x() < 280) {
        velocity.set(x() > 360 ? -30 : 30, 0);
      }
    }
  }

  class Shot extends Actor {
    Velocity velocity = attach(new Velocity());
    int bounces;

    Shot(float vx, float vy) {
      velocity.set(vx, vy);
      attach(
          new ColliderComponent(Shape.circle(3), "shot")
              .blocks("ground")
              .overlaps("gem")
              .setContinuous(true));
      attach(new ShapeComponent(Shape.circle(3)).fill(0xFFFFFFFF));
    }

    public void onHit(Contact contact) {
      Respond.bounce(transform(), velocity, contact, 0.9);
      var tile = contact.tile();
      if (tile != null && tile.symbol() == 'x') {
        rock.setSymbol(tile.column(), tile.row(), ' ');
        state().addScore(100);
      }
      if (++bounces == 12) {
        destroy();
      }
    }
  }

  class Gem extends Actor {
    Gem() {
      attach(new ColliderComponent(Shape.circle(9), "gem"));
      attach(new ShapeComponent(Shape.circle(9)).fill(0xFFFFD166));
    }

    public void onOverlapBegin(Contact contact) {
      state().addScore(1);
      destroy();
    }
  }
}
