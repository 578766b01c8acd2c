package ricochet.actor;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.geometry.Bounds;
import ricochet.internal.util.Check;

/**
 * A recipe for a level: a builder that places actors and adds systems, and the mode that rules it.
 * Each opening or restart runs the builder again in a new world. A level is immutable; each {@code
 * with} method returns a changed copy.
 *
 * <pre>{@code
 * Level arena = Level.of(level -> level.spawn(new Ship(), 320, 180)).withMode(Rules::new);
 * game.open(arena);
 * }</pre>
 */
public final class Level {
  final Consumer<RunningLevel> builder;
  final Supplier<? extends GameMode> modes;
  final @Nullable Bounds bounds;
  final Map<String, Object> options;
  private final String name;

  private Level(
      String name,
      Consumer<RunningLevel> builder,
      Supplier<? extends GameMode> modes,
      @Nullable Bounds bounds,
      Map<String, Object> options) {
    this.name = name;
    this.builder = builder;
    this.modes = modes;
    this.bounds = bounds;
    this.options = options;
  }

  /**
   * Returns a level named "level". All that the builder spawns is placed before any begins play.
   */
  public static Level of(Consumer<RunningLevel> builder) {
    return of("level", builder);
  }

  /** Returns a level with a name, by which a game can tell which one is running. */
  public static Level of(String name, Consumer<RunningLevel> builder) {
    return new Level(
        Check.name(name, "The level's name"),
        Check.given(builder, "The level's builder"),
        GameMode::new,
        null,
        Map.of());
  }

  /** Returns its name. */
  public String name() {
    return name;
  }

  /** Returns a copy ruled by a mode, such as {@code Rules::new}. Each opening makes a new one. */
  public Level withMode(Supplier<? extends GameMode> modes) {
    return new Level(name, builder, Check.given(modes, "The mode factory"), bounds, options);
  }

  /** Returns a copy with these bounds in place of the sketch's size. */
  public Level withBounds(Bounds bounds) {
    return new Level(name, builder, modes, Check.given(bounds, "The bounds"), options);
  }

  /** Returns a copy with a value for {@link RunningLevel#option} to find. A restart keeps it. */
  public Level withOption(String option, Object value) {
    Map<String, Object> changed = new LinkedHashMap<>(options);
    changed.put(Check.name(option, "The option's name"), Check.given(value, "The option's value"));
    return new Level(name, builder, modes, bounds, changed);
  }

  @Override
  public String toString() {
    return "Level \"" + name + "\"";
  }
}
