/**
 * Vectors, bounds, shapes and what is measured between shapes. Every type here is immutable.
 *
 * <p>Units are pixels and radians, and y points down, so a positive angle turns clockwise on the
 * screen. Values are kept as {@code double}; getters return {@code float}, as sketches need.
 */
@NullMarked
package ricochet.geometry;

import org.jspecify.annotations.NullMarked;
