package ricochet.actor;

import java.util.List;
import org.jspecify.annotations.Nullable;
import processing.core.PGraphics;
import ricochet.collision.ContactListener;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.EntityHolder;
import ricochet.ecs.Owner;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Hooks;
import ricochet.spatial.Transform;

/**
 * A thing in the game with behaviour of its own. Extend it, attach components in the constructor,
 * and write the hooks that it needs: {@link #beginPlay}, {@link #tick}, {@link #paint}, {@link
 * #endPlay}, and {@code onHit}, {@code onOverlapBegin} and {@code onOverlapEnd}.
 *
 * <p>An actor owns one entity from its construction, so its transform, components, tags and {@link
 * #destroy} work before it is spawned, as in a unit test. Its timers and subscriptions wait for the
 * spawn and end with it.
 */
public abstract class Actor extends Owner implements ContactListener, EntityHolder, Participant {
  // The bits of HOOKS that say whether a class overrides tick, paint and beginPlay.
  static final int TICKS = 1;
  static final int PAINTS = 2;
  static final int BEGINS = 4;

  static final int AWAKE = 8; // its entity is in a world and active
  static final int PLAYING = 16; // between beginPlay and endPlay
  static final int IGNORES_PAUSE = 32;

  private static final Hooks HOOKS =
      new Hooks(
          Actor.class,
          List.of(
              "tick", "paint", "beginPlay", "endPlay", "onHit", "onOverlapBegin", "onOverlapEnd"),
          MistakenHooks.ofActors());

  // Few and small: a step streams through every ticking actor.
  private transient @Nullable Transform transform;
  private transient byte flags;
  transient int tickRow = TickList.UNLISTED;
  transient @Nullable BeginPlayCall beginPlayCall;

  /**
   * Creates an actor at the origin.
   *
   * @throws IllegalArgumentException if its class has a method that looks like a hook but can never
   *     be called, such as {@code tick()} or {@code draw()}
   */
  @SuppressWarnings("this-escape") // The entity only stores the reference.
  protected Actor() {
    flags = (byte) (HOOKS.check(getClass()) & (TICKS | PAINTS | BEGINS));
    transform = new Transform();
    Entity own = new Entity();
    EcsAccess.GET.put(own, this);
    own.add(transform);
  }

  /** Called once it is placed in a level. The world can be used from here on. */
  public void beginPlay() {}

  /** Called once a step from the step after its spawn, with the step's length in seconds. */
  public void tick(float dt) {}

  /**
   * Draws it with Processing calls, in its own coordinates: (0, 0) is its position. A frame is not
   * a step, so change nothing here that the game depends on.
   */
  public void paint(PGraphics g) {}

  /** Called once for each {@link #beginPlay}, after its overlaps have ended. It is readable. */
  public void endPlay(EndReason reason) {}

  /** Returns its entity, which has its id, name and components. */
  @Override
  public final Entity entity() {
    return EcsAccess.GET.actorsEntity(this);
  }

  @Override
  public final World world() {
    return entity().world();
  }

  /** Returns its position, rotation and scale. */
  public final Transform transform() {
    Transform known = transform;
    if (known == null || EcsAccess.GET.entityOf(known) != entity()) {
      known = entity().require(Transform.class);
      transform = known;
    }
    return known;
  }

  /** Returns its x, in pixels. */
  public final float x() {
    return transform().x();
  }

  /** Returns its y, in pixels. */
  public final float y() {
    return transform().y();
  }

  /** Returns its position. */
  public final Vec2 position() {
    return transform().position();
  }

  /** Moves it by so many pixels. */
  public final void moveBy(double dx, double dy) {
    transform().moveBy(dx, dy);
  }

  /** Moves it by a vector. */
  public final void moveBy(Vec2 delta) {
    transform().moveBy(delta);
  }

  /** Moves it along a straight path to a point. To jump there, teleport its transform. */
  public final void moveTo(double x, double y) {
    transform().moveTo(x, y);
  }

  /** Moves it along a straight path to a position. */
  public final void moveTo(Vec2 position) {
    transform().moveTo(position);
  }

  /** Adds a component and returns it, to keep in a field. */
  public final <ComponentType extends Component> ComponentType attach(ComponentType component) {
    entity().add(component);
    return component;
  }

  /** Removes a component, if it has it. */
  public final void detach(Component component) {
    entity().remove(component);
  }

  /** Adds a tag, if it lacks it. */
  public final void addTag(String tag) {
    entity().addTag(tag);
  }

  /** Removes a tag, if it has it. */
  public final void removeTag(String tag) {
    entity().removeTag(tag);
  }

  /** Says whether it has the tag. */
  public final boolean hasTag(String tag) {
    return entity().hasTag(tag);
  }

  /** Takes it out of play at once. It can be read until the step ends. May be repeated. */
  public final void destroy() {
    entity().destroy();
  }

  /** Returns false once it is destroyed or its level has closed. */
  public final boolean isAlive() {
    return entity().isAlive();
  }

  /** Pass true to keep it and its ticking components going during a pause, as a menu must. */
  public final void tickWhenPaused(boolean ticks) {
    EcsAccess.GET.checkThread(this);
    mark(IGNORES_PAUSE, ticks);
  }

  /** Returns its name or class, and its id: {@code Rock #12}. */
  @Override
  public String toString() {
    return entity().toString();
  }

  final boolean isMarked(int flag) {
    return (flags & flag) != 0;
  }

  final void mark(int flag, boolean on) {
    flags = (byte) (on ? flags | flag : flags & ~flag);
  }

  /** From here on, reading its transform fails as reading its entity does. */
  final void forgetTransform() {
    transform = null;
  }
}
