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
import ricochet.data.internal.text.Keyed;
import ricochet.data.internal.text.Node;
import ricochet.data.internal.text.Wording;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.internal.util.Names;

/** Finds what the references in a scene point at. */
final class SceneLinks implements Links.In {
  private final Catalog catalog;
  private final Map<Integer, Draft> byId = new HashMap<>();
  private final Map<String, Draft> byName = new LinkedHashMap<>();
  private @Nullable Draft self;
  private long entities;

  SceneLinks(Catalog catalog) {
    this.catalog = catalog;
  }

  void add(Draft draft, @Nullable Node id, @Nullable Node name) {
    entities++;
    if (id != null && byId.put(id.integer(), draft) != null) {
      throw id.fault("Another entity has the id " + id.integer() + ". Give each its own, or none.");
    }
    if (name != null) {
      byName.putIfAbsent(name.name(), draft);
    }
  }

  /** Returns a component's key with its type spelt as it was registered. */
  PartKey key(String written) {
    PartKey key = PartKey.parse(written);
    String type = catalog.find(key.type());
    return type == null ? key : new PartKey(type, key.ordinal());
  }

  /** Returns itself, with {@code holder} as the entity whose values are being read. */
  Links.In from(Draft holder) {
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
      Draft draft = draft(node);
      target = wanted == Entity.class ? draft.entity : draft.actor;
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

  private Draft draft(Node reference) {
    if (!reference.isText() && !(reference.value() instanceof BigDecimal)) {
      throw reference.mustBe("an entity's name in quotes, or its id");
    }
    Draft draft = reference.isText() ? byName.get(reference.name()) : byId.get(reference.integer());
    if (draft == null && reference.isText() && reference.name().matches("\\d{1,9}")) {
      draft = byId.get(reference.integer());
    }
    if (draft == null) {
      throw reference.fault(
          reference.isText()
              ? "No entity of this scene is named %s.%s Name one so, or correct this."
                  .formatted(
                      quote(reference.text()), Names.suggest(reference.text(), byName.keySet()))
              : "No entity of this scene has the id %s. Give one that id, or correct this."
                  .formatted(reference.integer()));
    }
    return draft;
  }

  /** Stands in for what was destroyed before the save, so that {@code isAlive()} still answers. */
  private @Nullable Object destroyed(Node node, Class<?> wanted) {
    Node type = new Keyed(node, "A reference", List.of("destroyed")).require("destroyed");
    Actor actor = wanted == Entity.class ? null : catalog.make(type, type.text(), Actor.class);
    Entity entity = actor == null ? new Entity() : actor.entity();
    entity.destroy();
    return actor == null ? entity : actor;
  }

  private @Nullable Object component(Node node) {
    if (node.isText()) {
      return part(Objects.requireNonNull(self), node);
    }
    Keyed reference = new Keyed(node, "A reference", List.of("entity", "component", "detached"));
    Node name = reference.require("component");
    Node values = reference.get("detached");
    if (values == null) {
      return part(draft(reference.require("entity")), name);
    }
    Component loose = catalog.make(name, name.text(), Component.class);
    if (loose != null) {
      catalog.form(loose).read(loose, values, this);
    }
    return loose;
  }

  private Component part(Draft holder, Node name) {
    Component part = holder.part(key(name.text()));
    if (part == null) {
      throw name.fault(
          "That entity lists no component " + quote(name.text()) + ". Add it, or correct this.");
    }
    return part;
  }
}
