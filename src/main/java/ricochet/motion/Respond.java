package ricochet.motion;

import ricochet.collision.Contact;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Check;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/**
 * The usual answers to a hit, to call from {@code onHit}. Each reads only the contact's normal and
 * depth, so a mock will do. Each leaves alone a velocity that already leads away from the surface,
 * so two hits in one step cannot bounce a ball back into the wall.
 */
public final class Respond {
  private Respond() {}

  /** Moves just far enough along the contact's normal to leave the other collider. */
  public static void pushOut(Transform transform, Contact contact) {
    Check.given(transform, "The transform").moveBy(normalOf(contact).times(contact.depth()));
  }

  /** Pushes out and reflects the velocity, keeping its speed. */
  public static void bounce(Transform transform, Velocity velocity, Contact contact) {
    bounce(transform, velocity, contact, 1);
  }

  /**
   * Pushes out and reflects the velocity.
   *
   * @param restitution how much of the speed into the surface comes back: 0 for none, 1 for all,
   *     more for a bumper. The speed along the surface is kept.
   */
  public static void bounce(
      Transform transform, Velocity velocity, Contact contact, double restitution) {
    Check.notNegative(restitution, "The restitution");
    Check.given(velocity, "The velocity");
    pushOut(transform, contact);
    Vec2 normal = contact.normal();
    deflect(velocity, normal.exactX(), normal.exactY(), restitution);
  }

  /** Pushes out and keeps only the part of the velocity that runs along the surface. */
  public static void slide(Transform transform, Velocity velocity, Contact contact) {
    bounce(transform, velocity, contact, 0);
  }

  /** Pushes out and sets the velocity to zero. */
  public static void stop(Transform transform, Velocity velocity, Contact contact) {
    Check.given(velocity, "The velocity");
    pushOut(transform, contact);
    if (velocity.vector().dot(contact.normal()) < 0) {
      velocity.set(0, 0);
    }
  }

  /** Reverses and scales the part of a velocity that leads against a unit normal. */
  static void deflect(Velocity velocity, double nx, double ny, double restitution) {
    Vec2 vector = velocity.vector();
    double into = vector.exactX() * nx + vector.exactY() * ny;
    if (into < 0) {
      velocity.add(-(1 + restitution) * into * nx, -(1 + restitution) * into * ny);
    }
  }

  private static Vec2 normalOf(Contact contact) {
    return Check.given(Check.given(contact, "The contact").normal(), "The contact's normal");
  }
}
