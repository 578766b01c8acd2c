package ricochet.collision.internal.broad;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.internal.EcsAccess;
import ricochet.internal.util.Ints;
import ricochet.spatial.Transform;
import ricochet.spatial.internal.Frame;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.SpatialAccess;

/** The {@link CurvedPath} of each proxy that has one. A game with none pays nothing. */
public final class CurvedPaths {
  private final Proxies proxies;
  private final Pose pose = new Pose();
  private final Ints keys = new Ints();
  private @Nullable CurvedPath[] paths = {};

  CurvedPaths(Proxies proxies) {
    this.proxies = proxies;
  }

  public @Nullable CurvedPath of(int proxy) {
    return proxy < paths.length ? paths[proxy] : null;
  }

  /** Returns {@link CurvedPath#bend} for a proxy that is swept, and 0 for any other. */
  public double bend(int proxy) {
    CurvedPath path = of(proxy);
    if (path == null || !proxies.is(proxy, ProxyFlags.CONTINUOUS)) {
      return 0;
    }
    return path.bend(proxies.is(proxy, ProxyFlags.ROUND) ? 0 : proxies.reach(proxy));
  }

  /** Returns the farthest that a proxy's entity can have been from its straight path. */
  double stray(int proxy) {
    CurvedPath path = of(proxy);
    return path == null ? 0 : path.bend(0) / 2;
  }

  /** Starts a path again from a snapshot, unless the proxy has been teleported. */
  public void restart(int proxy, CurvedPath path, CurvedPath.Snapshot snapshot) {
    if (!proxies.is(proxy, ProxyFlags.JUMPED) && path.equals(of(proxy))) {
      path.restart(snapshot);
      alignStart(proxy, path);
    }
  }

  /** Says whether one of two proxies is a child that does not collide with the other. */
  public boolean areKin(int a, int b) {
    return shuns(a, b) || shuns(b, a);
  }

  /** Replaces the contents of {@code out} with the swept proxies of an entity's descendants. */
  public void sweptDescendants(int proxy, Ints out) {
    out.clear();
    Frame frame = paths.length == 0 ? null : SpatialAccess.GET.knownFrame(transform(proxy));
    if (frame == null) {
      return;
    }
    keys.clear();
    frame.addDescendantKeys(keys);
    for (int i = 0; i < keys.size; i++) {
      for (int each = keys.items[i]; each != 0; each = proxies.sibling[each]) {
        if (proxies.is(each, ProxyFlags.CONTINUOUS) && proxies.is(each, ProxyFlags.LIVE)) {
          out.add(each);
        }
      }
    }
  }

  /** Gives a proxy a path if it sweeps its turns or has a parent, and otherwise none. */
  void choose(int proxy) {
    choose(proxy, transform(proxy));
  }

  void choose(int proxy, @Nullable Transform transform) {
    Frame frame = SpatialAccess.GET.knownFrame(transform);
    if (transform != null && proxies.collider[proxy].sweepsTurns()) {
      follow(proxy, SpatialAccess.GET.frame(transform));
    } else {
      follow(proxy, frame != null && frame.parent() != null ? frame : null);
    }
  }

  /** Gives a proxy the path of a frame, or none. A new one starts where the proxy is. */
  void follow(int proxy, @Nullable Frame frame) {
    CurvedPath old = of(proxy);
    if (frame == null ? old == null : old != null && old.follows(frame)) {
      return;
    }
    if (proxy >= paths.length) {
      paths = Arrays.copyOf(paths, Proxies.capacityFor(proxy));
    }
    paths[proxy] = frame == null ? null : new CurvedPath(frame);
    proxies.set(proxy, ProxyFlags.HAS_PATH, frame != null);
  }

  void shift(int proxy, double dx, double dy) {
    CurvedPath path = of(proxy);
    if (path != null) {
      path.shift(dx, dy);
    }
  }

  void settle(int proxy) {
    CurvedPath path = of(proxy);
    if (path != null) {
      path.settle();
    }
  }

  /** Has the fat boxes of those that changed take in their whole paths. */
  void beforePass() {
    Ints changed = proxies.changed;
    for (int i = 0; paths.length > 0 && i < changed.size; i++) {
      int proxy = changed.items[i];
      CurvedPath path = of(proxy);
      if (path != null) {
        alignStart(proxy, path);
        if (bend(proxy) > 0) {
          proxies.enlist(proxy, ProxyFlags.NEEDS_REFIT, proxies.toRefit);
        }
      }
    }
  }

  private boolean shuns(int proxy, int other) {
    CurvedPath path = of(proxy);
    return path != null && path.frame().shuns(proxies.entity[other]);
  }

  private @Nullable Transform transform(int proxy) {
    return EcsAccess.GET.attached(proxies.entity[proxy], Transform.class);
  }

  /** Makes the straight path join the ends of the real one, which leaves out a parent's flip. */
  private void alignStart(int proxy, CurvedPath path) {
    path.read(0, pose);
    double endX = pose.x;
    double endY = pose.y;
    path.read(1, pose);
    proxies.start[proxy * 2] = proxies.x(proxy) - (endX - pose.x);
    proxies.start[proxy * 2 + 1] = proxies.y(proxy) - (endY - pose.y);
  }
}
