/** A menu for titles, pauses and options: {@link ricochet.ui.GameMenu}. */
@NullMarked
package ricochet.ui;

import org.jspecify.annotations.NullMarked;
