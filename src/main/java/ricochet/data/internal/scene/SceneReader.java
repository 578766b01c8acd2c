package ricochet.data.internal.scene;

import static ricochet.data.internal.text.Wording.quote;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.data.internal.text.JsonReader;
import ricochet.data.internal.text.KnownKeys;
import ricochet.data.internal.text.Node;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;

/**
 * Turns a scene's text into entities that are in no world. It first makes every actor and
 * component, and then sets their values, so that a reference may point forwards.
 */
final class SceneReader {
  static final int MAX_ENTITIES = 50_000;
  static final int MAX_COMPONENTS = 256;
  static final int MAX_TAGS = 100;

  static final String LATE = "afterBeginPlay";

  private static final List<String> KEYS =
      List.of("id", "name", "actor", "tags", "active", "resume", "fields", "components", LATE);

  final List<PendingEntity> pendingEntities = new ArrayList<>();
  final ReferenceResolver links;
  private final Consumer<ObjIntConsumer<Node>> forEachItem;
  private final Map<Integer, Entity> originals;
  private final TypeCatalog catalog;

  /** Makes the entities, with no values yet. */
  SceneReader(Path file, String text, TypeCatalog catalog) {
    this.catalog = catalog;
    links = new ReferenceResolver(catalog);
    originals = Map.of();
    JsonReader json = new JsonReader(file, text, "entities");
    forEachItem = json::forEachItem;
    Node root = json.outline(MAX_ENTITIES, new SceneLimits());
    KnownKeys.checkVersion(root, SceneFile.VERSION);
    Node entities =
        new KnownKeys(root, "A scene", List.of("version", "entities")).require("entities");
    if (!entities.isList()) {
      throw entities.mustBe("a list in [ ]");
    }
    json.forEachItem((node, index) -> pendingEntities.add(pending(node)));
  }

  /** Makes the entities of a slot, but for those whose ids stand for one in a world already. */
  SceneReader(List<Node> entities, TypeCatalog catalog, Map<Integer, Entity> originals) {
    this.catalog = catalog;
    this.originals = originals;
    links = new ReferenceResolver(catalog);
    forEachItem =
        action ->
            IntStream.range(0, entities.size()).forEach(i -> action.accept(entities.get(i), i));
    entities.forEach(node -> pendingEntities.add(pending(node)));
  }

  /**
   * Sets every value.
   *
   * @param check throws IllegalArgumentException for a component that the world would refuse
   */
  void fill(Consumer<Component> check) {
    forEachItem.accept((node, index) -> fill(pendingEntities.get(index), node, check));
  }

  /** Sets values again after {@code beginPlay}. For an actor that is new, only its late ones. */
  void fillAgain(Predicate<PendingEntity> chosen) {
    forEachItem.accept(
        (node, index) -> {
          PendingEntity pending = pendingEntities.get(index);
          if (chosen.test(pending) && (pending.resumes || pending.actor == null)) {
            fill(pending, node, part -> {});
          } else if (chosen.test(pending)) {
            fillParts(pending, entry(node).get(LATE), part -> {});
          }
        });
  }

  private static KnownKeys entry(Node entity) {
    return new KnownKeys(entity, "An entity", KEYS).withoutNulls();
  }

  private PendingEntity pending(Node node) {
    KnownKeys entry = entry(node);
    Node actor = entry.get("actor");
    if (actor == null) {
      for (String key : List.of("fields", "resume", LATE)) {
        entry.with(
            key,
            given -> {
              throw given.fault(quote(key) + " is for actors. Add \"actor\", or remove it.");
            });
      }
    }
    Node id = entry.get("id");
    Entity original = id == null || originals.isEmpty() ? null : originals.get(id.integer());
    PendingEntity pending =
        original != null
            ? new PendingEntity(original)
            : new PendingEntity(
                actor == null ? null : catalog.make(actor, actor.text(), Actor.class),
                entry.flag("resume", false));
    entry.with("components", parts -> offer(pending, parts, false));
    entry.with(LATE, parts -> offer(pending, parts, true));
    try {
      pending.attachEarly();
    } catch (IllegalStateException e) { // Two names for one class.
      throw node.fault(String.valueOf(e.getMessage()));
    }
    links.add(pending, id, entry.get("name"));
    return pending;
  }

  private void offer(PendingEntity pending, Node parts, boolean late) {
    for (Node part : parts.entries(MAX_COMPONENTS).values()) {
      ComponentKey key = links.key(part.key());
      Component made = catalog.make(part, key.type(), Component.class);
      if (made == null) {
        continue;
      }
      if (key.ordinal() > 1 && !allowsSeveral(made, key)) {
        throw part.fault("An entity can have only one " + key.type() + ". Remove this one.");
      }
      if (!pending.offer(key, made, late)) {
        throw part.fault(
            "%s is repeated. Merge the two, or number the second: \"%s#2\"."
                .formatted(quote(part.key()), key.type()));
      }
    }
  }

  /** Asks an entity, because a component tells no one else. */
  private boolean allowsSeveral(Component made, ComponentKey key) {
    Component second = (Component) catalog.make(key.type());
    Entity trial = new Entity().add(made);
    try {
      trial.add(second);
      return true;
    } catch (IllegalStateException refused) {
      return false;
    } finally {
      trial.remove(made);
    }
  }

  private void fill(PendingEntity pending, Node node, Consumer<Component> check) {
    KnownKeys entry = entry(node);
    Entity entity = pending.entity;
    Node tags = entry.get("tags");
    List<String> given =
        tags == null ? List.of() : tags.items(MAX_TAGS).stream().map(ExactNames::read).toList();
    if (pending.resumes) {
      entity.tags().stream().filter(tag -> !given.contains(tag)).forEach(entity::removeTag);
    }
    given.forEach(entity::addTag);
    entry.with("name", name -> entity.setName(ExactNames.read(name)));
    entity.setActive(entry.flag("active", pending.resumes || entity.isActive()));
    fillParts(pending, entry.get("components"), check);
    fillParts(pending, entry.get(LATE), check);
    Actor actor = pending.actor;
    if (actor != null) {
      entry.with(
          "fields", fields -> catalog.schema(actor).read(actor, fields, links.from(pending)));
      entity.all(Component.class).forEach(part -> node.answerFor(() -> check.accept(part)));
    }
  }

  private void fillParts(PendingEntity pending, @Nullable Node parts, Consumer<Component> check) {
    for (Node node : parts == null ? List.<Node>of() : parts.entries().values()) {
      Component part = pending.part(links.key(node.key()));
      if (part != null) {
        catalog.schema(part).read(part, node, links.from(pending));
        node.answerFor(() -> check.accept(part));
      }
    }
  }
}
