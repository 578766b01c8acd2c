package ricochet.data.internal.tiled;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.data.internal.text.KnownKeys;
import ricochet.data.internal.text.Node;

/**
 * Custom properties by name. Every plain value is text, as XML has it, so that both formats read
 * alike. A class is a map of its members, and a list is a list.
 */
public record Properties(Map<String, Node> values) {
  public static final Properties NONE = new Properties(Map.of());

  /** Reads a list of names, types and values, or the plain object of old JSON. */
  static Properties read(@Nullable Node node, MapFiles files) {
    if (node == null) {
      return NONE;
    }
    Map<String, Node> values = new LinkedHashMap<>();
    if (node.isMap()) {
      node.entries().forEach((name, value) -> values.put(name, plain(value, name, files)));
    } else {
      for (Node item : node.items()) {
        String name = new Element(item).require("name").text();
        values.put(name, typed(new Element(item), name, files));
      }
    }
    return new Properties(values);
  }

  private static Node typed(Element property, String name, MapFiles files) {
    Node value = property.get("value");
    boolean unset = value == null || (value.isText() && value.text().isBlank());
    Node at = property.node();
    return switch (property.text("type", "string")) {
      case "class" -> named(at, name, unset ? Map.of() : read(value, files).values);
      case "list" ->
          unset ? named(at, name, List.of()) : plain(property.require("value"), name, files);
      case "file" -> named(at, name, unset ? "" : files.name(property.require("value")));
      default -> value == null ? named(at, name, "") : plain(value, name, files);
    };
  }

  private static Node plain(Node value, String name, MapFiles files) {
    if (value.isMap()) {
      return named(value, name, read(value, files).values);
    } else if (value.isList()) {
      return named(
          value,
          name,
          value.items().stream()
              .map(
                  item ->
                      item.isMap()
                          ? typed(new Element(item), name, files)
                          : plain(item, name, files))
              .toList());
    }
    Object held = value.value();
    boolean spelled = held instanceof BigDecimal || held instanceof Boolean;
    return named(value, name, held == null ? "" : spelled ? held.toString() : held);
  }

  private static Node named(Node at, String name, Object value) {
    return new Node(at.file(), at.line(), name, value);
  }

  /** Returns a property, whose name may be in any case, or null. */
  public @Nullable Node get(String name) {
    String key = KnownKeys.match(name, values.keySet());
    return key == null ? null : values.get(key);
  }

  /** Returns these, with inherited ones where it has none. */
  public Properties over(Properties inherited) {
    if (inherited.values.isEmpty() || values.isEmpty()) {
      return values.isEmpty() ? inherited : this;
    }
    Map<String, Node> merged = new LinkedHashMap<>(inherited.values);
    merged.putAll(values);
    return new Properties(merged);
  }
}
