package ricochet.render.internal;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a tile drawable was told. Its looks are by symbol; frame sizes are 0 with no sheet. */
public record TileLooks(
    Map<String, Integer> fills,
    Map<String, Integer> frames,
    @Nullable String file,
    int frameWidth,
    int frameHeight,
    @Nullable LoneTile lone) {}
