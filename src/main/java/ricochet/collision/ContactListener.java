package ricochet.collision;

/** An actor or component that gets its entity's collisions. Override what you need. */
public interface ContactListener {
  /** Called in every step in which it intersects something that it blocks with. */
  default void onHit(Contact contact) {}

  /** Called once when it starts to overlap something. */
  default void onOverlapBegin(Contact contact) {}

  /** Called once for every begin, when that overlap is over. */
  default void onOverlapEnd(Contact contact) {}
}
