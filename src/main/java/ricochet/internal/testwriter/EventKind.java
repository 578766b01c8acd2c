package ricochet.internal.testwriter;

import ricochet.collision.CollisionEvent;
import ricochet.collision.Hit;
import ricochet.collision.OverlapBegin;

/** The words for each kind of collision event. */
enum EventKind {
  HIT("onHit", "hit", "Hits"),
  BEGIN("onOverlapBegin", "overlapBegin", "Overlaps"),
  END("onOverlapEnd", "overlapEnd", "Leaves");

  final String hook;

  /** The method of the test kit's {@code Contacts} that makes one. */
  final String builder;

  /** Stands between the two sides in a test's name. */
  final String verb;

  EventKind(String hook, String builder, String verb) {
    this.hook = hook;
    this.builder = builder;
    this.verb = verb;
  }

  static EventKind of(CollisionEvent event) {
    return event instanceof Hit ? HIT : event instanceof OverlapBegin ? BEGIN : END;
  }
}
