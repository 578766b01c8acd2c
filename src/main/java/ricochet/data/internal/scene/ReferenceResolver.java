package ricochet.data.internal.scene;

import static ricochet.data.internal.text.Wording.quote;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.data.internal.text.KnownKeys;
import ricochet.data.internal.text.Node;
import ricochet.data.internal.text.Wording;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.internal.util.Names;

/** Finds what the references in a scene point at. */
final class ReferenceResolver implements References.In {
  private final TypeCatalog catalog;
  private final Map<Integer, PendingEntity> byId = new HashMap<>();
  private final Map<String, PendingEntity> byName = new LinkedHashMap<>();
  private @Nullable PendingEntity self;
  private long entities;

  ReferenceResolver(TypeCatalog catalog) {
    this.catalog = catalog;
  }

  void add(PendingEntity pending, @Nullable Node id, @Nullable Node name) {
    entities++;
    if (id != null && byId.put(id.integer(), pending) != null) {
      throw id.fault("Another entity has the id " + id.integer() + ". Give each its own, or none.");
    }
    if (name != null) {
      byName.putIfAbsent(ExactNames.read(name), pending);
    }
  }

  /** Returns a component's key with its type spelt as it was registered. */
  ComponentKey key(String written) {
    ComponentKey key = ComponentKey.parse(written);
    String type = catalog.find(key.type());
    return type == null ? key : new ComponentKey(type, key.ordinal());
  }

  /** Returns itself, with {@code holder} as the entity whose values are being read. */
  References.In from(@Nullable PendingEntity holder) {
    self = holder;
    return this;
  }

  @Override
  public Object resolve(Node node, Class<?> wanted) {
    Object target;
    if (Component.class.isAssignableFrom(wanted)) {
      target = component(node);
    } else if (node.isMap()) {
      target = destroyed(node, wanted);
    } else {
      PendingEntity pending = pending(node);
      target = wanted == Entity.class ? pending.entity : pending.actor;
    }
    if (target == null || !wanted.isInstance(target)) {
      throw node.fault(
          "%s needs a %s, but points at something else. Point it at one."
              .formatted(quote(node.key()), Names.of(wanted)));
    }
    return target;
  }

  @Override
  public Supplier<Actor> actors(Node name) {
    catalog.make(name, name.text(), Actor.class); // Refuse a bad name before anything loads.
    return () -> Objects.requireNonNull(catalog.make(name, name.text(), Actor.class));
  }

  @Override
  public void countSpawns(Node at, long spawns) {
    entities += spawns;
    if (entities > SceneReader.MAX_ENTITIES) {
      throw at.fault(
          "With what these rows spawn, the scene is over the limit of %s entities. Split the file."
              .formatted(Wording.count(SceneReader.MAX_ENTITIES)));
    }
  }

  private PendingEntity pending(Node reference) {
    if (!reference.isText() && !(reference.value() instanceof BigDecimal)) {
      throw reference.mustBe("an entity's name in quotes, or its id");
    }
    PendingEntity pending =
        reference.isText() ? byName.get(reference.name()) : byId.get(reference.integer());
    if (pending == null && reference.isText() && reference.name().matches("\\d{1,9}")) {
      pending = byId.get(reference.integer());
    }
    if (pending == null) {
      throw reference.fault(
          reference.isText()
              ? "No entity of this scene is named %s.%s Name one so, or correct this."
                  .formatted(
                      quote(reference.text()), Names.suggest(reference.text(), byName.keySet()))
              : "No entity of this scene has the id %s. Give one that id, or correct this."
                  .formatted(reference.integer()));
    }
    return pending;
  }

  /** Stands in for what was destroyed before the save, so that {@code isAlive()} still answers. */
  private @Nullable Object destroyed(Node node, Class<?> wanted) {
    Node type = new KnownKeys(node, "A reference", List.of("destroyed")).require("destroyed");
    Actor actor = wanted == Entity.class ? null : catalog.make(type, type.text(), Actor.class);
    Entity entity = actor == null ? new Entity() : actor.entity();
    entity.destroy();
    return actor == null ? entity : actor;
  }

  private @Nullable Object component(Node node) {
    if (node.isText() && self != null) {
      return part(self, node);
    }
    KnownKeys reference =
        new KnownKeys(node, "A reference", List.of("entity", "component", "detached"));
    Node name = reference.require("component");
    Node values = reference.get("detached");
    if (values == null) {
      return part(pending(reference.require("entity")), name);
    }
    Component loose = catalog.make(name, name.text(), Component.class);
    if (loose != null) {
      catalog.schema(loose).read(loose, values, this);
    }
    return loose;
  }

  private Component part(PendingEntity holder, Node name) {
    Component part = holder.part(key(name.text()));
    if (part == null) {
      throw name.fault(
          "That entity lists no component " + quote(name.text()) + ". Add it, or correct this.");
    }
    return part;
  }
}
