package ricochet.data.internal.text;

import static ricochet.data.internal.text.JsonTree.line;
import static ricochet.data.internal.text.Wording.count;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a JSON object that has one long list. The list's items become nodes one at a time, so
 * memory follows the largest item and not the file. Comments and trailing commas are allowed.
 *
 * <p>It makes {@link Tidy}'s repairs, so it is for scenes only. Other formats use {@link JsonTree}.
 */
public final class JsonReader {
  static final int MAX_ITEM_VALUES = 250_000;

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
  private final JsonTree tree;
  private String text;

  public JsonReader(Path file, String text, String listKey) {
    this.file = file;
    this.text = Tidy.withPlainSpaces(Tidy.withoutFence(text));
    this.listKey = listKey;
    tree = new JsonTree(file, MAX_ITEM_VALUES, "in one of the " + listKey);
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
            throw tree.fault(
                parser, "The file %s. Write it like {\"%s\": [ ]}.".formatted(cause, listKey));
          }
          int line = line(parser);
          Map<String, Node> entries = new LinkedHashMap<>();
          tree.values = 0;
          while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            int at = line(parser);
            parser.nextToken();
            Object value =
                atList(parser, key) ? skim(parser, maxItems, limit) : tree.value(parser, key);
            KnownKeys.put(entries, key, new Node(file, at, key, value));
          }
          tree.checkEnd(parser);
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
                tree.values = 0;
                action.accept(new Node(file, line(parser), key, tree.value(parser, key)), index++);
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
    int outside = tree.values;
    for (int items = 1; parser.nextToken() != JsonToken.END_ARRAY; items++) {
      if (items > maxItems) {
        throw tree.fault(
            parser,
            "This is over the limit of %s %s. Split the file.".formatted(count(maxItems), listKey));
      }
      tree.values = 0;
      int open = 0;
      for (JsonToken token = parser.currentToken(); ; token = parser.nextToken()) {
        if (token.isStructStart() || token.isScalarValue()) {
          tree.charge(parser);
        }
        String exceeded = limit.exceeded(parser);
        if (exceeded != null) {
          throw tree.fault(
              parser, "This is over the limit of " + exceeded + ". Split it into several.");
        }
        open += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
        if (open == 0) {
          break;
        }
      }
    }
    tree.values = outside;
    return List.of();
  }

  private <T> T parse(Pass<T> pass) {
    try (JsonParser parser = JsonTree.JSON.createParser(text)) {
      try {
        return pass.run(parser);
      } catch (JsonProcessingException e) {
        int end = CharMatcher.whitespace().negate().lastIndexIn(text) + 1;
        throw JsonFaults.explain(file, TextFile.lineAt(text, end), parser, e);
      }
    } catch (IOException impossibleForAString) {
      throw new UncheckedIOException(impossibleForAString);
    }
  }
}
