package ricochet.maps;

import static ricochet.data.internal.text.Wording.quote;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ricochet.data.internal.text.Node;
import ricochet.data.internal.tiled.Element;
import ricochet.data.internal.tiled.Properties;
import ricochet.internal.util.Check;

/**
 * The custom properties of a map, layer, tile or object. Names match in any case. A value of the
 * wrong sort throws a {@link ricochet.data.BadFileException} with its file and line.
 */
public final class MapProperties {
  private final Properties properties;
  private final Map<Integer, MapObject> objects;

  MapProperties(Properties properties, Map<Integer, MapObject> objects) {
    this.properties = properties;
    this.objects = objects;
  }

  /** Returns their names, in the file's order. */
  public List<String> names() {
    return List.copyOf(properties.values().keySet());
  }

  /** Says whether there is one of this name. */
  public boolean has(String name) {
    return find(name) != null;
  }

  /** Returns any plain value as text. A file's is a name that the game can load. */
  public String getString(String name, String fallback) {
    return read(name, Node::text, fallback);
  }

  /** Returns a float or int property. */
  public float getFloat(String name, double fallback) {
    return read(name, Node::number, fallback).floatValue();
  }

  /** Returns an int property. */
  public int getInt(String name, int fallback) {
    return read(name, Node::integer, fallback);
  }

  /** Returns a bool property. */
  public boolean getBoolean(String name, boolean fallback) {
    return read(name, Element::flag, fallback);
  }

  /** Returns a color property, as Processing holds a colour. */
  public int getColor(String name, int fallback) {
    return read(name, value -> value.text().isEmpty() ? fallback : Element.color(value), fallback);
  }

  /** Returns the object that a property points at, or null if it is absent or unset. */
  public @Nullable MapObject getObject(String name) {
    Node value = find(name);
    return value == null || value.integer() == 0 ? null : target(value, objects);
  }

  /** Returns the members of a class property that were set; none if it is absent. */
  public MapProperties getMembers(String name) {
    return new MapProperties(new Properties(read(name, Node::entries, Map.of())), objects);
  }

  /** Returns the plain items of a list property as text; none if it is absent. */
  public List<String> getList(String name) {
    return read(name, value -> value.items().stream().map(Node::text).toList(), List.of());
  }

  @Override
  public String toString() {
    return "MapProperties" + names();
  }

  static MapObject target(Node reference, Map<Integer, MapObject> objects) {
    MapObject target = objects.get(reference.integer());
    if (target == null) {
      throw reference.fault(
          "%s points at the object %s, which the map lacks. Point it at another, or clear it."
              .formatted(quote(reference.key()), reference.integer()));
    }
    return target;
  }

  private @Nullable Node find(String name) {
    return properties.get(Check.given(name, "The property's name"));
  }

  private <T> T read(String name, Function<Node, T> reader, T fallback) {
    Node value = find(name);
    return value == null ? fallback : reader.apply(value);
  }
}
