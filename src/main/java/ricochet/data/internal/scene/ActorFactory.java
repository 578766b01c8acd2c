package ricochet.data.internal.scene;

import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.data.SceneTypes;
import ricochet.data.internal.DataAccess;
import ricochet.data.internal.text.Node;

/** Makes a game's actors and sets their fields as a scene does, for a file of another format. */
public final class ActorFactory {
  private final TypeCatalog catalog;
  private final Set<String> names;

  public ActorFactory(SceneTypes types) {
    catalog = new TypeCatalog(types);
    names = DataAccess.GET.factories(types).keySet();
  }

  /** Returns the names that the game added. */
  public Set<String> names() {
    return names;
  }

  /** Says whether a class is one whose fields a file may set. */
  public static boolean isGames(Class<?> type) {
    return !BuiltInSchemas.isEngines(type);
  }

  /** Returns a new actor, or null if the name is no actor's. */
  public @Nullable Actor make(String written) {
    String name = catalog.find(written);
    return name != null && catalog.make(name) instanceof Actor actor ? actor : null;
  }

  /**
   * Sets the field that a value's key names.
   *
   * @param targets returns the entity, actor or component of a class that a reference means
   */
  public void set(Actor actor, Node value, BiFunction<Node, Class<?>, Object> targets) {
    Node fields = new Node(value.file(), value.line(), "", Map.of(value.key(), value));
    catalog.schema(actor).read(actor, fields, new Links(targets));
  }

  private record Links(BiFunction<Node, Class<?>, Object> targets) implements References.In {
    @Override
    public Object resolve(Node reference, Class<?> wanted) {
      return targets.apply(reference, wanted);
    }

    @Override
    public Supplier<Actor> actors(Node name) {
      throw name.fault("Only a scene's tiles can spawn actors. Remove this.");
    }

    @Override
    public void countSpawns(Node at, long spawns) {}
  }
}
