package ricochet.render.internal.particles;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.render.internal.raster.Colors;

/** The settings behind {@code Particles}, which explains them and changes only fresh copies. */
public final class Recipe implements Cloneable {
  /** Each particle draws its own value from it. */
  public record Range(double least, double most) {}

  // What only decides how a particle starts.
  public Range life = new Range(0.4, 0.8);
  public Range speed = new Range(50, 150);
  public Range size = new Range(3, 5);
  public double direction;
  public double spread = 2 * Math.PI;
  public Vec2 area = Vec2.ZERO;
  public Vec2 drift = Vec2.ZERO;
  public double spin;
  public List<Integer> colors = List.of(Colors.WHITE);

  // What it keeps for life. All of these are in the style.
  public double gravity;
  public double drag;
  public double endScale = 1;
  public double fadeOut = 0.5;
  public @Nullable Integer endColor;
  public @Nullable Shape shape;
  public @Nullable String image;
  public double streak;
  public int layer;
  public boolean screenSpace;

  public Recipe copy() {
    try {
      return (Recipe) clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  /** Returns a key that is equal for recipes whose particles can share a pool. */
  List<@Nullable Object> style() {
    return Arrays.<@Nullable Object>asList(
        gravity, drag, endScale, fadeOut, endColor, shape, image, streak, layer, screenSpace);
  }
}
