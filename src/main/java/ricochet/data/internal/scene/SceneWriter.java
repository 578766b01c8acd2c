package ricochet.data.internal.scene;

import com.google.common.collect.ImmutableMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.actor.internal.ActorAccess;
import ricochet.data.internal.text.JsonTree;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.EcsAccess;
import ricochet.internal.util.Names;

/** Describes entities as the maps and lists of a scene. */
final class SceneWriter implements References.Out {
  private final TypeCatalog catalog;
  private final IdentityHashMap<Entity, Integer> ids = new IdentityHashMap<>();
  private final IdentityHashMap<Component, ComponentKey> keys = new IdentityHashMap<>();
  private final Map<Class<?>, Map<String, @Nullable Object>> defaults = new HashMap<>();
  private @Nullable Entity current;
  private int depth;

  /** Takes all the entities that references may point at. */
  SceneWriter(List<Entity> entities, TypeCatalog catalog) {
    this.catalog = catalog;
    for (Entity entity : entities) {
      ids.put(entity, ids.size() + 1);
      Map<Class<?>, Integer> counts = new HashMap<>();
      for (Component part : entity.all(Component.class)) {
        String name = catalog.skips(part) ? null : catalog.nameOf(part.getClass());
        if (name != null) {
          keys.put(part, new ComponentKey(name, counts.merge(part.getClass(), 1, Integer::sum)));
        }
      }
    }
  }

  /** Returns one entity's description, or throws {@link UnsavableException}. */
  Map<String, Object> describe(Entity entity) {
    current = entity;
    Actor actor = entity.get(Actor.class);
    Map<String, Object> written = new LinkedHashMap<>();
    written.put("id", reference(entity));
    if (entity.name() != null) {
      written.put("name", entity.name());
    }
    if (actor != null) {
      written.put("actor", name(actor));
      written.put("resume", true);
    }
    if (!entity.tags().isEmpty()) {
      written.put("tags", entity.tags());
    }
    if (!entity.isActive()) {
      written.put("active", false);
    }
    Map<String, @Nullable Object> fields = actor == null ? Map.of() : contents(actor);
    if (!fields.isEmpty()) {
      written.put("fields", fields);
    }
    describeParts(entity, actor, written);
    return written;
  }

  @Override
  public Object reference(Object target) {
    if (target instanceof Component component) {
      return component(component);
    }
    Entity entity = target instanceof Actor actor ? actor.entity() : (Entity) target;
    if (!entity.isAlive()) {
      return Map.of("destroyed", target instanceof Actor ? name(target) : true);
    }
    Integer id = ids.get(entity);
    if (id == null) {
      throw new UnsavableException(
          "it points at %s, which is skipped or not in this world. Clear it, or mark it transient."
              .formatted(entity));
    }
    return id;
  }

  @Override
  public Object nested(Supplier<Object> contents) {
    if (++depth > JsonTree.MAX_DEPTH) {
      throw new UnsavableException(
          "it holds itself, or is nested too deeply. Mark the field transient.");
    }
    Object written = contents.get();
    depth--;
    return written;
  }

  private void describeParts(Entity entity, @Nullable Actor actor, Map<String, Object> written) {
    List<Component> begun = actor == null ? List.of() : ActorAccess.GET.addedByBeginPlay(actor);
    Map<String, Object> early = new LinkedHashMap<>();
    Map<String, Object> late = new LinkedHashMap<>();
    for (Component part : entity.all(Component.class)) {
      if (catalog.skips(part)) {
        continue;
      }
      ComponentKey key = keys.get(part);
      if (key == null) {
        throw unregistered(part);
      }
      String code = DrawableSchemas.codeIn(part);
      if (code != null
          && begun.stream().noneMatch(b -> b == part)
          && !isConstructors(actor, part, key)) {
        throw new UnsavableException(
                "only code can set it. Attach it in an actor's constructor or beginPlay, or skip its class in the SceneTypes.")
            .in(code);
      }
      // From the first that beginPlay attached, or that replaced one, so that the order is kept.
      boolean afterBeginPlay = !late.isEmpty() || begun.stream().anyMatch(b -> standsFor(part, b));
      (afterBeginPlay ? late : early)
          .put(key.toString(), actor == null ? brief(part, key) : contents(part));
    }
    if (!early.isEmpty()) {
      written.put("components", early);
    }
    if (!late.isEmpty()) {
      written.put(SceneReader.LATE, late);
    }
  }

  private static boolean standsFor(Component part, Component begun) {
    return part == begun
        || (part.getClass() == begun.getClass() && EcsAccess.GET.entityOf(begun) == null);
  }

  private boolean isConstructors(@Nullable Actor actor, Component part, ComponentKey key) {
    return actor != null
        && ((Actor) catalog.sample(name(actor))).entity().all(part.getClass()).size()
            >= key.ordinal();
  }

  private Map<String, @Nullable Object> contents(Object object) {
    return catalog.schema(object).write(object, this);
  }

  /** Leaves out a built-in component's defaults. A game's own may change, or be random. */
  private Map<String, @Nullable Object> brief(Component part, ComponentKey key) {
    Map<String, @Nullable Object> written = contents(part);
    if (catalog.isBuiltIn(key.type())) {
      written
          .entrySet()
          .removeAll(
              defaults
                  .computeIfAbsent(
                      part.getClass(), type -> contents(BuiltInSchemas.make(key.type())))
                  .entrySet());
    }
    return written;
  }

  private Object component(Component component) {
    ComponentKey key = keys.get(component);
    Entity holder = EcsAccess.GET.entityOf(component);
    if (key != null && holder != null) {
      return holder == current
          ? key.toString()
          : ImmutableMap.of("entity", reference(holder), "component", key.toString());
    }
    boolean attached = holder != null && holder.isAlive();
    if (attached && holder != current) {
      throw new UnsavableException(
          "it points at a component of %s that is not saved. Clear it, or mark it transient."
              .formatted(holder));
    }
    if (catalog.skips(component) || DrawableSchemas.codeIn(component) != null) {
      return References.LEFT_OUT;
    }
    return ImmutableMap.of(
        "component", name(component), "detached", nested(() -> contents(component)));
  }

  private String name(Object part) {
    String name = catalog.nameOf(part.getClass());
    if (name == null) {
      throw unregistered(part);
    }
    return name;
  }

  private static UnsavableException unregistered(Object part) {
    String name = Names.of(part.getClass());
    String add =
        part.getClass().isAnonymousClass()
            ? "it is anonymous. Make it a named class and add that to the SceneTypes"
            : "the SceneTypes lack it. Call add(\"%1$s\", %1$s::new)".formatted(name);
    return new UnsavableException(add + ", or leave it out with skip(" + name + ".class).")
        .in(name);
  }
}
