/** Turns a level into a scene file, and back. */
@NullMarked
package ricochet.data.internal.scene;

import org.jspecify.annotations.NullMarked;
