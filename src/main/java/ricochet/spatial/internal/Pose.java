package ricochet.spatial.internal;

import ricochet.internal.util.Trig;

/** A reusable copy of a transform's exact values. */
public final class Pose {
  public double x;
  public double y;
  public double rotation;
  public double scaleX = 1;
  public double scaleY = 1;

  /** Becomes the world pose of a child that has {@code local} within this one. */
  public void descend(Pose local) {
    double cos = Trig.cos(rotation);
    double sin = Trig.sin(rotation);
    double u = local.x * scaleX;
    double v = local.y * scaleY;
    x += cos * u - sin * v;
    y += sin * u + cos * v;
    rotation += handedness() * local.rotation;
    scaleX = scaleX < 0 ? -local.scaleX : local.scaleX;
    scaleY = scaleY < 0 ? -local.scaleY : local.scaleY;
  }

  /** Returns -1 if it is mirrored, so that its children turn the other way; otherwise 1. */
  public int handedness() {
    return (scaleX < 0) == (scaleY < 0) ? 1 : -1;
  }
}
