package ricochet.ecs;

/**
 * An actor or an entity. Calls such as {@code follow}, {@code ignore} and {@code explain} take
 * either through it.
 */
public interface EntityHolder {
  /** Returns the entity that it stands for. */
  Entity entity();
}
