/**
 * The launcher in {@code ricochet-all.jar}: it compiles and runs sketches, and checks a game's
 * files. Its commands are its interface; games import nothing from here.
 */
@NullMarked
package ricochet.cli;

import org.jspecify.annotations.NullMarked;
