/**
 * Subscriptions and the first-in-first-out event queue behind them. Any object can be an event.
 * Games subscribe and post through an owner: an actor, a system, a mode, a world or the game.
 */
@NullMarked
package ricochet.event;

import org.jspecify.annotations.NullMarked;
