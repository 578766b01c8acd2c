package ricochet.data.internal.tiled;

import static ricochet.data.internal.text.Wording.quote;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.data.internal.text.Node;
import ricochet.data.internal.text.Wording;
import ricochet.geometry.Vec2;

/** A map, layer, tile or the like, whose keys have defaults. Keys that we lack are let pass. */
public record Element(Node node) {
  /** In pixels. Floats far beyond it cannot tell one pixel from the next. */
  private static final double FARTHEST = 1e9;

  @Nullable Node get(String key) {
    Node entry = node.entries().get(key);
    return entry == null || entry.isNull() ? null : entry;
  }

  Node require(String key) {
    Node entry = get(key);
    if (entry == null) {
      throw node.fault("This lacks " + quote(key) + ". Add it, or save the file again from Tiled.");
    }
    return entry;
  }

  /** Returns what is under a key, or one with no keys. */
  Element child(String key) {
    Node entry = get(key);
    return new Element(entry == null ? new Node(node.file(), node.line(), key, Map.of()) : entry);
  }

  List<Node> nodes(String key) {
    Node list = get(key);
    return list == null ? List.of() : list.items();
  }

  List<Element> list(String key) {
    return nodes(key).stream().map(Element::new).toList();
  }

  public String text(String key, String otherwise) {
    Node entry = get(key);
    return entry == null ? otherwise : entry.text();
  }

  /** Returns one of these words; the first if the key is absent. */
  String choice(String key, String... words) {
    String word = text(key, words[0]);
    if (!List.of(words).contains(word)) {
      throw require(key)
          .mustBe(Wording.either(List.of(words).stream().map(Wording::quote).toList()));
    }
    return word;
  }

  /** Tiled 1.9 says "class" where the others say "type". */
  String type() {
    return text("class", text("type", "")).strip();
  }

  public double number(String key, double otherwise) {
    Node entry = get(key);
    return entry == null ? otherwise : bounded(entry);
  }

  static double bounded(Node number) {
    double value = number.number();
    if (Math.abs(value) > FARTHEST) {
      throw number.mustBe("a number within 1,000,000,000 of 0");
    }
    return value;
  }

  Vec2 vector(String keyX, String keyY, double otherwise) {
    return Vec2.of(number(keyX, otherwise), number(keyY, otherwise));
  }

  /** Returns a whole number from 0 up. */
  int count(String key, int otherwise) {
    Node entry = get(key);
    return entry == null ? otherwise : (int) entry.whole(0, Integer.MAX_VALUE);
  }

  int positive(String key) {
    return (int) require(key).whole(1, Integer.MAX_VALUE);
  }

  boolean flag(String key, boolean otherwise) {
    Node entry = get(key);
    return entry == null ? otherwise : flag(entry);
  }

  /** XML writes flags as 0 and 1. */
  public static boolean flag(Node entry) {
    String word = String.valueOf(entry.value());
    return word.equals("1") || (!word.equals("0") && entry.flag());
  }

  /** Returns ARGB. Tiled puts the alpha first, and may leave out it and the '#'. */
  public int color(String key, int otherwise) {
    Node entry = get(key);
    return entry == null || entry.text().isEmpty() ? otherwise : color(entry);
  }

  public static int color(Node entry) {
    String digits = entry.text().strip().replaceFirst("^#", "");
    if (!digits.matches("(\\p{XDigit}{2}){3,4}")) {
      throw entry.mustBe("a colour such as #336699");
    }
    return Integer.parseUnsignedInt(digits, 16) | (digits.length() == 6 ? 0xFF000000 : 0);
  }

  /** Returns itself, with a template's keys where it has none. */
  Element over(Element template) {
    Map<String, Node> merged = new LinkedHashMap<>(template.node.entries());
    merged.putAll(node.entries());
    return new Element(new Node(node.file(), node.line(), node.key(), merged));
  }
}
