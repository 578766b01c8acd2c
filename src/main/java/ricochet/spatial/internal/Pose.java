package ricochet.spatial.internal;

/** A reusable copy of a transform's exact values. */
public final class Pose {
  public double x;
  public double y;
  public double rotation;
  public double scaleX = 1;
  public double scaleY = 1;
}
