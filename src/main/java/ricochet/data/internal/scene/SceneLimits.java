package ricochet.data.internal.scene;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import ricochet.data.internal.text.JsonReader;
import ricochet.data.internal.text.Tidy;
import ricochet.data.internal.text.Wording;

/** Counts polygon points and tiles as the text is first skimmed, before anything is built. */
final class SceneLimits implements JsonReader.Limit {
  static final int MAX_POINTS = 10_000;
  static final int MAX_TILES = 2048 * 2048;

  /** Of the layers so far. Short rows count as filled up. */
  private long tiles;

  private long columns;
  private long tilesBeforeLayer;

  @Override
  public @Nullable String exceeded(JsonParser parser) throws IOException {
    JsonStreamContext context = parser.getParsingContext();
    if (parser.hasToken(JsonToken.START_ARRAY)) {
      JsonStreamContext list = context.getParent();
      if (list.getCurrentIndex() == MAX_POINTS && isList(list, "shape", "polygon")) {
        return Wording.count(MAX_POINTS) + " points in a polygon";
      }
    } else if (parser.hasToken(JsonToken.VALUE_STRING) && isList(context, "tiles", "rows")) {
      if (context.getCurrentIndex() == 0) {
        tilesBeforeLayer = tiles;
        columns = 0;
      }
      int written = parser.getTextLength();
      // A copy of a row that is over the limit by itself could run a small heap out of memory.
      int length = written > MAX_TILES ? written : Tidy.composedLength(parser.getText());
      columns = Math.max(columns, length);
      tiles = tilesBeforeLayer + columns * (context.getCurrentIndex() + 1);
    } else if (parser.hasToken(JsonToken.VALUE_STRING) && isList(context, "tiles", "ids")) {
      tiles +=
          parser.getTextLength() > MAX_TILES
              ? MAX_TILES + 1
              : TilesetValues.count(parser.getText());
    }
    return tiles > MAX_TILES ? Wording.count(MAX_TILES) + " tiles in a scene" : null;
  }

  /** Says whether it is the list in {@code "outer": {"inner": [ ]}}. */
  private static boolean isList(JsonStreamContext list, String outer, String inner) {
    return list.inArray()
        && isAt(list.getParent(), inner)
        && isAt(list.getParent().getParent(), outer);
  }

  private static boolean isAt(JsonStreamContext map, String key) {
    return map.hasCurrentName() && Tidy.SPACE.trimFrom(map.getCurrentName()).equalsIgnoreCase(key);
  }
}
