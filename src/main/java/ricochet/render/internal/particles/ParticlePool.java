package ricochet.render.internal.particles;

import java.util.Arrays;
import java.util.SplittableRandom;
import ricochet.render.internal.raster.Canvas;
import ricochet.render.internal.raster.Colors;
import ricochet.render.internal.raster.ParticleBrush;
import ricochet.spatial.internal.Pose;

/** The particles of one style, in flat arrays, oldest first. */
final class ParticlePool {
  /** Its settings for how particles start are not read. */
  final Recipe style;

  int count;

  // In pixels, seconds and radians.
  private double[] x = {};
  private double[] y = {};
  private float[] vx = {};
  private float[] vy = {};
  private float[] age = {};
  private float[] perLife = {}; // 1 / its lifetime
  private float[] size = {};
  private float[] spin = {};
  private int[] color = {};

  ParticlePool(Recipe style) {
    this.style = style;
  }

  /**
   * Starts one in a pose's coordinates, {@code late} seconds into the step that is being run. Scale
   * stretches the area, but only mirrors the direction.
   */
  void add(Recipe recipe, Pose at, double late, SplittableRandom random) {
    if (count == x.length) {
      grow(Math.max(64, 2 * count));
    }
    double cos = Math.cos(at.rotation);
    double sin = Math.sin(at.rotation);
    double u = (random.nextDouble() - 0.5) * recipe.area.exactX() * at.scaleX;
    double v = (random.nextDouble() - 0.5) * recipe.area.exactY() * at.scaleY;
    double angle = recipe.direction + (random.nextDouble() - 0.5) * recipe.spread;
    double speed = pick(recipe.speed, random);
    double ahead = Math.cos(angle) * Math.copySign(speed, at.scaleX);
    double aside = Math.sin(angle) * Math.copySign(speed, at.scaleY);
    int i = count++;
    vx[i] = (float) (cos * ahead - sin * aside + recipe.drift.exactX());
    vy[i] = (float) (sin * ahead + cos * aside + recipe.drift.exactY());
    x[i] = at.x + cos * u - sin * v - vx[i] * late;
    y[i] = at.y + sin * u + cos * v - vy[i] * late;
    age[i] = (float) -late;
    perLife[i] = (float) (1 / pick(recipe.life, random));
    size[i] = (float) pick(recipe.size, random);
    spin[i] = (float) ((2 * random.nextDouble() - 1) * recipe.spin);
    color[i] = recipe.colors.get(random.nextInt(recipe.colors.size()));
  }

  /** Drops those whose time is up, and moves the rest. */
  void step(float dt) {
    dropDead();
    float kept = (float) Math.exp(-style.drag * dt);
    float fall = (float) (style.gravity * dt);
    // Apart, since the JIT makes vector instructions of loops over one type of number.
    for (int i = 0; i < count; i++) {
      vx[i] *= kept;
      vy[i] = (vy[i] + fall) * kept;
      age[i] += dt;
    }
    for (int i = 0; i < count; i++) {
      x[i] += vx[i] * dt;
      y[i] += vy[i] * dt;
    }
  }

  /** Draws them as they were {@code back} seconds before the end of the last step. */
  void draw(Canvas canvas, float back) {
    ParticleBrush brush = new ParticleBrush(canvas, style.screenSpace, style.shape, style.image);
    float growth = (float) (style.endScale - 1);
    float perFade = (float) Math.min(1e6, 256 / style.fadeOut);
    float streak = (float) style.streak;
    boolean shifts = style.endColor != null;
    int endColor = style.endColor == null ? 0 : style.endColor;
    for (int i = 0; i < count; i++) {
      float lived = age[i] - back;
      float share = lived * perLife[i];
      if (share < 0 || share >= 1) {
        continue;
      }
      int ink = shifts ? mix(color[i], endColor, (int) (share * 256)) : color[i];
      int opacity = Math.min(256, (int) ((1 - share) * perFade));
      ink = ((Colors.alpha(ink) * opacity) >> 8) << 24 | (ink & 0xFFFFFF);
      double atX = x[i] - vx[i] * back;
      double atY = y[i] - vy[i] * back;
      float width = size[i] * (1 + growth * share);
      if (streak > 0) {
        float tail = Math.min(streak, lived);
        brush.streak(atX, atY, atX - vx[i] * tail, atY - vy[i] * tail, width, ink);
      } else if (brush.drawsDots()) {
        brush.dot(atX, atY, width, ink);
      } else {
        brush.figure(atX, atY, spin[i] * lived, width, ink);
      }
    }
    brush.finish();
  }

  /** Keeps the order, so that particles which overlap do not flicker. */
  private void dropDead() {
    int kept = 0;
    for (int from = 0, end; from < count; from = end + 1) {
      end = from;
      while (end < count && age[end] * perLife[end] < 1) {
        end++;
      }
      if (kept < from && from < end) {
        move(from, kept, end - from);
      }
      kept += end - from;
    }
    count = kept;
  }

  private void move(int from, int to, int length) {
    System.arraycopy(x, from, x, to, length);
    System.arraycopy(y, from, y, to, length);
    System.arraycopy(vx, from, vx, to, length);
    System.arraycopy(vy, from, vy, to, length);
    System.arraycopy(age, from, age, to, length);
    System.arraycopy(perLife, from, perLife, to, length);
    System.arraycopy(size, from, size, to, length);
    System.arraycopy(spin, from, spin, to, length);
    System.arraycopy(color, from, color, to, length);
  }

  private void grow(int capacity) {
    x = Arrays.copyOf(x, capacity);
    y = Arrays.copyOf(y, capacity);
    vx = Arrays.copyOf(vx, capacity);
    vy = Arrays.copyOf(vy, capacity);
    age = Arrays.copyOf(age, capacity);
    perLife = Arrays.copyOf(perLife, capacity);
    size = Arrays.copyOf(size, capacity);
    spin = Arrays.copyOf(spin, capacity);
    color = Arrays.copyOf(color, capacity);
  }

  private static double pick(Recipe.Range range, SplittableRandom random) {
    return range.least() + (range.most() - range.least()) * random.nextDouble();
  }

  /** Goes from one ARGB colour towards another by a share out of 256, two channels at a time. */
  private static int mix(int from, int to, int share) {
    int redBlue = (from & 0xFF00FF) * (256 - share) + (to & 0xFF00FF) * share;
    int alphaGreen = (from >>> 8 & 0xFF00FF) * (256 - share) + (to >>> 8 & 0xFF00FF) * share;
    return (redBlue >>> 8 & 0xFF00FF) | (alphaGreen & 0xFF00FF00);
  }
}
