/**
 * How input reaches a step: a source (the live feed, or a replay) fills a sample, and the sampler
 * shows it to the game. Not for games.
 */
@NullMarked
package ricochet.input.internal;

import org.jspecify.annotations.NullMarked;
