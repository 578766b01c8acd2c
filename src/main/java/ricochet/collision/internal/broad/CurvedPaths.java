package ricochet.collision.internal.broad;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Ints;
import ricochet.spatial.internal.Frame;
import ricochet.spatial.internal.Pose;

/** The {@link CurvedPath} of each proxy that has one. A game with none pays nothing. */
public final class CurvedPaths {
  private final Proxies proxies;
  private final Pose pose = new Pose();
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
