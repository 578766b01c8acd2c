package ricochet.data.internal.scene;

import com.google.common.collect.ImmutableMap;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.actor.GameMode;
import ricochet.actor.internal.ActorAccess;
import ricochet.actor.internal.Origins;
import ricochet.data.internal.text.JsonTree;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.WorldContext;
import ricochet.internal.util.Names;
import ricochet.ui.GameMenu;

/** Describes entities as the maps and lists of a scene. */
final class SceneWriter implements References.Out {
  private final TypeCatalog catalog;
  private final IdentityHashMap<Entity, Integer> ids = new IdentityHashMap<>();
  private final IdentityHashMap<Component, ComponentKey> keys = new IdentityHashMap<>();
  private final Map<Class<?>, Map<String, @Nullable Object>> defaults = new HashMap<>();
  private @Nullable Entity current;
  private int depth;
  private final List<Entity> entities;
  Set<Entity> huds = Set.of();

  /** Set for a slot, whose values go into what the level's recipe has made and changed. */
  private @Nullable Origins remade;

  /** What the actor's constructor gives in place of the component that is being written. */
  private @Nullable Component constructed;

  /** Set while a mode's fields are written. */
  private @Nullable Consumer<String> modeWarnings;

  /** Returns one for a world's living entities, less the skipped ones and any HUD. */
  static SceneWriter of(World world, TypeCatalog catalog, boolean forSlot) {
    List<Entity> entities =
        WorldContext.of(world).everyEntity().stream()
            .filter(e -> e.isAlive() && !catalog.skipsWhole(e))
            .toList();
    Origins origins = ActorAccess.GET.origins(world);
    SceneWriter writer = new SceneWriter(entities, catalog);
    writer.remade = forSlot ? origins : null;
    Set<Entity> huds = Huds.among(entities, writer, origins);
    if (!huds.isEmpty()) {
      writer = new SceneWriter(entities.stream().filter(e -> !huds.contains(e)).toList(), catalog);
      writer.remade = forSlot ? origins : null;
      writer.huds = huds;
    }
    return writer;
  }

  /** Takes all the entities that references may point at. */
  SceneWriter(List<Entity> entities, TypeCatalog catalog) {
    this.catalog = catalog;
    this.entities = entities;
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

  /** Hands over each entity's description, or throws IllegalArgumentException. */
  void describeAll(Path file, Consumer<Object> out) {
    for (Entity entity : entities) {
      try {
        out.accept(describe(entity));
      } catch (UnsavableException e) {
        throw SceneFile.unsaved(file, "On " + entity + ", " + e.sentence());
      }
    }
  }

  /** Returns those of a mode's fields that can be saved. Its recipe makes the others again. */
  Map<String, @Nullable Object> describeMode(GameMode mode, Consumer<String> warnings) {
    current = null;
    modeWarnings = warnings;
    return contents(mode);
  }

  @Nullable Integer id(Entity entity) {
    return ids.get(entity);
  }

  /** Returns one entity's description, or throws {@link UnsavableException}. */
  Map<String, Object> describe(Entity entity) {
    current = entity;
    Actor actor = entity.get(Actor.class);
    Map<String, Object> written = new LinkedHashMap<>();
    written.put("id", reference(entity));
    if (entity.name() != null) {
      written.put("name", ExactNames.write(entity.name()));
    }
    if (actor != null) {
      written.put("actor", name(actor));
      written.put("resume", true);
    }
    if (!entity.tags().isEmpty()) {
      written.put("tags", entity.tags().stream().map(ExactNames::write).toList());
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
    if (huds.contains(entity) || target instanceof GameMenu) {
      return References.LEFT_OUT;
    }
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
    if (depth == JsonTree.MAX_DEPTH) {
      throw new UnsavableException(
          "it holds itself, or is nested too deeply. Mark the field transient.");
    }
    depth++;
    try {
      return contents.get();
    } finally {
      depth--;
    }
  }

  @Override
  public boolean mayOmit(Predicate<Object> isDefault) {
    return remade == null && (constructed == null || isDefault.test(constructed));
  }

  @Override
  public boolean excuses(UnsavableException field) {
    String type = field.type == null ? "" : field.type.getName();
    if (depth > 0 || modeWarnings == null) {
      return depth == 0 && remade != null && type.startsWith("ricochet.maps.");
    }
    if (field.type != null
        && !field.type.isInterface()
        && !type.matches("(java|processing)\\..*|ricochet\\.\\w+\\.\\w+|ricochet\\.\\w+")) {
      modeWarnings.accept("A field of the mode is not saved. " + field.sentence());
    }
    return true;
  }

  private boolean isRemade() {
    return remade != null && current != null && remade.includes(current);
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
      constructed = constructed(actor, part, key);
      if (code != null
          && begun.stream().noneMatch(b -> b == part)
          && constructed == null
          && !isRemade()) {
        throw new UnsavableException(
                "only code can set it. Attach it in an actor's constructor or beginPlay, or skip its class in the SceneTypes.")
            .in(code);
      }
      // From the first that beginPlay attached, or that replaced one, so that the order is kept.
      boolean afterBeginPlay = !late.isEmpty() || begun.stream().anyMatch(b -> standsFor(part, b));
      (afterBeginPlay ? late : early)
          .put(key.toString(), actor == null && remade == null ? brief(part, key) : contents(part));
    }
    constructed = null;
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

  private @Nullable Component constructed(@Nullable Actor actor, Component part, ComponentKey key) {
    List<? extends Component> alike =
        actor == null
            ? List.of()
            : ((Actor) catalog.sample(name(actor))).entity().all(part.getClass());
    return key.ordinal() <= alike.size() ? alike.get(key.ordinal() - 1) : null;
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
    if (holder != null && huds.contains(holder)) {
      return References.LEFT_OUT;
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
