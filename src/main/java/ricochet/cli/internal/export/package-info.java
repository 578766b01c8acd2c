/** Packs a sketch for players as a jar or an application, and unpacks its files when it starts. */
@NullMarked
package ricochet.cli.internal.export;

import org.jspecify.annotations.NullMarked;
