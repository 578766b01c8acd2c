package ricochet.data.internal.channels;

import static ricochet.data.internal.text.Wording.count;
import static ricochet.data.internal.text.Wording.quote;

import com.google.common.base.CharMatcher;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import ricochet.data.BadFileException;
import ricochet.data.internal.text.KnownKeys;
import ricochet.data.internal.text.Node;
import ricochet.data.internal.text.TextFile;
import ricochet.data.internal.text.Tidy;

/**
 * Builds nodes from YAML's events, which lets it stop at a limit and keep every line number. All
 * scalars stay text, so {@code on}, {@code no} and {@code 1} are names like any other.
 */
final class YamlReader {
  static final int MAX_DEPTH = 16;
  static final int MAX_ALIASES = 1_000;
  static final int MAX_VALUES = 50_000;
  static final int MAX_TEXT = 200;

  private static final Pattern TAB_INDENT = Pattern.compile("(?m)^ *+\t[ \t]*+[^#\n]");
  private static final Pattern ODD_SPACE = Pattern.compile("[\\p{Zs}&&[^ ]]");
  private static final CharMatcher INVISIBLE = CharMatcher.anyOf("\u200B\u2060\uFEFF");
  private static final CharMatcher CURLY_QUOTE = CharMatcher.anyOf("\u2018\u2019\u201C\u201D");
  private static final Set<String> NOTHING = Set.of("", "~", "null", "Null", "NULL");

  /** An anchored value, with the number of values that it stands for. */
  private record Anchored(@Nullable Object value, int size) {}

  private final Path file;
  private final Iterator<Event> events;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private int line = 1;
  private int aliases;
  private int values;

  private YamlReader(Path file, String text) {
    this.file = file;
    // With a smaller buffer the parser takes quadratic time over a long token.
    LoadSettings settings = LoadSettings.builder().setBufferSize(text.length() + 1).build();
    events = new Parse(settings).parseString(text).iterator();
  }

  /** Returns the file's one document; a null node if it has none. */
  static Node read(Path file, String text) {
    String spaced =
        ODD_SPACE.matcher(INVISIBLE.removeFrom(Tidy.withoutFence(text))).replaceAll(" ");
    Matcher tab = TAB_INDENT.matcher(spaced);
    if (tab.find()) {
      throw new BadFileException(
          file,
          TextFile.lineAt(spaced, tab.start()),
          "This line is indented with a tab, which YAML forbids. Indent with spaces.");
    }
    String plain = spaced.replace('\t', ' ');
    YamlReader reader = new YamlReader(file, plain);
    try {
      return reader.document();
    } catch (BadFileException e) {
      throw e;
    } catch (RuntimeException e) { // The parser lets some of the JDK's out, as for a bad escape.
      throw YamlFaults.explain(file, plain, reader.line, e);
    }
  }

  private Node document() {
    Node document = new Node(file, 1, "", null);
    while (events.hasNext()) {
      if (next().getEventId() == Event.ID.DocumentStart) {
        int start = line;
        Node content = node(next(), "", line, 1);
        if (!content.isNull() && !document.isNull()) {
          throw new BadFileException(
              file, start, "A second document starts here. Merge it with the first.");
        }
        document = content.isNull() ? document : content;
      }
    }
    return document;
  }

  private Event next() {
    Event event = events.next();
    line = event.getStartMark().map(Mark::getLine).orElse(line - 1) + 1;
    return event;
  }

  private Node node(Event event, String key, int at, int depth) {
    if (depth > MAX_DEPTH) {
      throw fault("This is nested over the limit of " + MAX_DEPTH + " levels. Flatten it.");
    }
    if (event instanceof AliasEvent alias) {
      return new Node(file, at, key, expand(alias.getAlias().getValue()));
    }
    int before = values;
    charge(1);
    Object value;
    if (event instanceof ScalarEvent scalar) {
      String text = text(scalar);
      value = scalar.isPlain() && NOTHING.contains(text) ? null : text;
    } else {
      value = event.getEventId() == Event.ID.MappingStart ? map(depth) : list(key, depth);
    }
    anchor(event, value, values - before);
    return new Node(file, at, key, value);
  }

  private void anchor(Event event, @Nullable Object value, int size) {
    ((NodeEvent) event)
        .getAnchor()
        .ifPresent(anchor -> anchors.put(anchor.getValue(), new Anchored(value, size)));
  }

  private @Nullable Object expand(String name) {
    Anchored anchored = anchors.get(name);
    if (anchored == null) {
      throw fault(
          "The alias %s has no anchor that ends before it. Define one with &, or put the text in quotes."
              .formatted(quote("*" + name)));
    }
    if (++aliases > MAX_ALIASES) {
      throw fault("This is over the limit of " + count(MAX_ALIASES) + " aliases. Use fewer.");
    }
    charge(anchored.size());
    return anchored.value();
  }

  private List<Node> list(String key, int depth) {
    List<Node> items = new ArrayList<>();
    for (Event item = next(); item.getEventId() != Event.ID.SequenceEnd; item = next()) {
      items.add(node(item, key, line, depth + 1));
    }
    return items;
  }

  private Map<String, Node> map(int depth) {
    Map<String, Node> entries = new LinkedHashMap<>();
    for (Event key = next(); key.getEventId() != Event.ID.MappingEnd; key = next()) {
      int at = line;
      String name = name(key);
      KnownKeys.put(entries, name, node(next(), name, at, depth + 1));
    }
    Node merged = entries.remove("<<");
    if (merged != null) {
      for (Node source : merged.isList() ? merged.items() : List.of(merged)) {
        source.entries().forEach(entries::putIfAbsent);
      }
    }
    return entries;
  }

  private String name(Event key) {
    Object name = null;
    if (key instanceof ScalarEvent scalar) {
      name = text(scalar);
      anchor(key, name, 1);
    } else if (key instanceof AliasEvent alias) {
      name = expand(alias.getAlias().getValue());
    }
    if (name instanceof String text && !text.isEmpty()) {
      return text;
    }
    throw fault("A name is missing here. Write one before the colon.");
  }

  private String text(ScalarEvent scalar) {
    String text = scalar.getValue();
    if (text.length() > MAX_TEXT) {
      throw fault(
          "%s is over the limit of %s characters. Shorten it, or look for a missing colon or quote."
              .formatted(quote(text), MAX_TEXT));
    }
    if (scalar.getTag().filter(tag -> !tag.startsWith("tag:yaml.org,2002:")).isPresent()) {
      throw fault("A word that starts with ! is a tag in YAML. Remove the !, or use quotes.");
    }
    String bare = scalar.isPlain() ? CURLY_QUOTE.trimFrom(text) : text;
    return Normalizer.normalize(bare.strip(), Normalizer.Form.NFC);
  }

  private void charge(int more) {
    values += more;
    if (values > MAX_VALUES) {
      throw fault(
          "This is over the limit of %s values, counting what aliases stand for. Leave out the pairs that ignore each other."
              .formatted(count(MAX_VALUES)));
    }
  }

  private BadFileException fault(String problem) {
    return new BadFileException(file, line, problem);
  }
}
