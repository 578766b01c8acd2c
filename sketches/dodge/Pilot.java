package dodge;

import ricochet.ecs.Component;

/** The player flies this entity. */
final class Pilot extends Component {
  float speed = 300;
  float secondsPerShot = 0.28f;
  float reloading;
}
