/** What the formats share: text, JSON, values that know their line, and pieces of messages. */
@NullMarked
package ricochet.data.internal.text;

import org.jspecify.annotations.NullMarked;
