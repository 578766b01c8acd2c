package ricochet.render.internal.debug;

import java.util.List;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Collisions;
import ricochet.collision.Response;
import ricochet.collision.internal.CollisionWorld;
import ricochet.collision.internal.Tracer;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.Placed;
import ricochet.render.internal.raster.Canvas;
import ricochet.render.internal.raster.Colors;
import ricochet.spatial.Transform;
import ricochet.spatial.internal.Frame;
import ricochet.spatial.internal.SpatialAccess;

/**
 * Draws what one world's collision really tests. Colliders are where the last step left them, so a
 * fast one leads its interpolated drawable by a part of a step.
 */
public final class Overlay {
  public static final int BLOCK = 0xFFFF5C5C;
  public static final int OVERLAP = 0xFF4FC3F7;
  public static final int IGNORE = 0xFF9AA0A6;
  public static final int LINK = 0xFFF0F0F0;
  public static final int WAY = 0xFFFFA94D;
  public static final int BODY = 0xFF7CF29A;
  public static final int RESTING = 0xFF2E9E6B;
  public static final int CONTACT = 0xFFFFE14D;
  public static final int QUERY_HIT = 0xFFFF6BFF;
  public static final int QUERY_MISS = 0xFF9D7BFF;

  /** Dims the picture, so that the outlines stand out from art of any colour. */
  private static final int VEIL = 0x80000000;

  private final Collisions collisions;
  private final CollisionWorld collisionWorld;
  private final Traces traces;
  private final Placed placed = new Placed();

  public Overlay(World world) {
    collisions = Collisions.of(world);
    collisionWorld = CollisionWorld.of(world);
    traces = new Traces(world);
  }

  public void setTracing(boolean on) {
    collisionWorld.setTracer(on ? traces : null);
    if (!on) {
      traces.clear();
    }
  }

  public void draw(Canvas canvas) {
    canvas.pen.ink(VEIL, Colors.NONE, 0);
    canvas.pen.rect(0, 0, canvas.g.width, canvas.g.height);
    Bounds view = canvas.camera.covering(canvas.g.width, canvas.g.height);
    for (ColliderComponent collider : collisionWorld.near(view)) {
      drawCollider(canvas, collider, view);
    }
    drawWays(canvas);
    traces.show(mark -> drawMark(canvas, mark));
  }

  public void drawWays(Canvas canvas) {
    Bounds view = canvas.camera.covering(canvas.g.width, canvas.g.height);
    canvas.pen.ink(Colors.NONE, WAY, Strokes.WEIGHT);
    for (Tracer.Ways ways : traces.recentWays()) {
      ways.show(view, (x0, y0, x1, y1) -> Strokes.arrow(canvas, x0, y0, x1, y1));
    }
  }

  public static int color(Response response) {
    return switch (response) {
      case BLOCK -> BLOCK;
      case OVERLAP -> OVERLAP;
      case IGNORE -> IGNORE;
    };
  }

  /** Names the colliders at a point of the world, without that query showing up itself. */
  public List<String> namesAt(Vec2 point) {
    Tracer tracer = collisionWorld.tracer();
    collisionWorld.setTracer(null);
    try {
      return collisions.at(point).stream()
          .map(collider -> collider.entity() + ", channel \"" + collider.channel() + "\"")
          .toList();
    } finally {
      collisionWorld.setTracer(tracer);
    }
  }

  public List<String> unusedChannels() {
    return collisionWorld.unusedChannels();
  }

  private void drawCollider(Canvas canvas, ColliderComponent collider, Bounds view) {
    int color = color(collisionWorld.strongestResponse(collider));
    if (collisionWorld.bodyColliders.isBody(collider)) {
      color = collisionWorld.bodyColliders.isResting(collider) ? RESTING : BODY;
    }
    collisionWorld.place(collider, placed);
    drawLinks(canvas, collider.entity(), Vec2.ZERO);
    collisionWorld.forEachCopy(
        collider,
        copy ->
            drawLinks(
                canvas, collider.entity(), Vec2.of(copy.x() - placed.x(), copy.y() - placed.y())));
    canvas.pen.ink(Colors.NONE, color, Strokes.WEIGHT);
    Strokes.shape(canvas, placed, collider.isOneWay(), view);
    collisionWorld.forEachCopy(collider, copy -> Strokes.shape(canvas, copy, false, view));
  }

  /** Joins a child to its parent, and so on up, with a dot at each parent. */
  private static void drawLinks(Canvas canvas, Entity entity, Vec2 shift) {
    Vec2 from = null;
    for (Frame frame = SpatialAccess.GET.knownFrame(entity.get(Transform.class));
        frame != null;
        frame = frame.parent()) {
      Vec2 to = frame.entity().require(Transform.class).position().plus(shift);
      if (from != null) {
        canvas.pen.ink(Colors.NONE, LINK, Strokes.WEIGHT);
        Strokes.line(canvas, from.exactX(), from.exactY(), to.exactX(), to.exactY());
        Strokes.dot(canvas, to.exactX(), to.exactY(), LINK, Strokes.DOT);
      }
      from = to;
    }
  }

  private static void drawMark(Canvas canvas, Traces.Mark mark) {
    double[] xy = mark.xy;
    if (mark.kind == Traces.Kind.CONTACT) {
      Strokes.contact(canvas, xy[0], xy[1], xy[2], xy[3]);
    } else {
      Strokes.query(canvas, mark.kind == Traces.Kind.RAY, xy, mark.radius, mark.hit);
    }
  }
}
