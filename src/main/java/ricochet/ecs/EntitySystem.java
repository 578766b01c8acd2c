package ricochet.ecs;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.event.Inbox;
import ricochet.internal.util.Check;
import ricochet.internal.util.Hooks;
import ricochet.internal.util.Names;

/**
 * Behaviour over the entities that match a query. Systems run once a step, after the actors' ticks:
 * higher priority first, then in the order added. One added during a step first runs in the next.
 */
public abstract class EntitySystem extends Owner {
  /** The priority of built-in movement. The default of 0 runs before it. */
  public static final int MOVEMENT_PRIORITY = -100;

  /** How many events an inbox holds before it is taken to be forgotten. */
  private static final int INBOX_LIMIT = 1_000_000;

  private static final int MEMBERSHIP_HOOKS = 0b11;
  private static final Hooks HOOKS =
      new Hooks(
          EntitySystem.class,
          List.of("onEntityAdded", "onEntityRemoved", "onUpdate", "onInitialize", "onShutdown"),
          List.of(
              new Hooks.Mistake(
                  "onAttach", "Write onInitialize() or onEntityAdded(Entity entity).", null),
              new Hooks.Mistake(
                  "onDetach", "Write onShutdown() or onEntityRemoved(Entity entity).", null),
              new Hooks.Mistake("onInitialise", "Write onInitialize().", "onInitialize"),
              new Hooks.Mistake("beginPlay", "Write onInitialize().", "onInitialize"),
              new Hooks.Mistake("endPlay", "Write onShutdown().", "onShutdown"),
              new Hooks.Mistake("tick", "Write onUpdate(float dt).", "onUpdate"),
              new Hooks.Mistake("update", "Write onUpdate(float dt).", "onUpdate")));

  private final Query query;
  private final boolean watchesMembers;
  private @Nullable World world;
  private @Nullable Entities entities;
  private int priority;
  private boolean enabled = true;
  private boolean pauseable = true;
  private boolean afterCollision;
  boolean removed;
  int serial;

  /** Creates a system over every active entity. */
  protected EntitySystem() {
    this(Query.of());
  }

  /** Creates a system over the entities that match {@code query}. */
  protected EntitySystem(Query query) {
    this.query = Check.given(query, "The query");
    watchesMembers = (HOOKS.check(getClass()) & MEMBERSHIP_HOOKS) != 0;
  }

  /** Called when it is added to a world, before it hears of any entity. */
  public void onInitialize() {}

  /** Called once a step, with the step's length in seconds. */
  public void onUpdate(float dt) {}

  /** Called when an entity comes to match, and at the start for each that matches already. */
  public void onEntityAdded(Entity entity) {}

  /** Called when an entity stops matching. A component that is departing is still readable. */
  public void onEntityRemoved(Entity entity) {}

  /** Called when it is removed or its world closes. Its subscriptions and timers then end. */
  public void onShutdown() {}

  /** Returns its world; fails before it is added to one. */
  public final World world() {
    if (world == null) {
      throw new IllegalStateException(
          this + " is in no world yet. Pass it to addSystem, and use the world in onInitialize.");
    }
    return world;
  }

  /** Returns the entities that match its query. */
  public final Entities entities() {
    if (entities == null) {
      entities = world().entities(query);
    }
    return entities;
  }

  /**
   * Starts to collect events of this type for {@link #onUpdate} to read; none while it is disabled.
   * To read collisions in the step that they happen, {@linkplain #setAfterCollision run after it}.
   */
  public final <E> Inbox<E> inbox(Class<E> type) {
    List<E> unread = new ArrayList<>();
    on(
        type,
        event -> {
          if (unread.size() >= INBOX_LIMIT) {
            throw new IllegalStateException(
                "%s has %d unread %s events. Call read() on its inbox in onUpdate."
                    .formatted(this, INBOX_LIMIT, Names.of(type)));
          }
          if (enabled) {
            unread.add(event);
          }
        });
    return () -> {
      checkOwningThread();
      List<E> events = List.copyOf(unread);
      unread.clear();
      return events;
    };
  }

  /** Returns its priority. */
  public final int priority() {
    return priority;
  }

  /** Sets its priority, from the next step on. Higher runs first; the default is 0. */
  public final EntitySystem setPriority(int priority) {
    checkOwningThread();
    this.priority = priority;
    return reschedule();
  }

  /** Says whether it updates. */
  public final boolean isEnabled() {
    return enabled;
  }

  /** Switches its updates on or off. Its handlers and timers go on either way. */
  public final EntitySystem setEnabled(boolean enabled) {
    checkOwningThread();
    this.enabled = enabled;
    return this;
  }

  /** Says whether a pause stops it. */
  public final boolean isPauseable() {
    return pauseable;
  }

  /** Pass false to keep it updating during a pause, as a menu must. */
  public final EntitySystem setPauseable(boolean pauseable) {
    checkOwningThread();
    this.pauseable = pauseable;
    return this;
  }

  /** Says whether it runs after the collision pass. */
  public final boolean isAfterCollision() {
    return afterCollision;
  }

  /** Pass true to run it after the collision pass, just before the game mode. */
  public final EntitySystem setAfterCollision(boolean afterCollision) {
    checkOwningThread();
    this.afterCollision = afterCollision;
    return reschedule();
  }

  /** Returns the name that the diagnostics panel shows. */
  @Override
  public String toString() {
    return Names.of(getClass());
  }

  final boolean isIn(@Nullable World candidate) {
    return world == candidate;
  }

  final void start(World joined) {
    world = joined;
    Registry registry = joined.registry;
    beginOwning(registry.engine);
    registry.guard.run(this::onInitialize);
    if (watchesMembers && !removed) {
      registry.observe(this, entities());
    }
  }

  final void stop() {
    Registry registry = world().registry;
    removed = true;
    registry.guard.run(this::onShutdown);
    registry.index.forgetRemovedSystems();
    endOwning();
  }

  private EntitySystem reschedule() {
    if (world != null) {
      world.schedule.orderChanged = true;
    }
    return this;
  }
}
