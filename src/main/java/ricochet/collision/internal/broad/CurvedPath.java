package ricochet.collision.internal.broad;

import java.util.ArrayDeque;
import java.util.Arrays;
import ricochet.spatial.internal.Frame;
import ricochet.spatial.internal.Pose;

/**
 * The path of a proxy that sweeps its turns or has a parent. Each link of its chain of frames moves
 * and turns evenly from where its sweep started, and has its present scale all the way.
 *
 * <p>A moment is given as {@code back}: 0 for now, and 1 for the start.
 */
public final class CurvedPath {
  /** The state of a chain at one moment. */
  public static final class Snapshot {
    private final double[] state;

    private Snapshot(double[] state) {
      this.state = state;
    }
  }

  /** The root comes first. */
  private final Frame[] chain;

  /** Three a link: its x, y and winding at the start. */
  private final double[] start;

  private final Pose link = new Pose();

  CurvedPath(Frame frame) {
    ArrayDeque<Frame> frames = new ArrayDeque<>();
    for (Frame each = frame; each != null; each = each.parent()) {
      frames.addFirst(each);
    }
    chain = frames.toArray(Frame[]::new);
    start = new double[chain.length * 3];
    settle();
  }

  /** Gives the entity's pose in the world at a moment. */
  public void read(double back, Pose out) {
    readLink(0, back, out);
    for (int i = 1; i < chain.length; i++) {
      readLink(i, back, link);
      out.descend(link);
    }
  }

  /**
   * Returns the most by which the velocity of a point within {@code reach} of the entity can differ
   * from that of a straight path, in pixels for the whole path. It is 0 if the path is straight.
   */
  public double bend(double reach) {
    double turn = 0;
    double swing = 0;
    double slide = 0;
    double scale = 0; // of the link before
    for (int i = 0; i < chain.length; i++) {
      chain[i].readLocal(link);
      double moved = Math.abs(link.x - start[i * 3]) + Math.abs(link.y - start[i * 3 + 1]);
      double arm = Math.sqrt(link.x * link.x + link.y * link.y) + moved;
      swing += turn * arm * scale;
      slide += turn == 0 ? 0 : moved * scale;
      turn += Math.abs(chain[i].winding() - start[i * 3 + 2]);
      scale = Math.max(Math.abs(link.scaleX), Math.abs(link.scaleY));
    }
    // The straight path takes up the mean of what the arms add, which is no more than they add.
    return 2 * (swing + slide) + turn * reach;
  }

  /** Returns the state at a moment, for {@link #restart} or {@link #isAt}. */
  public Snapshot snapshot(double back) {
    double[] state = new double[start.length];
    write(back, state);
    return new Snapshot(state);
  }

  /** Says whether nothing in the chain has moved or turned since a snapshot of the present. */
  public boolean isAt(Snapshot snapshot) {
    return Arrays.equals(snapshot(0).state, snapshot.state);
  }

  Frame frame() {
    return chain[chain.length - 1];
  }

  /** Makes a snapshot the start of the path. */
  void restart(Snapshot snapshot) {
    System.arraycopy(snapshot.state, 0, start, 0, start.length);
  }

  /** Moves the start of the path, in the world. */
  void shift(double dx, double dy) {
    start[0] += dx;
    start[1] += dy;
  }

  void settle() {
    write(0, start);
  }

  /** Says whether it is still the path of this frame, with these parents. */
  boolean follows(Frame frame) {
    Frame each = frame;
    for (int i = chain.length - 1; i >= 0; i--) {
      if (!chain[i].equals(each)) {
        return false;
      }
      each = chain[i].parent();
    }
    return each == null;
  }

  private void write(double back, double[] state) {
    for (int i = 0; i < chain.length; i++) {
      readLink(i, back, link);
      double winding = chain[i].winding();
      state[i * 3] = link.x;
      state[i * 3 + 1] = link.y;
      state[i * 3 + 2] = winding - (winding - start[i * 3 + 2]) * back;
    }
  }

  private void readLink(int i, double back, Pose out) {
    chain[i].readLocal(out);
    out.x -= (out.x - start[i * 3]) * back;
    out.y -= (out.y - start[i * 3 + 1]) * back;
    out.rotation -= (chain[i].winding() - start[i * 3 + 2]) * back;
  }
}
