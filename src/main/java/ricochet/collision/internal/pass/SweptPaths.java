package ricochet.collision.internal.pass;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.broad.CurvedPath;
import ricochet.collision.internal.broad.Proxies;
import ricochet.collision.internal.broad.ProxyFlags;
import ricochet.geometry.internal.Placed;
import ricochet.spatial.internal.Pose;

/**
 * Where each proxy is at a time within the step, from 0 to 1. A path starts again wherever a
 * handler has moved its proxy.
 */
final class SweptPaths {
  private static final double LAST_MOMENT = 1 - 1e-9;

  /** What this pass knows of one proxy's path. */
  private static final class Path {
    double since;
    double firstBlock = 1;
    int turns;

    /** How often handlers have moved it, if it is not continuous. */
    int shoves;
  }

  private final Map<Integer, Path> paths = new HashMap<>();
  private final Pose pose = new Pose();
  private final Proxies proxies;
  private final ProxyNarrowPhase narrowPhase;

  SweptPaths(Proxies proxies, ProxyNarrowPhase narrowPhase) {
    this.proxies = proxies;
    this.narrowPhase = narrowPhase;
  }

  void clear() {
    paths.clear();
  }

  Placed placeAt(int proxy, double when, Placed out) {
    if (isCurved(proxy)) {
      Objects.requireNonNull(proxies.curves.of(proxy)).read(share(proxy, when), pose);
      return narrowPhase.geometry.place(proxy, pose, out);
    }
    narrowPhase.geometry.place(proxy, out);
    out.moveTo(out.x() - left(proxy, 0, when), out.y() - left(proxy, 1, when));
    return out;
  }

  /** Returns how far a proxy has yet to go at a time, along x (0) or y (1). */
  double left(int proxy, int axis, double when) {
    double whole = proxies.travelled(proxy, axis);
    return whole == 0 ? 0 : whole * share(proxy, when);
  }

  /** Returns the part of a proxy's present path that is left at a time. */
  double share(int proxy, double when) {
    return (1 - when) / (1 - since(proxy));
  }

  boolean isCurved(int proxy) {
    return proxies.curves.bend(proxy) > 0;
  }

  boolean isMoving(int proxy) {
    return left(proxy, 0, 0) != 0 || left(proxy, 1, 0) != 0 || isCurved(proxy);
  }

  private @Nullable Path known(int proxy) {
    return paths.isEmpty() ? null : paths.get(proxy);
  }

  private Path path(int proxy) {
    return paths.computeIfAbsent(proxy, unused -> new Path());
  }

  double since(int proxy) {
    Path path = known(proxy);
    return path == null ? 0 : path.since;
  }

  int turns(int proxy) {
    Path path = known(proxy);
    return path == null ? 0 : path.turns;
  }

  int shoves(int proxy) {
    return path(proxy).shoves;
  }

  double firstBlock(int proxy) {
    Path path = known(proxy);
    return path == null ? 1 : path.firstBlock;
  }

  void noteBlock(int proxy, double time) {
    if (proxies.is(proxy, ProxyFlags.CONTINUOUS)) {
      Path path = path(proxy);
      path.firstBlock = Math.min(path.firstBlock, time);
    }
  }

  /** One side's path as it was before the handlers of a crossing ran. */
  final class Snapshot {
    final int proxy;
    final double at;
    private final double endX;
    private final double endY;
    private final double crossingX;
    private final double crossingY;
    private final @Nullable CurvedPath curve;
    private final CurvedPath.@Nullable Snapshot curveEnd;
    private final CurvedPath.@Nullable Snapshot curveCrossing;

    Snapshot(int proxy, double at) {
      this.proxy = proxy;
      this.at = at;
      endX = proxies.x(proxy);
      endY = proxies.y(proxy);
      crossingX = endX - left(proxy, 0, at);
      crossingY = endY - left(proxy, 1, at);
      curve = proxies.curves.of(proxy);
      curveEnd = curve == null ? null : curve.snapshot(0);
      curveCrossing = curve == null ? null : curve.snapshot(share(proxy, at));
      proxies.forgetJump(proxy);
    }

    /** If a handler has moved it, starts its path again at the crossing and returns true. */
    boolean turn() {
      if (proxies.x(proxy) == endX
          && proxies.y(proxy) == endY
          && (curve == null || curve.isAt(Objects.requireNonNull(curveEnd)))) {
        return false;
      }
      proxies.restartSweep(proxy, crossingX, crossingY);
      if (curve != null) {
        proxies.curves.restart(proxy, curve, Objects.requireNonNull(curveCrossing));
      }
      Path path = path(proxy);
      path.since = Math.min(at, LAST_MOMENT);
      if (proxies.is(proxy, ProxyFlags.CONTINUOUS)) {
        path.turns++;
      } else {
        path.shoves++;
      }
      return true;
    }
  }
}
