package ricochet.motion;

import org.jspecify.annotations.Nullable;
import ricochet.geometry.internal.NarrowPhase;
import ricochet.spatial.Velocity;

/** A mover's own move: sweep, slide, climb, and then look for the floor. */
final class MoveAndSlide {
  /** The most surfaces that one move may meet; it ends at the last. */
  private static final int MAX_SLIDES = 24;

  /** How far, in pixels, it walks before it looks for the floor again. */
  private static final double STRIDE = 8;

  private static final int MAX_STRIDES = 16;

  /** What is left of a move below this many pixels is rounding. */
  private static final double REST = 1e-9;

  private final MoverShape body;
  private final FloorFinder floors;
  private final CornerNudge nudge;
  private final SweepHit block = new SweepHit();
  private final SweepHit trial = new SweepHit();

  private @Nullable Velocity velocity;

  /** What is left of the move. */
  private double x;

  private double y;

  /** How far the floor being followed drops for each pixel to the right. */
  private double grade;

  private boolean onFloor;

  MoveAndSlide(MoverShape body) {
    this.body = body;
    floors = new FloorFinder(body);
    nudge = new CornerNudge(body);
  }

  /** Moves the loaded body, and takes from the velocity what was blocked. */
  void move(CharacterMover mover, double dx, double dy, @Nullable Velocity clipped) {
    velocity = clipped;
    nudge.use(mover);
    if (mover.isTopDown()) {
      body.footing.ground = null;
      slideFreely(dx, dy);
      return;
    }
    floors.use(mover);
    // In one long stride it would miss a short slope, and take the drop for a cliff.
    boolean snaps = body.footing.ground != null && dy >= 0 && mover.floorSnap() > 0;
    int strides = snaps ? (int) clamp(Math.ceil(Math.abs(dx) / STRIDE), 1, MAX_STRIDES) : 1;
    for (int i = 0; i < strides; i++) {
      stride(mover, dx / strides, dy / strides);
    }
  }

  private void stride(CharacterMover mover, double dx, double dy) {
    MoverState footing = body.footing;
    x = dx;
    y = dy;
    if (dy < 0) {
      footing.dropped = null;
    }
    boolean wasGrounded = footing.ground != null && dy >= 0;
    double oldGrade = wasGrounded ? Math.abs(footing.groundX / footing.groundY) : 0;
    double startX = body.shape.x();
    slideSideOn(wasGrounded);
    footing.ground = null;
    if (dy >= 0 || onFloor) {
      double snap = dy >= 0 && (wasGrounded || onFloor) ? mover.floorSnap() : 0;
      floors.settle(snap, Math.abs(body.shape.x() - startX), Math.max(oldGrade, Math.abs(grade)));
    }
    if (footing.ground != null) {
      stopFalling();
    }
  }

  private void slideFreely(double wantedX, double wantedY) {
    x = wantedX;
    y = wantedY;
    double lastX = 0;
    double lastY = 0;
    for (int i = 0; i < MAX_SLIDES && sweep(x, y); i++) {
      if (slipRound()) {
        lastX = 0;
        lastY = 0;
        continue;
      }
      body.report(block);
      noteWall();
      deflectVelocity();
      project();
      if (x * lastX + y * lastY < -REST) {
        // A corner: along this wall is into the one before.
        if (velocity != null && velocity.x() * lastX + velocity.y() * lastY < 0) {
          velocity.set(0, 0);
        }
        return;
      }
      if (x * wantedX + y * wantedY <= 0) {
        return;
      }
      lastX = block.nx;
      lastY = block.ny;
    }
  }

  private void slideSideOn(boolean wasGrounded) {
    double wantedX = x;
    double wantedY = y;
    double startX = body.shape.x();
    double lastX = 0;
    double lastY = 0;
    grade = 0;
    onFloor = false;
    for (int i = 0; i < MAX_SLIDES; i++) {
      // On a floor it follows the surface, unless its own rise takes it higher.
      double rise = !onFloor ? y : y < 0 ? Math.min(y, x * grade) : x * grade;
      if (!sweep(x, rise)) {
        return;
      }
      if (floors.isFloor(block)) {
        // Sliding down something steep must not send it along the floor below.
        double left = wantedX - (body.shape.x() - startX);
        x = wantedX > 0 ? clamp(x, 0, Math.max(left, 0)) : clamp(x, Math.min(left, 0), 0);
        land(-block.nx / block.ny);
      } else if (wantedY >= 0 && (wasGrounded || onFloor) && climb()) {
        continue;
      } else if (wantedY >= 0 && x * block.nx >= 0 && floors.isLedge(block)) {
        land(0);
      } else if (!wasGrounded && !onFloor && slipRound()) {
        lastX = 0;
        lastY = 0;
        continue;
      } else {
        body.report(block);
        glance();
        if (x * lastX + y * lastY < -REST && (y > 0 ? lastY < 0 : lastY > 0)) {
          endJump();
          return;
        }
      }
      lastX = block.nx;
      lastY = block.ny;
    }
  }

  /** Advances, and shortens what is left of the move. Returns false once the move is over. */
  private boolean sweep(double dx, double dy) {
    if (Math.abs(dx) + Math.abs(dy) < REST || !body.advance(dx, dy, block)) {
      return false;
    }
    x *= 1 - block.time;
    y *= 1 - block.time;
    return true;
  }

  /** Tries the corner nudge on what blocked it. */
  private boolean slipRound() {
    if (!nudge.slipRound(block, x, y)) {
      return false;
    }
    x = nudge.restX();
    y = nudge.restY();
    return true;
  }

  /** Two surfaces that meet overhead are a ceiling, though each alone would let it slide on up. */
  private void endJump() {
    if (y < 0) {
      body.footing.onCeiling = true;
      if (velocity != null && velocity.y() < 0) {
        velocity.set(0, 0);
      }
    }
  }

  private void land(double newGrade) {
    body.report(block);
    onFloor = true;
    grade = newGrade;
    y = Math.min(y, 0);
    stopFalling();
  }

  /** Turns the move along a wall or a ceiling. */
  private void glance() {
    boolean ceiling = floors.isCeiling(block);
    if (ceiling) {
      body.footing.onCeiling = true;
    } else {
      noteWall();
    }
    if (block.ny > REST) {
      if (onFloor && y >= 0) {
        x = 0;
      } else {
        project();
      }
      if (ceiling || (velocity != null && velocity.y() < 0)) {
        deflectVelocity();
      }
    } else if (x * block.nx < 0 && y < 0 && !(onFloor && x * grade < y)) {
      // A jump may follow a steep slope, but walking into it must not add height.
      x = -y * block.ny / block.nx;
    } else {
      x = x * block.nx < 0 ? 0 : x;
      project();
    }
    if (!ceiling && velocity != null && velocity.x() * block.nx < 0) {
      velocity.set(0, velocity.vector().exactY());
    }
  }

  /** Tries up, forwards and down to get on top of what blocked it. */
  private boolean climb() {
    double height = floors.stepHeight;
    if (height == 0 || x * block.nx >= 0) {
      return false;
    }
    double startX = body.shape.x();
    double startY = body.shape.y();
    double highest = body.shape.maxY() - height - NarrowPhase.SLOP;
    body.advance(0, -height, trial);
    body.advance(clamp(x, -body.width() / 2, body.width() / 2), 0, trial);
    double gained = body.shape.x() - startX;
    if (Math.abs(gained) > NarrowPhase.SLOP
        && body.advance(0, startY - body.shape.y() + MoverShape.PROBE, trial)
        && trial.py >= highest
        && (floors.isFloor(trial) || floors.isLedge(trial))) {
      x -= gained;
      y = 0;
      grade = 0;
      onFloor = true;
      return true;
    }
    body.shape.moveTo(startX, startY);
    return false;
  }

  private void project() {
    double into = Math.min(0, x * block.nx + y * block.ny);
    x -= into * block.nx;
    y -= into * block.ny;
  }

  private void noteWall() {
    body.footing.onWall = true;
    body.footing.wallX = block.nx;
    body.footing.wallY = block.ny;
  }

  private void deflectVelocity() {
    if (velocity != null) {
      Respond.deflect(velocity, block.nx, block.ny, 0);
    }
  }

  private void stopFalling() {
    if (velocity != null && velocity.y() > 0) {
      velocity.set(velocity.vector().exactX(), 0);
    }
  }

  private static double clamp(double value, double low, double high) {
    return Math.max(low, Math.min(high, value));
  }
}
