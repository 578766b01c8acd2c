/**
 * Keys, mouse buttons, gamepads, the pointer and named actions, as each step sees them. Poll {@link
 * ricochet.input.Input}, or subscribe to {@link ricochet.input.KeyPress} and {@link
 * ricochet.input.KeyRelease}.
 */
@NullMarked
package ricochet.input;

import org.jspecify.annotations.NullMarked;
