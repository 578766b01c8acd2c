/**
 * The world and what lives in it: entities, their components, live queries over them, systems,
 * timers and a seeded random source. Actors and colliders are clients of this package.
 */
@NullMarked
package ricochet.ecs;

import org.jspecify.annotations.NullMarked;
