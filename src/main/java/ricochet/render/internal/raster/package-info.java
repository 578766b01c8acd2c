/** Writes pixels: the canvas that drawables draw on, and the images and fonts that it keeps. */
@NullMarked
package ricochet.render.internal.raster;

import org.jspecify.annotations.NullMarked;
