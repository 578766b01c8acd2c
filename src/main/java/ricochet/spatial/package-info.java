/**
 * Where things are and how they move: transforms, velocity, screen wrap, attachments at an offset,
 * a level's bounds and its camera. Units are pixels, seconds and radians; y points down.
 */
@NullMarked
package ricochet.spatial;

import org.jspecify.annotations.NullMarked;
