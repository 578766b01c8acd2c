package ricochet.data.internal.tiled;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import ricochet.data.BadFileException;
import ricochet.data.internal.text.JsonTree;
import ricochet.data.internal.text.Node;

/** Counts the values of a JSON file, and gathers each layer's tiles without a node for each. */
record JsonTiles(Path file, MapLimits limits) implements JsonTree.Shortcut {
  @Override
  public @Nullable Object read(JsonParser parser, String key) throws IOException {
    Node at = new Node(file, line(parser), key, null);
    limits.values.take(1, at);
    boolean list = parser.hasToken(JsonToken.START_ARRAY);
    boolean text = parser.hasToken(JsonToken.VALUE_STRING);
    JsonStreamContext context = parser.getParsingContext();
    if ((list || text) && key.equals("data") && isLayer(list ? context.getParent() : context)) {
      return list ? ids(parser, at) : base64(parser, at);
    }
    try {
      return text ? parser.getText() : null;
    } catch (StreamConstraintsException e) {
      throw at.fault("This text is over the limit of 1 MiB. Shorten it.");
    }
  }

  private TileData ids(JsonParser parser, Node at) throws IOException {
    TileData data = new TileData(at, limits);
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      String id = parser.getText(); // A script that makes maps may write 7 as 7.0.
      data.addId(id.endsWith(".0") ? id.substring(0, id.length() - 2) : id, line(parser));
    }
    return data.finish();
  }

  private TileData base64(JsonParser parser, Node at) throws IOException {
    TileData data = new TileData(at, limits);
    try {
      parser.readBinaryValue(data);
    } catch (JsonParseException | IllegalArgumentException e) {
      throw e instanceof BadFileException overLimit ? overLimit : data.notBase64();
    }
    return data.finish();
  }

  private static boolean isLayer(JsonStreamContext object) {
    JsonStreamContext list = object.getParent();
    String name = object.inObject() && list.inArray() ? list.getParent().getCurrentName() : null;
    return "layers".equals(name) || "chunks".equals(name);
  }

  private static int line(JsonParser parser) {
    return Math.max(1, parser.currentTokenLocation().getLineNr());
  }
}
