package ricochet.bench;

/** A nearest-hit ray: its start in pixels and its unit direction. */
record Sight(double x, double y, double dx, double dy) {
  /** Every ray's length, in pixels. */
  static final double RANGE = 300;
}
