package ricochet.data.internal.text;

import static ricochet.data.internal.text.Wording.count;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import ricochet.data.BadFileException;

/**
 * Reads a JSON object that has one long list. The list's items become nodes one at a time, so
 * memory follows the largest item and not the file. Comments and trailing commas are allowed.
 */
public final class JsonReader {
  public static final int MAX_DEPTH = 32;
  static final int MAX_ITEM_VALUES = 250_000;

  private static final JsonFactory JSON =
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

  /** A format's own limits, shown each token of the long list. */
  public interface Limit {
    /** Returns the limit that the current token goes over, as "100 points", or else null. */
    @Nullable String exceeded(JsonParser parser) throws IOException;
  }

  private interface Pass<T> {
    T run(JsonParser parser) throws IOException;
  }

  private final Path file;
  private final String listKey;
  private String text;
  private int values;

  public JsonReader(Path file, String text, String listKey) {
    this.file = file;
    this.text = JsonFaults.withPlainSpaces(Tidy.withoutFence(text));
    this.listKey = listKey;
  }

  /** Checks the whole file's syntax and limits, and returns its object with the long list empty. */
  public Node outline(int maxItems, Limit limit) {
    Node outline = check(maxItems, limit);
    text = Tidy.composed(file, text); // It is slow, so a file over a limit is refused first.
    return outline;
  }

  private Node check(int maxItems, Limit limit) {
    return parse(
        parser -> {
          if (parser.nextToken() != JsonToken.START_OBJECT) {
            String cause = parser.hasCurrentToken() ? "must start with {" : "is empty";
            throw fault(
                parser, "The file %s. Write it like {\"%s\": [ ]}.".formatted(cause, listKey));
          }
          int line = line(parser);
          Map<String, Node> entries = new LinkedHashMap<>();
          values = 0;
          while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            int at = line(parser);
            parser.nextToken();
            Object value = atList(parser, key) ? skim(parser, maxItems, limit) : value(parser, key);
            KnownKeys.put(entries, key, new Node(file, at, key, value));
          }
          if (parser.nextToken() != null) {
            throw fault(parser, "There is more after the closing }. Remove it, or move it inside.");
          }
          return new Node(file, line, "", entries);
        });
  }

  /** Hands over each item of the long list with its index, and returns how many there are. */
  public int forEachItem(ObjIntConsumer<Node> action) {
    return parse(
        parser -> {
          int index = 0;
          parser.nextToken();
          while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            parser.nextToken();
            if (atList(parser, key)) {
              while (parser.nextToken() != JsonToken.END_ARRAY) {
                values = 0;
                action.accept(new Node(file, line(parser), key, value(parser, key)), index++);
              }
            }
            parser.skipChildren();
          }
          return index;
        });
  }

  private boolean atList(JsonParser parser, String key) {
    return parser.hasToken(JsonToken.START_ARRAY) && key.strip().equalsIgnoreCase(listKey);
  }

  private List<Node> skim(JsonParser parser, int maxItems, Limit limit) throws IOException {
    int outside = values;
    for (int items = 1; parser.nextToken() != JsonToken.END_ARRAY; items++) {
      if (items > maxItems) {
        throw fault(
            parser,
            "This is over the limit of %s %s. Split the file.".formatted(count(maxItems), listKey));
      }
      values = 0;
      int open = 0;
      for (JsonToken token = parser.currentToken(); ; token = parser.nextToken()) {
        if (token.isStructStart() || token.isScalarValue()) {
          charge(parser);
        }
        String exceeded = limit.exceeded(parser);
        if (exceeded != null) {
          throw fault(parser, "This is over the limit of " + exceeded + ". Split it into several.");
        }
        open += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
        if (open == 0) {
          break;
        }
      }
    }
    values = outside;
    return List.of();
  }

  private @Nullable Object value(JsonParser parser, String key) throws IOException {
    charge(parser);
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

  private void charge(JsonParser parser) {
    if (++values > MAX_ITEM_VALUES) {
      throw fault(
          parser,
          "This is over the limit of %s values in one of the %s. Split it into several."
              .formatted(count(MAX_ITEM_VALUES), listKey));
    }
  }

  private <T> T parse(Pass<T> pass) {
    try (JsonParser parser = JSON.createParser(text)) {
      try {
        return pass.run(parser);
      } catch (JsonProcessingException e) {
        throw JsonFaults.explain(file, text, parser, e);
      }
    } catch (IOException impossibleForAString) {
      throw new UncheckedIOException(impossibleForAString);
    }
  }

  private BadFileException fault(JsonParser parser, String problem) {
    return new BadFileException(file, line(parser), problem);
  }

  private static int line(JsonParser parser) {
    return Math.max(1, parser.currentTokenLocation().getLineNr());
  }
}
