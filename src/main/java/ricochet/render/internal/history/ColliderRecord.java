package ricochet.render.internal.history;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.collision.internal.ColliderSettings;
import ricochet.ecs.Entity;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.KeptShape;
import ricochet.geometry.internal.Placed;

/**
 * A collider at one moment. Steps share what has not changed, up to the whole record.
 *
 * @param name its entity's
 * @param x where its entity stood
 * @param copies how far off its copies across seamless edges lay
 * @param parts its entity's actor and components; null if there were too many entities to keep all
 */
public record ColliderRecord(
    ColliderComponent collider,
    Entity entity,
    String name,
    double x,
    double y,
    KeptShape shape,
    List<Vec2> copies,
    ColliderSettings settings,
    @Nullable List<PartRecord> parts) {

  public String channel() {
    return settings.channel();
  }

  public Placed placed() {
    return shape.at(x, y);
  }
}
