package ricochet.maps;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.data.internal.tiled.TiledObject;
import ricochet.ecs.Entity;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.ContactResult;
import ricochet.geometry.internal.NarrowPhase;
import ricochet.geometry.internal.Placed;
import ricochet.internal.util.Check;

/** An object of a map as it was drawn: a spawn point, a path, a region, or an actor's start. */
public final class MapObject {
  final TiledObject source;
  final @Nullable Actor actor;
  private final String layer;
  private final Entity entity;
  private final MapProperties properties;

  /** Made for the first {@link #contains}. */
  private @Nullable Region region;

  private record Region(Placed area, NarrowPhase tests, ContactResult unused) {}

  MapObject(TiledObject source, String layer, @Nullable Actor actor, MapProperties properties) {
    this.source = source;
    this.layer = layer;
    this.actor = actor;
    this.properties = properties;
    entity = actor == null ? new Entity() : actor.entity();
  }

  /** Returns its id in Tiled. */
  public int id() {
    return source.id();
  }

  /** Returns its name, which may be empty. */
  public String name() {
    return source.name();
  }

  /** Returns its class, or else its template's or its tile's. It may be empty. */
  public String type() {
    return source.type();
  }

  /** Returns the name of its layer. */
  public String layer() {
    return layer;
  }

  /** Returns its properties, with those of its template and its tile. */
  public MapProperties properties() {
    return properties;
  }

  /** Returns its entity: its actor's, or a plain one that has its name, and its class as a tag. */
  public Entity entity() {
    return entity;
  }

  /** Returns its centre in the world; for a polygon or polyline, the origin of its points. */
  public Vec2 position() {
    return source.position();
  }

  /** Returns its rotation about its position, in radians. */
  public float rotation() {
    return (float) source.rotation();
  }

  /** Returns its area around its position, unturned; null for a point or a polyline. */
  public @Nullable Shape shape() {
    List<Shape> shapes = source.form() == TiledObject.Form.POLYLINE ? List.of() : source.shapes();
    return shapes.isEmpty() ? null : shapes.get(0);
  }

  /**
   * Returns in the world a line's or polygon's points, a point itself, or else its box's corners.
   */
  public List<Vec2> points() {
    List<Vec2> own = source.points();
    if (own.isEmpty()) {
      Vec2 size = source.size();
      own = Shape.rect(size.exactX(), size.exactY()).points();
      return size.length() == 0 ? List.of(position()) : own.stream().map(source::place).toList();
    }
    return own.stream().map(source::place).toList();
  }

  /** Returns the smallest upright box around its {@link #points}. */
  public Bounds bounds() {
    List<Vec2> points = points();
    DoubleSummaryStatistics x = points.stream().mapToDouble(Vec2::exactX).summaryStatistics();
    DoubleSummaryStatistics y = points.stream().mapToDouble(Vec2::exactY).summaryStatistics();
    return Bounds.of(x.getMin(), y.getMin(), x.getMax() - x.getMin(), y.getMax() - y.getMin());
  }

  /** Says whether a point of the world is in its {@link #shape}. */
  public boolean contains(Vec2 point) {
    Check.given(point, "The point");
    if (region == null) {
      Placed area = new Placed();
      Shape shape = shape();
      if (shape != null) {
        Vec2 turn = Vec2.fromAngle(source.rotation());
        area.set(
            shape, position().exactX(), position().exactY(), turn.exactX(), turn.exactY(), 1, 1);
      }
      region = new Region(area, new NarrowPhase(), new ContactResult());
    }
    return region.tests.contains(region.area, point.exactX(), point.exactY(), region.unused);
  }

  @Override
  public String toString() {
    return "object " + id() + (name().isEmpty() ? "" : " \"" + name() + "\"");
  }
}
