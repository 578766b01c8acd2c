/** What a run writes as it goes: its contacts as CSV, and its frames as a GIF. */
@NullMarked
package ricochet.cli.internal.capture;

import org.jspecify.annotations.NullMarked;
