package ricochet.motion;

import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Check;

/**
 * Moves a character without ever letting it enter what blocks it. Its body is its entity's first
 * collider: a rectangle, circle or capsule. While that is disabled, the next enabled one that
 * blocks anything stands in, so a crouch can swap two colliders. The body may also change size.
 *
 * <p>Give the entity a {@link ricochet.spatial.Velocity}, or call {@link #moveBy}. Either way the
 * move is swept and slides along what it meets, and the velocity loses the part that was blocked.
 * The body ends touching what blocked it, and each block arrives in the step's collision pass as a
 * hit of depth 0. Moving the transform directly is not swept: use that to respawn.
 *
 * <p>A mover rides the floor that it stands on, and moving solids push it. A solid that goes more
 * than 64 pixels at once has jumped, and takes nobody along.
 */
public final class CharacterMover extends Component {
  private boolean topDown;
  private double slopeLimit = Math.toRadians(50);
  private double floorSnap = 4;
  private double stepHeight;
  private double cornerNudge;
  private double pushMass;

  private transient @Nullable MoverState footing;
  private transient @Nullable Movers system;

  /** Creates one for a side-on game: up is up the screen, and gravity is yours to add. */
  public CharacterMover() {}

  /** Says whether every surface is a wall. */
  public boolean isTopDown() {
    return topDown;
  }

  /** Pass true for a game seen from above: every surface is a wall, and nothing is a floor. */
  public CharacterMover setTopDown(boolean topDown) {
    EcsAccess.GET.checkThread(this);
    this.topDown = topDown;
    return this;
  }

  /** Returns the steepest floor, in radians. */
  public float slopeLimit() {
    return (float) slopeLimit;
  }

  /**
   * Sets the steepest slope that is a floor: 50 degrees at first, 85 at most. It stands still on a
   * floor, and crosses it at its full horizontal speed. It slides down anything steeper.
   */
  public CharacterMover slopeLimit(double radians) {
    EcsAccess.GET.checkThread(this);
    if (Check.notNegative(radians, "The slope limit") > Math.toRadians(85.001)) {
      throw new IllegalArgumentException(
          "The slope limit is "
              + radians
              + " radians, but may be 85 degrees at most. For 45 degrees, write radians(45).");
    }
    slopeLimit = radians;
    return this;
  }

  /** Returns the floor snap, in pixels. */
  public float floorSnap() {
    return (float) floorSnap;
  }

  /**
   * Sets the deepest drop, in pixels, that it walks down without leaving the ground: 4 at first.
   * With any snap it also keeps to slopes, at any speed; with 0 it flies off them. A move upwards
   * never snaps.
   */
  public CharacterMover floorSnap(double pixels) {
    EcsAccess.GET.checkThread(this);
    floorSnap = Check.notNegative(pixels, "The floor snap");
    return this;
  }

  /** Returns the step height, in pixels. */
  public float stepHeight() {
    return (float) stepHeight;
  }

  /** Sets the highest ledge, in pixels, that it walks up without a jump: 0 at first. */
  public CharacterMover stepHeight(double pixels) {
    EcsAccess.GET.checkThread(this);
    stepHeight = Check.notNegative(pixels, "The step height");
    return this;
  }

  /** Returns the corner nudge, in pixels. */
  public float cornerNudge() {
    return (float) cornerNudge;
  }

  /**
   * Sets how far, in pixels, it steps aside to get round a corner or into a doorway that it would
   * just miss: 0 at first. Side-on it works in the air: a jump slips past the edge of a ceiling,
   * and a leap that falls just short gets onto the ledge.
   */
  public CharacterMover cornerNudge(double pixels) {
    EcsAccess.GET.checkThread(this);
    cornerNudge = Check.notNegative(pixels, "The corner nudge");
    return this;
  }

  /** Returns the mass that it pushes with. */
  public float pushMass() {
    return (float) pushMass;
  }

  /**
   * Has it push the {@link ArcadeBody arcade bodies} that it walks into, as a body of this mass
   * would. At first it is 0, and a body stops it like a wall.
   */
  public CharacterMover pushMass(double mass) {
    EcsAccess.GET.checkThread(this);
    pushMass = Check.notNegative(mass, "The push mass");
    return this;
  }

  /** Tries to move by so many pixels, now, and returns how far it really went. */
  public Vec2 moveBy(double dx, double dy) {
    Check.finite(dx, "The move's x");
    Check.finite(dy, "The move's y");
    return system().moveNow(this, dx, dy);
  }

  /** Tries to move by a vector, now, and returns how far it really went. */
  public Vec2 moveBy(Vec2 delta) {
    return moveBy(Check.given(delta, "The move").exactX(), delta.exactY());
  }

  /**
   * Lets go of the one-way platform that it stands on, so that it can fall. Returns false, and does
   * nothing, in the air or with any foot on solid ground.
   */
  public boolean dropThrough() {
    return system().dropThrough(this);
  }

  /** Says whether its last move left it standing on a floor. */
  public boolean isGrounded() {
    return footing().ground != null;
  }

  /** Returns the entity that it stands on, or null in the air. */
  public @Nullable Entity ground() {
    ColliderComponent ground = footing().ground;
    return ground == null ? null : EcsAccess.GET.entityOf(ground);
  }

  /** Returns the unit normal of its floor, (0, -1) on the level; zero in the air. */
  public Vec2 groundNormal() {
    return isGrounded() ? Vec2.of(footing().groundX, footing().groundY) : Vec2.ZERO;
  }

  /** Says whether a wall, or a slope past the limit, blocked its last move. */
  public boolean isOnWall() {
    return footing().onWall;
  }

  /** Returns the unit normal out of that wall, or zero if there was none. */
  public Vec2 wallNormal() {
    return isOnWall() ? Vec2.of(footing().wallX, footing().wallY) : Vec2.ZERO;
  }

  /** Says whether a ceiling blocked its last move. */
  public boolean isOnCeiling() {
    return footing().onCeiling;
  }

  /**
   * Says whether a solid has come into it and left it no way out, or it has grown with no room. It
   * stays outside what it is pressed against; what happens next is the game's choice.
   */
  public boolean isCrushed() {
    return footing().crushed;
  }

  @Override
  public void onAttach() {
    footing = null;
    system = Movers.of(entity().world());
  }

  @Override
  public void onDetach() {
    if (system != null && footing != null) {
      system.release(this, footing);
    }
    system = null;
  }

  MoverState footing() {
    if (footing == null) {
      EcsAccess.GET.checkThread(this);
      footing = new MoverState();
    }
    return footing;
  }

  double exactSlopeLimit() {
    return slopeLimit;
  }

  private Movers system() {
    return system != null ? system : Movers.of(entity().world());
  }
}
