/** The debugger on screen: a past step, the timeline and the inspector. */
@NullMarked
package ricochet.render.internal.timeline;

import org.jspecify.annotations.NullMarked;
