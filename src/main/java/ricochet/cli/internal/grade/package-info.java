/** Runs a sketch's tests in a process of their own, and reports the results. Not for games. */
@NullMarked
package ricochet.cli.internal.grade;

import org.jspecify.annotations.NullMarked;
