package dodge;

import ricochet.ecs.Component;

/** Marks a shot. */
final class Laser extends Component {}
