/** Real gamepads, through LWJGL's binding of SDL 3, which a game may run without. */
@NullMarked
package ricochet.input.internal.sdl;

import org.jspecify.annotations.NullMarked;
