/**
 * Actors and the rules they play by: pawns and their controllers, levels, the game mode and the
 * state of the match. All of it is a client of the ECS; an actor is one part of one entity.
 */
@NullMarked
package ricochet.actor;

import org.jspecify.annotations.NullMarked;
