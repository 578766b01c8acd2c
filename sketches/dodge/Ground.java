package dodge;

import ricochet.ecs.Component;

/** Marks what rocks burst on. */
final class Ground extends Component {}
