package ricochet.render.internal.timeline;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ManifoldEvent;
import ricochet.ecs.Entity;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.Placed;
import ricochet.render.internal.debug.Overlay;
import ricochet.render.internal.debug.Strokes;
import ricochet.render.internal.history.ColliderRecord;
import ricochet.render.internal.history.ContactRecord;
import ricochet.render.internal.history.Move;
import ricochet.render.internal.history.StepRecord;
import ricochet.render.internal.raster.Canvas;
import ricochet.render.internal.raster.Colors;

/** Draws a kept step through the canvas's camera: trails, colliders, paths, queries, contacts. */
final class StepView {
  private static final int TRAIL_STEPS = 30;
  private static final int SELECTED_TRAIL_STEPS = 120;

  /** In a crowd, only so many trails and swept paths are drawn, besides the selected. */
  private static final int MOST_PATHS = 100;

  private final Canvas canvas;
  private final Selection selection;
  private final StepRecord step;
  private final @Nullable StepRecord before;
  private final Bounds view;

  StepView(Canvas canvas, Selection selection, StepRecord step) {
    this.canvas = canvas;
    this.selection = selection;
    this.step = step;
    before = selection.history.get(step.number - 1);
    view = canvas.camera.covering(canvas.g.width, canvas.g.height);
  }

  void draw() {
    Set<Entity> moved = step.moves.stream().map(Move::entity).collect(Collectors.toSet());
    int paths = 0;
    for (List<ColliderRecord> colliders : List.of(step.colliders, step.gone)) {
      for (ColliderRecord collider : colliders) {
        boolean selected = selection.has(collider);
        Placed placed = collider.placed();
        if (!selection.shows(collider) || !(selected || isInView(placed))) {
          continue;
        }
        int color = Theme.color(collider.settings());
        if (selected || (moved.contains(collider.entity()) && paths++ < MOST_PATHS)) {
          trail(collider, color, selected ? SELECTED_TRAIL_STEPS : TRAIL_STEPS);
          if (selected || collider.settings().continuous()) {
            sweep(collider, color);
          }
        }
        int fill = collider.settings().live() ? Colors.faded(color, 0.18f) : Colors.NONE;
        outline(collider, fill, selected ? Colors.WHITE : color, selected ? 2 : 1.25);
      }
    }
    step.queries.forEach(q -> Strokes.query(canvas, q.ray(), q.xy(), q.radius(), q.hit()));
    step.contacts.stream().filter(selection::shows).forEach(this::contact);
    if (selection.contact != null) {
      outline(selection.contact.a, Colors.NONE, Overlay.CONTACT, 1);
      outline(selection.contact.b, Colors.NONE, Overlay.CONTACT, 1);
    }
  }

  /** Returns where a contact is drawn: an overlap's end has no point, so on the smaller side. */
  static Vec2 point(ContactRecord contact) {
    if (contact.event instanceof ManifoldEvent event) {
      return event.manifold().point();
    }
    ColliderRecord side = area(contact.a) < area(contact.b) ? contact.a : contact.b;
    return Vec2.of(side.x(), side.y());
  }

  static double area(ColliderRecord collider) {
    Placed box = collider.placed();
    return (box.maxX() - box.minX()) * (box.maxY() - box.minY());
  }

  private boolean isInView(Placed box) {
    return box.maxX() >= view.left()
        && box.minX() <= view.right()
        && box.maxY() >= view.top()
        && box.minY() <= view.bottom();
  }

  private void outline(ColliderRecord collider, int fill, int stroke, double weight) {
    canvas.pen.ink(fill, stroke, weight);
    for (Placed image : PastExplainer.images(collider)) {
      Strokes.shape(canvas, image, collider.settings().oneWay(), view);
    }
  }

  /** Joins where it stood after each of the last steps, with a gap where it jumped. */
  private void trail(ColliderRecord collider, int color, int length) {
    ColliderRecord later = collider;
    for (int back = 1; back <= length; back++) {
      StepRecord then = selection.history.get(step.number - back);
      StepRecord next = selection.history.get(step.number - back + 1);
      ColliderRecord earlier = then == null ? null : then.find(collider);
      if (earlier == null || next == null) {
        return;
      }
      if (earlier.x() != later.x() || earlier.y() != later.y()) {
        int faded = Colors.faded(color, 0.8f * (1 - (back - 1f) / length));
        if (!next.jumped.contains(collider.entity())) {
          canvas.pen.ink(Colors.NONE, faded, 1);
          Strokes.line(canvas, earlier.x(), earlier.y(), later.x(), later.y());
        }
        Strokes.dot(canvas, earlier.x(), earlier.y(), faded, 1.5);
      }
      later = earlier;
    }
  }

  /** Shows the pose that it began in, each move, and the band that a continuous collider swept. */
  private void sweep(ColliderRecord collider, int color) {
    ColliderRecord start = before == null ? null : before.find(collider);
    if (collider.placed().grid() != null) {
      return;
    }
    if (start != null && !start.equals(collider)) {
      outline(start, Colors.NONE, Colors.faded(color, 0.45f), 1);
    }
    for (Move move : step.movesOf(collider.entity())) {
      if (move.isTurn() || move.jump()) {
        continue;
      }
      if (collider.settings().continuous()) {
        canvas.pen.ink(Colors.faded(color, 0.22f), Colors.NONE, 0);
        Strokes.outline(canvas, band(collider.shape().at(move.fromX(), move.fromY()), move), 0);
      }
      canvas.pen.ink(Colors.NONE, move.overwritten() == null ? Theme.TEXT : Theme.WARNING, 1);
      Strokes.arrow(canvas, move.fromX(), move.fromY(), move.toX(), move.toY());
    }
  }

  /** Returns the corners of the band between a shape's two outermost points, across a move. */
  private static double[] band(Placed shape, Move move) {
    Vec2 along = Vec2.of(move.dx(), move.dy());
    Vec2 across = Vec2.of(-move.dy(), move.dx()).withLength(1);
    Vec2 left = farthest(shape, across);
    Vec2 right = farthest(shape, across.times(-1));
    return List.of(left, left.plus(along), right.plus(along), right).stream()
        .flatMap(corner -> List.of(corner.exactX(), corner.exactY()).stream())
        .mapToDouble(Double::doubleValue)
        .toArray();
  }

  private static Vec2 farthest(Placed shape, Vec2 way) {
    double[] xy = shape.core();
    int best = 0;
    for (int i = 2; i < xy.length; i += 2) {
      if ((xy[i] - xy[best]) * way.exactX() + (xy[i + 1] - xy[best + 1]) * way.exactY() > 0) {
        best = i;
      }
    }
    return Vec2.of(xy[best], xy[best + 1]).plus(way.times(shape.radius()));
  }

  private void contact(ContactRecord contact) {
    Vec2 at = point(contact);
    if (contact.event instanceof ManifoldEvent event) {
      Vec2 normal = event.manifold().normal();
      Strokes.contact(canvas, at.exactX(), at.exactY(), normal.exactX(), normal.exactY());
    } else {
      Strokes.dot(canvas, at.exactX(), at.exactY(), Overlay.IGNORE, 3);
    }
    if (contact.equals(selection.contact)) {
      canvas.pen.ink(Colors.NONE, Overlay.CONTACT, 1.5);
      Strokes.outline(canvas, new double[] {at.exactX(), at.exactY()}, 8 / canvas.camera.scaleX);
    }
  }
}
