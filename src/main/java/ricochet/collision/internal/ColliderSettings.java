package ricochet.collision.internal;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.collision.Response;
import ricochet.collision.internal.broad.FilterData;
import ricochet.ecs.Entity;

/**
 * All but the geometry of a collider at one moment.
 *
 * @param table its own answers, without its channel's
 * @param filter null once it has left the world
 * @param carriers the ancestors with which it does not collide
 * @param live whether it is enabled, on an active entity
 */
public record ColliderSettings(
    String channel,
    Map<String, Response> table,
    @Nullable FilterData filter,
    List<Entity> ignored,
    List<Entity> carriers,
    boolean live,
    boolean continuous,
    boolean oneWay,
    boolean body,
    boolean resting) {

  /** Returns how the two tables meet. */
  public Response responseWith(ColliderSettings other) {
    return filter == null || other.filter == null ? Response.IGNORE : filter.resolve(other.filter);
  }

  /** Returns the strongest response that it has with anything, as the tables stand now. */
  public Response strongest() {
    return filter == null ? Response.IGNORE : filter.strongest();
  }
}
