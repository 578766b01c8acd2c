package ricochet.spatial;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.geometry.Bounds;
import ricochet.internal.util.Digest;
import ricochet.internal.util.Trig;
import ricochet.spatial.internal.Pose;

/**
 * A camera's shake. It only ever displaces a copy of the view that is about to be drawn. The offset
 * is a function of time, so it is the same at any frame rate and draws on no random source.
 */
final class CameraShake {
  private static final double JOLTS_A_SECOND = 30;

  /** In world pixels. Limits that fit the view may miss it by rounding. */
  private static final double SLACK = 1e-6;

  /** One call of {@code shake}. Times are in seconds on this shake's clock. */
  private record Impulse(double pixels, double start, double end) {
    double strengthAt(double time) {
      return time >= end ? 0 : pixels * Math.min(1, (end - time) / (end - start));
    }

    boolean covers(Impulse other, double time) {
      return end >= other.end && strengthAt(time) >= other.strengthAt(time);
    }
  }

  private final List<Impulse> impulses = new ArrayList<>();
  private double before;
  private double now;

  void add(double pixels, double seconds) {
    Impulse added = new Impulse(pixels, now, now + seconds);
    if (added.strengthAt(now) > 0 && impulses.stream().noneMatch(old -> old.covers(added, now))) {
      impulses.removeIf(old -> added.covers(old, now));
      impulses.add(added);
    }
  }

  void step(double dt) {
    if (!impulses.isEmpty()) {
      before = now;
      now += dt;
      impulses.removeIf(impulse -> impulse.end <= now + dt / 2);
    }
  }

  boolean isActive() {
    return !impulses.isEmpty();
  }

  /**
   * Displaces a view, {@code alpha} of the way through the last step.
   *
   * @param halfWidth half of what the view spans in the world, as is {@code halfHeight}
   */
  void displace(
      Pose view, double alpha, @Nullable Bounds limits, double halfWidth, double halfHeight) {
    double time = before + (now - before) * alpha;
    double pixels = 0;
    for (Impulse impulse : impulses) {
      pixels = Math.max(pixels, impulse.strengthAt(time));
    }
    double reach = pixels / view.scaleX;
    long jolt = (long) (time * JOLTS_A_SECOND);
    double share = time * JOLTS_A_SECOND - jolt;
    double from = direction(jolt);
    double to = direction(jolt + 1);
    double dx = reach * (Trig.cos(from) * (1 - share) + Trig.cos(to) * share);
    double dy = reach * (Trig.sin(from) * (1 - share) + Trig.sin(to) * share);
    if (limits == null) {
      view.x += dx;
      view.y += dy;
      return;
    }
    // Where the limits leave less room than the shake needs, the view closes in to make it.
    double room = Math.max(limits.width() - 2 * halfWidth, limits.height() - 2 * halfHeight);
    double lacking = room < -SLACK ? 0 : Math.max(0, 2 * reach - room);
    double kept = Math.max(0.5, 1 - lacking / (2 * Math.max(halfWidth, halfHeight)));
    view.scaleX /= kept;
    view.scaleY /= kept;
    view.x = bounce(view.x + dx, limits.left(), limits.right(), halfWidth * kept);
    view.y = bounce(view.y + dy, limits.top(), limits.bottom(), halfHeight * kept);
  }

  /** Each jolt turns by the golden angle, give or take half a radian, so it lands far away. */
  private static double direction(long jolt) {
    return 2.4 * jolt + new Digest().add(jolt).add(jolt).value() * 0x1p-64;
  }

  /** Reflects a centre off the limits. Those narrower than the view show their outside anyway. */
  private static double bounce(double centre, double low, double high, double half) {
    double least = low + half;
    double most = high - half;
    if (most < least - SLACK) {
      return centre;
    }
    double reflected = 2 * Math.max(least, Math.min(most, centre)) - centre;
    return Math.max(least, Math.min(most, reflected));
  }
}
