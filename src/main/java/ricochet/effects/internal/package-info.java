/** What scenes need of effects. Not for games. */
@NullMarked
package ricochet.effects.internal;

import org.jspecify.annotations.NullMarked;
