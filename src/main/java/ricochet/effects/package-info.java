/** What makes a game feel alive: tweens, which ease a number over time, and particles. */
@NullMarked
package ricochet.effects;

import org.jspecify.annotations.NullMarked;
