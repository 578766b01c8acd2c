package dodge;

import ricochet.ecs.Component;

/** Rocks cost no life while this lasts. */
final class Shield extends Component {
  float seconds;

  Shield(float seconds) {
    this.seconds = seconds;
  }
}
