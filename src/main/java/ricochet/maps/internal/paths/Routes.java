package ricochet.maps.internal.paths;

import static ricochet.maps.internal.paths.FlowField.NONE;
import static ricochet.maps.internal.paths.FlowField.NO_WAY;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.collision.internal.CollisionWorld;
import ricochet.collision.internal.Tracer;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.TileGrid;

/** Ways between points of the world for one body: onto the lattice, down a field, and smoothed. */
public final class Routes implements Tracer.Ways {
  /** The radius of a line of sight, in pixels. It must exceed the narrow phase's slop. */
  private static final double THIN = 0.01;

  /** Goals whose fields are kept, as for one field to each of four players. */
  private static final int MOST_FIELDS = 4;

  /** How many nodes down the field a chaser looks for a straight line. A power of two. */
  private static final int LOOK_AHEAD = 4;

  /** Long lines are tested in pieces of this many tiles, since a test reads its whole box. */
  private static final int PIECE = 6;

  private final Obstacles obstacles;
  private final Lattice lattice;
  private final double radius;

  /**
   * The radius that a chaser steers by: one that fills a passage is never exactly in its middle.
   */
  private final double steering;

  /** The one used last comes first. */
  private final List<FlowField> fields = new ArrayList<>();

  private List<Vec2> shownPath = List.of();
  private boolean showsField;

  /** The corner is the grid's top left, in the world. */
  public Routes(CollisionWorld collisions, TileGrid grid, double left, double top, double radius) {
    this.radius = Math.max(THIN, radius);
    obstacles = new Obstacles(collisions);
    lattice = new Lattice(grid, left, top, this.radius, obstacles);
    double passage = Math.min(lattice.spanX * grid.tileWidth(), lattice.spanY * grid.tileHeight());
    steering = Math.min(this.radius, passage / 2 - lattice.unit / 16);
  }

  public boolean isOn(TileGrid grid, double left, double top) {
    return lattice.grid == grid && lattice.left == left && lattice.top == top;
  }

  /** Takes these colliders, as they stand, to be all that is in the way. */
  public void avoid(List<ColliderComponent> colliders) {
    obstacles.update(colliders, lattice::forget);
  }

  /** Returns the corners of the way after its start, or none if there is no way. */
  public List<Vec2> path(Vec2 from, Vec2 to) {
    List<Vec2> points = new ArrayList<>(List.of(from));
    if (isClear(radius, from, to)) {
      points.add(to);
    } else {
      FlowField field = fieldTo(to);
      int node = field == null ? NONE : nodeNear(from, field::cost, radius);
      if (field == null || node == NONE) {
        return List.of();
      }
      for (; node != field.goal(); node = field.next(node)) {
        points.add(lattice.position(node));
      }
      points.add(lattice.position(node));
      if (isClear(radius, lattice.position(node), to)) {
        points.add(to);
      }
    }
    shownPath = pulledTight(points);
    showsField = false;
    return List.copyOf(shownPath.subList(1, shownPath.size()));
  }

  /** Returns the point to head for on the way to a goal, or null if there is no way. */
  public @Nullable Vec2 aim(Vec2 goal, Vec2 from) {
    showsField = true;
    FlowField field = fieldTo(goal);
    int node = field == null ? NONE : nodeNear(from, field::cost, steering);
    if (field == null || node == NONE) {
      return isClear(steering, from, goal) ? goal : null;
    }
    for (int steps = LOOK_AHEAD; steps > 0; steps /= 2) {
      int ahead = node;
      for (int i = 0; i < steps; i++) {
        ahead = field.next(ahead);
      }
      if (ahead == field.goal() && isClear(steering, from, goal)) {
        return goal;
      }
      if (node != field.goal() && isClear(steering, from, lattice.position(ahead))) {
        return lattice.position(ahead);
      }
    }
    if (node == field.goal() && isClear(THIN, from, goal)) {
      return goal; // It stands where the body does not fit, as a small hero does against a wall.
    }
    // A chaser overshoots a node, and must not hop about it.
    Vec2 here = lattice.position(node);
    if (here.distanceTo(from) >= lattice.unit / 4) {
      return here;
    }
    return node == field.goal() ? goal : lattice.position(field.next(node));
  }

  /** Returns the length of the way along the lattice, in pixels, or infinity if there is none. */
  public double distance(Vec2 goal, Vec2 from) {
    showsField = true;
    FlowField field = fieldTo(goal);
    int node = field == null ? NONE : nodeNear(from, field::cost, radius);
    if (field == null || node == NONE || field.cost(node) <= LOOK_AHEAD) {
      if (isClear(radius, from, goal)) {
        return from.distanceTo(goal);
      }
    }
    return field == null || node == NONE
        ? NO_WAY
        : from.distanceTo(lattice.position(node))
            + field.cost(node) * lattice.unit
            + goal.distanceTo(lattice.position(field.goal()));
  }

  @Override
  public void show(Bounds view, TileGrid.EdgeConsumer arrows) {
    if (!showsField) {
      for (int i = 1; i < shownPath.size(); i++) {
        Vec2 from = shownPath.get(i - 1);
        arrows.line(
            from.exactX(), from.exactY(), shownPath.get(i).exactX(), shownPath.get(i).exactY());
      }
    } else if (!fields.isEmpty() && lattice.fits(fields.get(0).goal())) {
      FlowField field = fields.get(0);
      field.aimAt(field.goal());
      int first = (int) Math.max(0, lattice.columnAt(view.left()));
      int last = (int) Math.min(lattice.columns - 1, lattice.columnAt(view.right()) + 1);
      int bottom = (int) Math.min(lattice.rows - 1, lattice.rowAt(view.bottom()) + 1);
      for (int row = (int) Math.max(0, lattice.rowAt(view.top())); row <= bottom; row++) {
        for (int node = row * lattice.columns + first;
            node <= row * lattice.columns + last;
            node++) {
          if (node != field.goal() && lattice.fits(node) && field.cost(node) != NO_WAY) {
            Vec2 tip = lattice.position(node).lerp(lattice.position(field.next(node)), 0.4);
            arrows.line(lattice.x(node), lattice.y(node), tip.exactX(), tip.exactY());
          }
        }
      }
    }
  }

  private @Nullable FlowField fieldTo(Vec2 goal) {
    int node = nodeNear(goal, any -> 0, radius);
    if (node == NONE) {
      return null;
    }
    int index = 0;
    while (index < fields.size() && fields.get(index).goal() != node) {
      index++;
    }
    if (index == fields.size() && index < MOST_FIELDS) {
      fields.add(new FlowField(lattice));
    }
    FlowField field = fields.remove(Math.min(index, MOST_FIELDS - 1));
    fields.add(0, field);
    field.aimAt(node);
    return field;
  }

  /**
   * Returns the node with the least cost plus distance, of the four round a point that the body can
   * reach from it. For a point where the body does not fit, it is one further off that is in sight.
   */
  private int nodeNear(Vec2 point, IntToDoubleFunction cost, double width) {
    int node = bestNode(point, cost, width, 0);
    if (node != NONE || isClear(width, point, point)) {
      return node != NONE ? node : bestNode(point, cost, width, 1);
    }
    return bestNode(point, cost, THIN, Math.max(lattice.spanX, lattice.spanY) / 2 + 1);
  }

  private int bestNode(Vec2 point, IntToDoubleFunction cost, double width, int reach) {
    double x = point.exactX();
    double y = point.exactY();
    int first = (int) Math.max(0, lattice.columnAt(x) - reach);
    int last = (int) Math.min(lattice.columns - 1, lattice.columnAt(x) + 1 + reach);
    int bottom = (int) Math.min(lattice.rows - 1, lattice.rowAt(y) + 1 + reach);
    int best = NONE;
    double least = NO_WAY;
    for (int row = (int) Math.max(0, lattice.rowAt(y) - reach); row <= bottom; row++) {
      for (int column = first; column <= last; column++) {
        int node = row * lattice.columns + column;
        if (lattice.fits(node)) {
          double dx = lattice.x(node) - x;
          double dy = lattice.y(node) - y;
          double total = cost.applyAsDouble(node) * lattice.unit + Math.sqrt(dx * dx + dy * dy);
          if (total < least && obstacles.isClear(width, x, y, lattice.x(node), lattice.y(node))) {
            least = total;
            best = node;
          }
        }
      }
    }
    return best;
  }

  /** Drops each point that the body can skip by going straight. */
  private List<Vec2> pulledTight(List<Vec2> points) {
    List<Vec2> kept = new ArrayList<>(List.of(points.get(0)));
    for (int i = 1; i < points.size(); i++) {
      if (i == points.size() - 1
          || !isClear(radius, kept.get(kept.size() - 1), points.get(i + 1))) {
        kept.add(points.get(i));
      }
    }
    return kept;
  }

  private boolean isClear(double width, Vec2 from, Vec2 to) {
    double x = from.exactX();
    double y = from.exactY();
    double dx = to.exactX() - x;
    double dy = to.exactY() - y;
    double wanted = Math.ceil((Math.abs(dx) + Math.abs(dy)) / (PIECE * lattice.unit));
    int pieces = (int) Math.max(1, Math.min(lattice.columns + lattice.rows, wanted));
    for (int i = 0; i < pieces; i++) {
      double start = (double) i / pieces;
      double end = (i + 1.0) / pieces;
      if (!obstacles.isClear(width, x + dx * start, y + dy * start, x + dx * end, y + dy * end)) {
        return false;
      }
    }
    return true;
  }
}
