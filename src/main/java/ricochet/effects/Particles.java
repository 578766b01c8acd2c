package ricochet.effects;

import java.util.Arrays;
import java.util.function.Consumer;
import ricochet.actor.Participant;
import ricochet.ecs.World;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Check;
import ricochet.render.internal.particles.ParticleField;
import ricochet.render.internal.particles.Recipe;
import ricochet.render.internal.raster.Colors;
import ricochet.spatial.internal.Pose;

/**
 * A recipe for sparks, smoke or confetti. It never changes: each {@code with} returns a new one.
 *
 * <pre>{@code
 * Particles sparks = new Particles().withColors(0xFFFFD166).withSpeed(80, 240).withDrag(4);
 * sparks.burst(this, contact.point(), 30);
 * attach(sparks.stream(50));
 * }</pre>
 *
 * <p>Particles are for looks. They are no entities, collide with nothing and have their own chance,
 * so no replay's hashes feel them. They stand still in a pause and end with their level, which
 * holds at most 200,000.
 */
public final class Particles {
  final Recipe recipe;

  /** Creates one for white dots, 3 to 5 pixels wide, that fly all ways and fade within a second. */
  public Particles() {
    this(new Recipe());
  }

  private Particles(Recipe recipe) {
    this.recipe = recipe;
  }

  /** Returns how many particles a world has now, of all recipes. */
  public static int count(World world) {
    ParticleField field = ParticleField.find(Check.given(world, "The world"));
    return field == null ? 0 : field.count();
  }

  /** Starts so many at a point, in the level of an actor, a mode, the game or the like. */
  public void burst(Participant source, Vec2 at, int count) {
    burst(source, Check.given(at, "The position").exactX(), at.exactY(), count);
  }

  /** Starts so many at (x, y). */
  public void burst(Participant source, double x, double y, int count) {
    Pose at = new Pose();
    at.x = Check.finite(x, "The burst's x");
    at.y = Check.finite(y, "The burst's y");
    Check.notNegative(count, "The number of particles");
    ParticleField.of(Check.given(source, "The burst's source").world()).burst(recipe, at, count);
  }

  /** Returns a component that starts so many a second from the entity that it is attached to. */
  public ParticleStream stream(double perSecond) {
    return new ParticleStream().particles(this).rate(perSecond);
  }

  /** Gives each a lifetime between two numbers of seconds; 0.4 to 0.8 at first. */
  public Particles withLife(double least, double most) {
    Check.positive(least, "The particles' life");
    return with(copy -> copy.life = range(least, most, "The particles' life"));
  }

  /** Gives each a starting speed between two, in pixels a second; 50 to 150 at first. */
  public Particles withSpeed(double least, double most) {
    return with(copy -> copy.speed = range(least, most, "The particles' speed"));
  }

  /** Sends them off in a fan, {@code spread} radians wide, about an angle. 0 is to the right. */
  public Particles withDirection(double angle, double spread) {
    return with(
        copy -> {
          copy.direction = Check.finite(angle, "The particles' direction");
          copy.spread = Check.notNegative(spread, "The particles' spread");
        });
  }

  /** Adds a velocity to each as it starts, in the world's pixels a second. */
  public Particles withDrift(double x, double y) {
    return with(copy -> copy.drift = Vec2.of(x, y));
  }

  /** Starts each anywhere in a box of this size about the point. */
  public Particles withArea(double width, double height) {
    return with(
        copy ->
            copy.area =
                Vec2.of(
                    Check.notNegative(width, "The area's width"),
                    Check.notNegative(height, "The area's height")));
  }

  /** Pulls them down, in pixels a second squared. Less than 0 makes them rise. */
  public Particles withGravity(double gravity) {
    return with(copy -> copy.gravity = Check.finite(gravity, "The particles' gravity"));
  }

  /** Slows them: they lose 63% of their speed every {@code 1 / drag} seconds. */
  public Particles withDrag(double drag) {
    return with(copy -> copy.drag = Check.notNegative(drag, "The particles' drag"));
  }

  /** Turns each shape or image, either way, at up to so many radians a second. */
  public Particles withSpin(double most) {
    return with(copy -> copy.spin = Check.notNegative(most, "The particles' spin"));
  }

  /** Gives each a starting width between two, in pixels; 3 to 5 at first. */
  public Particles withSize(double least, double most) {
    return with(copy -> copy.size = range(least, most, "The particles' size"));
  }

  /** Scales each over its life to this many times its width: 0 shrinks it away. */
  public Particles withEndScale(double scale) {
    return with(copy -> copy.endScale = Check.notNegative(scale, "The particles' end scale"));
  }

  /** Gives each one of these colours or greys, by chance. A colour tints an image. */
  public Particles withColors(int... colors) {
    if (Check.given(colors, "The list of colours").length == 0) {
      throw new IllegalArgumentException("The particles have no colour. Give at least one.");
    }
    return with(
        copy -> copy.colors = Arrays.stream(colors).mapToObj(c -> Colors.of(c, 255)).toList());
  }

  /** Shifts each towards this colour or grey over its life. */
  public Particles withEndColor(int color) {
    return with(copy -> copy.endColor = Colors.of(color, 255));
  }

  /** Fades each out over the last share of its life, from 0 (not at all) to 1; 0.5 at first. */
  public Particles withFadeOut(double share) {
    if (Check.notNegative(share, "The particles' fade") > 1) {
      throw new IllegalArgumentException(
          "The particles' fade is %s, but is a share of their life. Give it from 0 to 1."
              .formatted(share));
    }
    return with(copy -> copy.fadeOut = Math.abs(share));
  }

  /** Draws each as this shape, scaled to its width, in place of any other look. */
  public Particles withShape(Shape shape) {
    return withLook(copy -> copy.shape = Check.given(shape, "The particles' shape"));
  }

  /** Draws each as an image file, found as a sprite's is, in place of any other look. */
  public Particles withImage(String file) {
    return withLook(copy -> copy.image = Check.name(file, "The particles' image"));
  }

  /** Draws each as a line, as long as it flies in so many seconds, in place of any other look. */
  public Particles withStreak(double seconds) {
    return withLook(copy -> copy.streak = Check.notNegative(seconds, "The particles' streak"));
  }

  /** Draws them over the drawables of this layer and under those of higher ones; 0 at first. */
  public Particles withLayer(int layer) {
    return with(copy -> copy.layer = layer);
  }

  /** Makes them ignore the camera, so that their positions are in screen pixels. */
  public Particles withScreenSpace(boolean screenSpace) {
    return with(copy -> copy.screenSpace = screenSpace);
  }

  private Particles with(Consumer<Recipe> change) {
    Recipe copy = recipe.copy();
    change.accept(copy);
    return new Particles(copy);
  }

  private Particles withLook(Consumer<Recipe> change) {
    return with(
        copy -> {
          copy.shape = null;
          copy.image = null;
          copy.streak = 0;
          change.accept(copy);
        });
  }

  private static Recipe.Range range(double least, double most, String what) {
    if (Check.notNegative(least, what) > Check.notNegative(most, what)) {
      throw new IllegalArgumentException(
          "%s runs backwards, from %s to %s. Give the lower end first."
              .formatted(what, least, most));
    }
    return new Recipe.Range(least, most);
  }
}
