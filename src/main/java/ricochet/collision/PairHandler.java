package ricochet.collision;

/**
 * Handles a collision between two kinds of thing, each an actor or a component.
 *
 * @param <A> the kind named first
 * @param <B> the kind named second
 */
@FunctionalInterface
public interface PairHandler<A, B> {
  /** Gets the two in the order named, and the contact as the first sees it. */
  void handle(A a, B b, Contact contact);
}
