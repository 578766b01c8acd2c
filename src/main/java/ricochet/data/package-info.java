/**
 * A game's files: channel tables in YAML, scenes in JSON, replays and saves. {@code Game} loads and
 * saves them. A bad file gets one {@link ricochet.data.BadFileException} and changes nothing, and
 * no file can name a Java class: names go through {@code SceneTypes}.
 */
@NullMarked
package ricochet.data;

import org.jspecify.annotations.NullMarked;
