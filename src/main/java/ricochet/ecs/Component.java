package ricochet.ecs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Hooks;
import ricochet.internal.util.Names;

/**
 * Plain data on an entity. Give each field a default; a class with no fields is a marker. Behaviour
 * belongs in an {@link EntitySystem}.
 */
public abstract class Component implements Cloneable {
  private static final String NO_UPDATE =
      "A component is data: put this in a system's onUpdate(float dt), or extend TickingComponent"
          + " and write tick(float dt).";
  static final Hooks HOOKS =
      new Hooks(
          Component.class,
          List.of("onAttach", "onDetach"),
          List.of(
              new Hooks.Mistake("onUpdate", NO_UPDATE, null),
              new Hooks.Mistake("tick", NO_UPDATE, null),
              contactHook("onHit"),
              contactHook("onOverlapBegin"),
              contactHook("onOverlapEnd"),
              new Hooks.Mistake("onInitialize", "Write onAttach().", "onAttach"),
              new Hooks.Mistake("beginPlay", "Write onAttach().", "onAttach"),
              new Hooks.Mistake("onShutdown", "Write onDetach().", "onDetach"),
              new Hooks.Mistake("endPlay", "Write onDetach().", "onDetach"),
              new Hooks.Mistake("onEntityAdded", "Write onAttach().", "onAttach"),
              new Hooks.Mistake("onEntityRemoved", "Write onDetach().", "onDetach")));

  transient @Nullable Entity entity;

  /** Creates a component that is on no entity. */
  protected Component() {}

  /**
   * Returns a copy that is on no entity. Arrays, the usual lists, sets and maps, and Processing's
   * vectors and lists are copied too; other objects are shared. {@code transient} fields start at
   * zero or null.
   */
  @SuppressWarnings("unchecked") // A clone has the class of its original.
  public static <ComponentType extends Component> ComponentType copyOf(ComponentType original) {
    try {
      ComponentType copy = (ComponentType) ((Component) original).clone();
      FieldCopier.separate(copy);
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new IllegalStateException(Names.of(original.getClass()) + " refuses to be copied.", e);
    }
  }

  /**
   * Returns the entity that it is on.
   *
   * @throws IllegalStateException if it is on none
   */
  public final Entity entity() {
    if (entity == null) {
      throw new IllegalStateException(
          "This " + Names.of(getClass()) + " is on no entity. Add or attach it to one first.");
    }
    return entity;
  }

  /** Called once it is on an entity in a world. */
  public void onAttach() {}

  /** Called when it is removed or its entity is torn down. The entity is still readable. */
  public void onDetach() {}

  /** Override to return true if an entity may have several of this class, as with colliders. */
  protected boolean allowsSeveral() {
    return false;
  }

  private static Hooks.Mistake contactHook(String name) {
    String advice = "Implement ContactListener, and write: public void %s(Contact contact).";
    return new Hooks.Mistake(name, advice.formatted(name), name, 1);
  }
}
