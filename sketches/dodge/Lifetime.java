package dodge;

import ricochet.ecs.Component;

/** The entity is destroyed when this runs out. */
final class Lifetime extends Component {
  float seconds;

  Lifetime(float seconds) {
    this.seconds = seconds;
  }
}
