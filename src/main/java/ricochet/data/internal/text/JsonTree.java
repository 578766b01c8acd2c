package ricochet.data.internal.text;

import static ricochet.data.internal.text.Wording.count;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.data.BadFileException;

/**
 * Builds nodes from JSON, each with its line. Comments and trailing commas are allowed. The parser
 * decodes the bytes, which may be in any of JSON's own encodings, and text is kept as written.
 */
public final class JsonTree {
  public static final int MAX_DEPTH = 32;

  public static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
          .enable(JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
          .enable(JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(MAX_DEPTH)
                  .maxNumberLength(100)
                  .build())
          .build();

  /**
   * Lets a format read some values itself, such as a list too long to have a node for each item.
   */
  public interface Shortcut {
    /** Reads the value at the current token, or returns null and leaves it to the tree. */
    @Nullable Object read(JsonParser parser, String key) throws IOException;
  }

  private Shortcut shortcut = (parser, key) -> null;
  private final Path file;
  private final int maxValues;
  private final String countedIn;

  /** How many values have counted towards the limit. */
  int values;

  JsonTree(Path file, int maxValues, String countedIn) {
    this.file = file;
    this.maxValues = maxValues;
    this.countedIn = countedIn;
  }

  /**
   * Returns the object that a file holds.
   *
   * @param bytes the file's content, as {@link FileBytes} gives it
   * @param maxValues bounds the memory used; each list, object and item counts as one
   * @throws BadFileException if it is not one JSON object, or is over a limit
   */
  public static Node read(Path file, byte[] bytes, int maxValues) {
    return new JsonTree(file, maxValues, "in one file").parse(JSON, bytes);
  }

  /**
   * Reads a file whose values the shortcut sees first, and counts. No text may be over a length.
   */
  public static Node read(Path file, byte[] bytes, int maxTextLength, Shortcut shortcut) {
    JsonTree tree = new JsonTree(file, Integer.MAX_VALUE, "in one file");
    tree.shortcut = shortcut;
    StreamReadConstraints limits =
        JSON.streamReadConstraints().rebuild().maxStringLength(maxTextLength).build();
    return tree.parse(JSON.rebuild().streamReadConstraints(limits).build(), bytes);
  }

  private Node parse(JsonFactory factory, byte[] bytes) {
    try (JsonParser parser = factory.createParser(bytes)) {
      try {
        return root(parser);
      } catch (JsonProcessingException e) {
        throw JsonFaults.explain(file, Integer.MAX_VALUE, parser, e);
      }
    } catch (IOException undecodable) {
      BadFileException fault =
          new BadFileException(file, 0, "This is not text. Save it as plain text in UTF-8.");
      fault.initCause(undecodable);
      throw fault;
    }
  }

  private Node root(JsonParser parser) throws IOException {
    if (parser.nextToken() != JsonToken.START_OBJECT) {
      String cause = parser.hasCurrentToken() ? "must start with {" : "is empty";
      throw fault(parser, "The file " + cause + ". Check that it is the right file.");
    }
    Node root = new Node(file, line(parser), "", value(parser, ""));
    checkEnd(parser);
    return root;
  }

  void checkEnd(JsonParser parser) throws IOException {
    if (parser.nextToken() != null) {
      throw fault(parser, "There is more after the closing }. Remove it, or move it inside.");
    }
  }

  /** Reads the value that starts at the current token, as a {@link Node} holds it. */
  @Nullable Object value(JsonParser parser, String key) throws IOException {
    charge(parser);
    Object read = shortcut.read(parser, key);
    if (read != null) {
      return read;
    }
    return switch (parser.currentToken()) {
      case START_OBJECT -> map(parser);
      case START_ARRAY -> list(parser, key);
      case VALUE_STRING -> parser.getText();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(parser);
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      default -> null;
    };
  }

  private BigDecimal number(JsonParser parser) throws IOException {
    try {
      return parser.getDecimalValue();
    } catch (NumberFormatException e) {
      throw fault(parser, "This number's exponent is too large. Write a smaller one.");
    }
  }

  private Map<String, Node> map(JsonParser parser) throws IOException {
    Map<String, Node> entries = new LinkedHashMap<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String key = parser.currentName();
      int line = line(parser);
      parser.nextToken();
      KnownKeys.put(entries, key, new Node(file, line, key, value(parser, key)));
    }
    return entries;
  }

  private List<Node> list(JsonParser parser, String key) throws IOException {
    List<Node> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(new Node(file, line(parser), key, value(parser, key)));
    }
    return items;
  }

  /** Counts one value towards the limit. */
  void charge(JsonParser parser) {
    if (++values > maxValues) {
      throw fault(
          parser,
          "This is over the limit of %s values %s. Split it into several."
              .formatted(count(maxValues), countedIn));
    }
  }

  BadFileException fault(JsonParser parser, String problem) {
    return new BadFileException(file, line(parser), problem);
  }

  static int line(JsonParser parser) {
    return Math.max(1, parser.currentTokenLocation().getLineNr());
  }
}
