package dodge;

import ricochet.ecs.Component;

/** Gives a shield to the ship that catches it. */
final class Pickup extends Component {
  float shieldSeconds = 6;
}
