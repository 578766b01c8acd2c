package ricochet.data.internal.scene;

import java.util.List;
import java.util.Map;
import ricochet.data.internal.text.KnownKeys;
import ricochet.data.internal.text.Node;

/**
 * Names in a scene. Reading drops the spaces around one, since people type them by mistake. So a
 * name that really has some is written as {@code {"exact": "Bob "}}.
 */
final class ExactNames {
  private ExactNames() {}

  static boolean isPlain(String name) {
    return Node.trimmed(name).equals(name);
  }

  static Object write(String name) {
    return isPlain(name) ? name : Map.of("exact", name);
  }

  static String read(Node node) {
    if (!node.isMap() || KnownKeys.match("exact", node.entries().keySet()) == null) {
      return node.name();
    }
    Node exact = new KnownKeys(node, "A name", List.of("exact")).require("exact");
    if (exact.text().isBlank()) {
      throw exact.mustBe("a name");
    }
    return exact.text();
  }
}
