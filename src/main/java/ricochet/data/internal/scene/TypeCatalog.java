package ricochet.data.internal.scene;

import static ricochet.data.internal.text.Wording.quote;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.data.SceneTypes;
import ricochet.data.internal.DataAccess;
import ricochet.data.internal.text.KnownKeys;
import ricochet.data.internal.text.Node;
import ricochet.ecs.Entity;
import ricochet.effects.Tween;
import ricochet.internal.util.Names;
import ricochet.render.internal.RenderAccess;

/** The types that one load or save knows: the built-in ones and the game's. */
final class TypeCatalog {
  private final Map<String, Supplier<?>> factories = new LinkedHashMap<>(BuiltInSchemas.FACTORIES);
  private final List<Class<?>> skipped;
  private final ReflectedSchemas schemas = new ReflectedSchemas(this);
  private final Map<String, Object> samples = new HashMap<>();
  private final Map<Class<?>, String> names = new HashMap<>();
  private final Set<String> unknown = new LinkedHashSet<>();
  private boolean lenient;

  TypeCatalog(SceneTypes types) {
    DataAccess.GET.factories(types).forEach((name, made) -> factories.put(composed(name), made));
    skipped = DataAccess.GET.skipped(types);
  }

  /** Returns one that lets the game's own types pass unchecked. */
  static TypeCatalog builtInOnly() {
    TypeCatalog catalog = new TypeCatalog(new SceneTypes());
    catalog.lenient = true;
    return catalog;
  }

  /** Returns the known name that a file means, or null. It may add the suffix "Component". */
  @Nullable String find(String written) {
    if (factories.containsKey(written)) {
      return written;
    }
    String name = KnownKeys.match(composed(written), factories.keySet());
    return name != null
        ? name
        : KnownKeys.match(written.replaceFirst("(?i)component\\s*$", ""), BuiltInSchemas.names());
  }

  /** Makes what a file names. Without the game's types, an unknown name is noted and gives null. */
  <T> @Nullable T make(Node at, String written, Class<T> kind) {
    String name = find(written);
    if (name == null && lenient) {
      unknown.add(written.strip());
      return null;
    }
    if (name == null) {
      throw at.fault(
          "There is no type %s.%s If it is the game's own, add it to the SceneTypes."
              .formatted(quote(written), Names.suggest(written, factories.keySet())));
    }
    Object made = make(name);
    if (!kind.isInstance(made)) {
      throw at.fault(
          "%s is no %s. An actor's name goes after \"actor\", and a component's in \"components\"."
              .formatted(quote(written), Names.of(kind).toLowerCase(Locale.ROOT)));
    }
    return kind.cast(made);
  }

  /** Returns the names that {@link #builtInOnly} let pass, in order. */
  Set<String> unknown() {
    return unknown;
  }

  /** Calls a factory. */
  Object make(String name) {
    Object made = Objects.requireNonNull(factories.get(name)).get();
    if (made == null || samples.put(name, made) == made) {
      throw new IllegalStateException(
          "The factory for \"%1$s\" must return a new object each time, as %1$s::new does."
              .formatted(name));
    }
    names.putIfAbsent(made.getClass(), name);
    return made;
  }

  /** Returns an object that a factory made. In a save it is as the factory left it. */
  Object sample(String name) {
    Object sample = samples.get(name);
    return sample == null ? make(name) : sample;
  }

  /** Returns the first name for exactly this class, or null. It tries each factory once at most. */
  @Nullable String nameOf(Class<?> type) {
    Iterator<String> untried = factories.keySet().iterator();
    while (!names.containsKey(type) && samples.size() < factories.size() && untried.hasNext()) {
      sample(untried.next());
    }
    return names.get(type);
  }

  /** Says whether saves leave out this actor or component. */
  boolean skips(Object part) {
    if (RenderAccess.GET.isPainter(part) || part instanceof Tween) {
      return true;
    }
    if (skipped.stream().noneMatch(type -> type.isInstance(part))) {
      return false;
    }
    String name = nameOf(part.getClass());
    return name == null || isBuiltIn(name);
  }

  /** Says whether a name stands for a built-in component, and not for one of the game's. */
  boolean isBuiltIn(String name) {
    Supplier<?> builtIn = BuiltInSchemas.FACTORIES.get(name);
    return builtIn != null && builtIn.equals(factories.get(name));
  }

  /** Says whether saves leave out this entity, for its actor's sake. */
  boolean skipsWhole(Entity entity) {
    Actor actor = entity.get(Actor.class);
    return actor != null && skips(actor);
  }

  Schema<?> schema(Object object) {
    return schemas.of(object.getClass());
  }

  private static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }
}
