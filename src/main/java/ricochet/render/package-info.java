/**
 * What entities look like: shapes, sprites, text, tiles and custom drawing. Attach a drawable to an
 * entity and the game draws it with Processing, through the camera and in order of layer.
 */
@NullMarked
package ricochet.render;

import org.jspecify.annotations.NullMarked;
