package ricochet.data.internal.text;

import static ricochet.data.internal.text.Wording.quote;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Names;

/** A map in a file whose keys come from a fixed set. They match in any case. */
public final class KnownKeys {
  private final Node node;
  private final Map<String, Node> entries = new LinkedHashMap<>();

  /**
   * Refuses any key that is not known.
   *
   * @param what the thing described, for messages: "An entity"
   */
  public KnownKeys(Node node, String what, Collection<String> known) {
    this.node = node;
    for (Node entry : node.entries().values()) {
      String key = match(entry.key(), known);
      if (key == null) {
        throw entry.fault(
            "%s has no %s.%s"
                .formatted(
                    what,
                    quote(entry.key()),
                    known.isEmpty()
                        ? " Remove it."
                        : Names.suggest(entry.key(), known)
                            + " It takes "
                            + Wording.either(List.copyOf(known))
                            + "."));
      }
      put(entries, key, entry);
    }
  }

  /** Returns the known name that equals this one, or else does but for case and outer spaces. */
  public static @Nullable String match(String name, Collection<String> known) {
    if (known.contains(name)) {
      return name;
    }
    return known.stream()
        .filter(Node.SPACE.trimFrom(name)::equalsIgnoreCase)
        .findFirst()
        .orElse(null);
  }

  /** Refuses a newer format. Do this first, since a newer file may have keys that we lack. */
  public static void checkVersion(Node root, int newest) {
    for (Node entry : root.entries().values()) {
      if (match(entry.key(), List.of("version")) != null) {
        entry.checkVersion(newest);
      }
    }
  }

  /** Adds an entry to a map, and refuses a repeated key. */
  public static void put(Map<String, Node> map, String key, Node entry) {
    Node first = map.putIfAbsent(key, entry);
    if (first != null) {
      throw entry.fault(
          "%s is repeated; it is first on line %s. Merge the two, or rename one."
              .formatted(quote(key), first.line()));
    }
  }

  public @Nullable Node get(String key) {
    return entries.get(key);
  }

  /** Takes each entry that is null as absent, and returns itself. */
  public KnownKeys withoutNulls() {
    entries.values().removeIf(Node::isNull);
    return this;
  }

  public Node require(String key) {
    Node entry = entries.get(key);
    if (entry == null) {
      String subject = node.key().isEmpty() ? "The file" : quote(node.key());
      throw node.fault(subject + " lacks " + quote(key) + ". Add it.");
    }
    return entry;
  }

  /** Runs {@code action} on an entry, if it is there. */
  public void with(String key, Consumer<Node> action) {
    Node entry = entries.get(key);
    if (entry != null) {
      action.accept(entry);
    }
  }

  double number(String key, double otherwise) {
    Node entry = entries.get(key);
    return entry == null ? otherwise : entry.number();
  }

  public boolean flag(String key, boolean otherwise) {
    Node entry = entries.get(key);
    return entry == null ? otherwise : entry.flag();
  }
}
