/**
 * Draws straight into JAVA2D's pixels, many times faster than its general pipeline. Coordinates are
 * in pixels of the device, and pixels in the making are premultiplied ARGB.
 */
@NullMarked
package ricochet.render.internal.surface;

import org.jspecify.annotations.NullMarked;
