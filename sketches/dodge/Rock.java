package dodge;

import ricochet.ecs.Component;

/** A falling rock. {@link RockSystem} gives it a sprite and a collider to suit its size. */
final class Rock extends Component {
  /** From 2 to 5. A laser takes one off, and breaks the smallest. */
  int size = 2;
}
