package dodge;

import ricochet.ecs.Component;

/** What falls from the sky at the start. The scene sets it, and it worsens with match time. */
final class Weather extends Component {
  float rocksPerSecond = 2;
  float fallSpeed = 150;
  float secondsToRock;
  float secondsToPickup = 10;
}
