package ricochet.collision;

/**
 * Handles a collision between two kinds of thing, each an actor or a component.
 *
 * @param <FirstType> the kind named first
 * @param <SecondType> the kind named second
 */
@FunctionalInterface
public interface PairHandler<FirstType, SecondType> {
  /** Gets the two in the order named, and the contact as the first sees it. */
  void handle(FirstType a, SecondType b, Contact contact);
}
