package ricochet;

import java.util.List;
import processing.core.PImage;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.internal.Channels;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Check;
import ricochet.render.ShapeComponent;
import ricochet.render.SpriteComponent;
import ricochet.spatial.Velocity;

/**
 * An actor that has a look, a collider and a velocity from the start. Figures overlap each other
 * until their {@link #collider} is told otherwise.
 *
 * <pre>{@code
 * class Bird extends Figure {
 *   Bird() { super(Shape.circle(14), #FFDD00); }
 *   void tick(float dt) {
 *     velocity().add(0, 1400 * dt);
 *     if (isTouching(Pipe.class)) state().setLives(0);
 *   }
 * }
 * }</pre>
 */
@SuppressWarnings("this-escape") // Attaching only stores the components.
public class Figure extends Actor {
  private final transient ColliderComponent collider;
  private final transient Velocity velocity;

  /** Creates one that shows only what its {@code paint} draws: with none, an unseen trigger. */
  public Figure(Shape shape) {
    collider = attach(new ColliderComponent(shape).overlaps(Channels.DEFAULT));
    velocity = attach(new Velocity());
  }

  /** Creates one whose shape is filled with a colour, or a grey from 0 to 255. */
  public Figure(Shape shape, int color) {
    this(shape);
    attach(new ShapeComponent(shape).fill(color));
  }

  /** Creates one that shows a file from the {@code data} folder, stretched to the shape's box. */
  public Figure(Shape shape, String picture) {
    this(shape, new SpriteComponent(picture));
  }

  /** Creates one that shows an image of the sketch's, stretched to the shape's box. */
  public Figure(Shape shape, PImage picture) {
    this(shape, new SpriteComponent(picture));
  }

  private Figure(Shape shape, SpriteComponent sprite) {
    this(shape);
    Vec2 centre = shape.bounds().center();
    attach(sprite.size(shape.width(), shape.height()).offset(centre.x(), centre.y()));
  }

  /** Returns its velocity, in pixels a second, which moves it in every step. It starts at rest. */
  public final Velocity velocity() {
    return velocity;
  }

  /** Returns its collider. At first that is on the channel "default", and overlaps that channel. */
  public final ColliderComponent collider() {
    return collider;
  }

  /** Says whether {@link #touching} would find anything. */
  public final boolean isTouching(Class<?> type) {
    return !touching(type).isEmpty();
  }

  /**
   * Returns the actors or components of a class that it intersects now, and overlaps or blocks
   * with. The list is a snapshot in the order of spawning, safe to destroy from.
   */
  public final <WantedType> List<WantedType> touching(Class<WantedType> type) {
    Check.given(type, "The class");
    return collisions().overlaps(entity()).stream()
        .map(ColliderComponent::entity)
        .distinct()
        .filter(other -> other.has(type))
        .map(other -> other.require(type))
        .toList();
  }
}
