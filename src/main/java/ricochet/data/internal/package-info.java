/** The file formats, one folder each. Not for games: it may change in any release. */
@NullMarked
package ricochet.data.internal;

import org.jspecify.annotations.NullMarked;
