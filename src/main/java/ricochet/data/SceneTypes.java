package ricochet.data;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import ricochet.internal.util.Check;

/**
 * The names by which a scene knows a game's own actors and components. Built-in components need no
 * entry.
 *
 * <pre>{@code
 * types = new SceneTypes().add("Rock", Rock::new).add("Health", Health::new).skip(Spark.class);
 * }</pre>
 */
public final class SceneTypes {
  /** The built-in names of release 1. A game may have had any later one first, and keeps it. */
  private static final List<String> RESERVED =
      List.of(
          "Transform",
          "Velocity",
          "ScreenWrap",
          "Collider",
          "TileLayer",
          "CharacterMover",
          "Shape",
          "Sprite",
          "Text",
          "TileDrawable",
          "CustomDrawable");

  final Map<String, Supplier<?>> factories = new LinkedHashMap<>();
  final List<Class<?>> skipped = new ArrayList<>();

  /** Creates one that knows only the built-in components. */
  public SceneTypes() {}

  /**
   * Names an actor, a component, or a plain class that their fields hold. Loading calls the factory
   * and then sets the fields that the file has, so the others keep their defaults. A save calls it
   * once too, to learn its class: keep side effects in {@code beginPlay}.
   *
   * @param name letters, digits, {@code _}, {@code -} and {@code .}; not taken in any case
   * @param factory makes a new object, always of the same class, on each call
   */
  public SceneTypes add(String name, Supplier<?> factory) {
    Check.given(factory, "The factory");
    if (!Check.name(name, "A scene type's name").matches("[\\p{L}\\p{M}\\p{N}_.-]+")) {
      throw new IllegalArgumentException(
          "\"" + name + "\" cannot name a scene type. Use letters, digits, _, - and . only.");
    }
    boolean builtIn = RESERVED.stream().anyMatch(name::equalsIgnoreCase);
    if (builtIn || factories.keySet().stream().anyMatch(name::equalsIgnoreCase)) {
      throw new IllegalArgumentException(
          "\"%s\" names %s already. Choose another name."
              .formatted(name, builtIn ? "a built-in component" : "a scene type"));
    }
    factories.put(name, factory);
    return this;
  }

  /**
   * Leaves a class and its subclasses out of saves, unless they were {@linkplain #add added}. For
   * an actor class, that is the whole entity.
   */
  public SceneTypes skip(Class<?> actorOrComponent) {
    skipped.add(Check.given(actorOrComponent, "The class to skip"));
    return this;
  }
}
