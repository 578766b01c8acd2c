package ricochet.bench;

/** A thing in a scene. Every contender moves it with this code, so all see the same paths. */
public final class Body {
  /** The length of a step, in seconds. */
  static final double DT = 1.0 / 60;

  /** An outline. Only rectangles and hexagons spin. */
  public enum Form {
    CIRCLE,
    RECTANGLE,
    HEXAGON,
    TILE
  }

  /** A collision channel. */
  public enum Team {
    SWARM(0b0001, 0b0011),
    TILE(0b0010, 0b0001),
    BULLET(0b0100, 0b1000),
    ENEMY(0b1000, 0b0100);

    final int bit;

    /** The bits of the teams that it meets. */
    final int mask;

    Team(int bit, int mask) {
      this.bit = bit;
      this.mask = mask;
    }

    boolean meets(Team other) {
      return (mask & other.bit) != 0;
    }
  }

  /** The walls that a body's centre bounces between, in pixels. */
  public record Arena(double left, double top, double right, double bottom) {
    static Arena square(double side) {
      return new Arena(0, 0, side, side);
    }
  }

  final Form form;
  final Team team;
  final double radius;
  public final Arena arena;
  public double x;
  public double y;
  double vx;
  double vy;
  public double angle;
  public double spin;

  /** Whether it casts a ray ahead after each move. */
  boolean looks;

  public Body(Form form, Team team, double radius, Arena arena) {
    this.form = form;
    this.team = team;
    this.radius = radius;
    this.arena = arena;
  }

  /** Returns the width of a rectangle or tile. */
  double width() {
    return 2 * radius;
  }

  /** Returns the height of a rectangle or tile. */
  double height() {
    return (form == Form.TILE ? 2 : 1.5) * radius;
  }

  /** Returns a hexagon's corners about its centre, as x and y in turn. */
  public double[] corners() {
    double[] xy = new double[12];
    for (int i = 0; i < 6; i++) {
      xy[2 * i] = 1.1 * radius * StrictMath.cos(i * Math.PI / 3);
      xy[2 * i + 1] = 1.1 * radius * StrictMath.sin(i * Math.PI / 3);
    }
    return xy;
  }

  boolean moves() {
    return vx != 0 || vy != 0;
  }

  public void advance() {
    x += vx * DT;
    y += vy * DT;
    angle += spin * DT;
    if (x < arena.left || x > arena.right) {
      vx = -vx;
    }
    if (y < arena.top || y > arena.bottom) {
      vy = -vy;
    }
  }

  /** Returns the ray along its heading, from a pixel outside its own circle. */
  Sight ahead() {
    double speed = Math.sqrt(vx * vx + vy * vy);
    double dx = vx / speed;
    double dy = vy / speed;
    return new Sight(x + dx * (radius + 1), y + dy * (radius + 1), dx, dy);
  }

  /** Says whether a ray starts inside this circle. */
  boolean surrounds(Sight sight) {
    double dx = sight.x() - x;
    double dy = sight.y() - y;
    return dx * dx + dy * dy < radius * radius;
  }
}
