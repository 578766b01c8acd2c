package ricochet.data.internal.tiled;

import static ricochet.data.internal.text.Wording.quote;

import com.google.common.base.CharMatcher;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.MissingResourceException;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import ricochet.data.BadFileException;
import ricochet.data.internal.text.JsonTree;
import ricochet.data.internal.text.Node;

/** Reads Tiled's XML into the nodes that its JSON would give, so that one reader serves both. */
final class XmlTree {
  private final Path file;
  private final MapLimits limits;
  private final Rationed input;
  private final XMLStreamReader xml;

  /** Where the current event began. */
  private int line = 1;

  private XmlTree(Path file, byte[] bytes, MapLimits limits) throws XMLStreamException {
    this.file = file;
    this.limits = limits;
    input = new Rationed(file, bytes);
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    // The parser keeps every name that it meets. Tiled's longest has 16 characters.
    factory.setProperty("jdk.xml.maxXMLNameLimit", 40);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    xml = factory.createXMLStreamReader(input);
  }

  /** Returns the root element. Its name is its "type". */
  static Node read(Path file, byte[] bytes, MapLimits limits) {
    if (bytes.length == 0) {
      throw new BadFileException(file, 0, "The file is empty. Check that it is the right file.");
    }
    try {
      return new XmlTree(file, bytes, limits).root();
    } catch (XMLStreamException e) {
      String cause = String.valueOf(e.getMessage()).replaceFirst("(?s)^.*?Message: ", "");
      throw new BadFileException(
          file,
          e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber()),
          "This is not XML: %s. Mend it, or save it again from Tiled."
              .formatted(CharMatcher.anyOf(". ").trimTrailingFrom(cause)));
    }
  }

  private Node root() throws XMLStreamException {
    while (next() != XMLStreamConstants.START_ELEMENT) {
      // A comment or a DOCTYPE, which old maps have. It is not followed.
    }
    line = xml.getLocation().getLineNumber();
    String name = xml.getLocalName();
    Element root = element("", 1, "");
    root.node().entries().put("type", node(root.node().line(), "type", name));
    while (xml.hasNext()) {
      next();
    }
    return root.node();
  }

  private int next() throws XMLStreamException {
    line = Math.max(1, xml.getLocation().getLineNumber());
    input.renew(line);
    try {
      return xml.next();
    } catch (MissingResourceException e) { // The JDK lacks the words for a bad DOCTYPE.
      throw new XMLStreamException("The DOCTYPE is damaged", xml.getLocation(), e);
    }
  }

  /** Reads the element that has just started. A chunk is given its layer's encoding. */
  private Element element(String parent, int depth, String layerEncoding)
      throws XMLStreamException {
    String name = xml.getLocalName();
    Map<String, Node> entries = new LinkedHashMap<>();
    Element self = new Element(node(line, name, entries));
    if (depth > JsonTree.MAX_DEPTH) {
      throw self.node().fault("This is nested over the limit of 32 levels. Use fewer groups.");
    }
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      String key = xml.getAttributeLocalName(i);
      entries.put(key, node(line, key, xml.getAttributeValue(i)));
    }
    String encoding = self.text("encoding", layerEncoding);
    boolean holdsTiles = name.equals("chunk") || (name.equals("data") && parent.equals("layer"));
    TileData tiles = holdsTiles ? new TileData(self.node(), limits) : null;
    boolean holdsText = name.equals("text") || name.equals("property") || name.equals("item");
    StringBuilder text = new StringBuilder();
    for (int event = next(); event != XMLStreamConstants.END_ELEMENT; event = next()) {
      boolean characters = event != XMLStreamConstants.COMMENT && xml.hasText();
      if (event == XMLStreamConstants.START_ELEMENT) {
        child(name, entries, tiles, depth, encoding);
      } else if (characters && tiles != null) {
        addText(tiles, encoding, xml.getText());
      } else if (characters && holdsText) {
        if (text.append(xml.getText()).length() > MapLimits.TEXT_LENGTH) {
          throw self.node().fault("This text is over the limit of 1 MiB. Shorten it.");
        }
      }
    }
    if (tiles != null) {
      addText(tiles, encoding, " ");
      entries.put("data", node(self.node().line(), "data", tiles.finish()));
    } else if (holdsText) {
      String key = name.equals("text") ? "text" : "value";
      entries.putIfAbsent(key, node(self.node().line(), key, text.toString()));
    }
    return self;
  }

  private void addText(TileData tiles, String encoding, String text) {
    if (encoding.equals("base64")) {
      tiles.addBase64(text);
    } else if (encoding.equals("csv")) {
      tiles.addCsv(text, line);
    }
  }

  private void child(
      String parent, Map<String, Node> into, @Nullable TileData tiles, int depth, String encoding)
      throws XMLStreamException {
    String name = xml.getLocalName();
    if (tiles != null && name.equals("tile")) {
      String gid = xml.getAttributeValue(null, "gid");
      if (xml.getAttributeCount() > (gid == null ? 0 : 1)) {
        throw node(line, "", null).fault("A <tile> of a layer has only a gid. Remove the rest.");
      }
      tiles.addId(gid == null ? "0" : gid.strip(), line);
      while (next() != XMLStreamConstants.END_ELEMENT) {
        if (xml.isStartElement()) {
          throw node(line, "", null).fault("A <tile> of a layer holds nothing. End it with />.");
        }
      }
      return;
    }
    Element child = element(parent, depth + 1, encoding);
    Node node = child.node();
    if (parent.equals("template") || (parent.equals("tile") && name.equals("objectgroup"))) {
      into.put(name, node);
      return;
    }
    switch (name) {
      case "layer", "objectgroup", "imagelayer", "group" -> {
        node.entries().put("type", node(line, "type", name.equals("layer") ? "tilelayer" : name));
        append(into, "layers", node);
      }
      case "tileset", "object", "tile", "chunk" -> append(into, name + "s", node);
      case "property", "frame" -> append(into, "items", node);
      case "item" -> append(into, "value", node);
      case "properties", "animation" ->
          into.put(
              parent.equals("property") || parent.equals("item") ? "value" : name,
              node(node.line(), name, child.nodes("items")));
      case "data" -> into.putAll(node.entries());
      case "polygon", "polyline" -> into.put(name, child.require("points"));
      case "ellipse", "point", "capsule" -> into.put(name, node(node.line(), name, true));
      case "image" -> addImage(child, into);
      default -> into.put(name, node);
    }
  }

  private static void addImage(Element image, Map<String, Node> into) {
    if (image.get("source") == null && image.get("data") != null) {
      throw image
          .node()
          .fault(
              "An image inside the file is not read. Save it as a PNG, and name it in \"source\".");
    }
    into.put("image", image.require("source"));
    Node key = image.get("trans");
    if (key != null) {
      into.put("transparentcolor", key);
    }
  }

  private void append(Map<String, Node> into, String key, Node item) {
    Node list = into.computeIfAbsent(key, k -> node(item.line(), k, new ArrayList<Node>()));
    if (!list.isList()) {
      throw list.fault(quote(key) + " cannot be an attribute here. Remove it.");
    }
    List<Node> items = list.items();
    items.add(item);
  }

  private Node node(int at, String key, @Nullable Object value) {
    Node node = new Node(file, at, key, value);
    limits.values.take(1, node);
    return node;
  }

  /**
   * Feeds the parser only so much for each event, since it holds a whole tag or comment at once.
   */
  private static final class Rationed extends ByteArrayInputStream {
    private final Path file;
    private int line = 1;
    private int start;

    Rationed(Path file, byte[] bytes) {
      super(bytes);
      this.file = file;
    }

    void renew(int eventLine) {
      line = eventLine;
      start = pos;
    }

    @Override
    public synchronized int read(byte[] into, int offset, int length) {
      if (pos - start > MapLimits.TEXT_LENGTH) {
        throw new BadFileException(
            file, line, "This tag or comment is over the limit of 1 MiB. Shorten it, or close it.");
      }
      return super.read(into, offset, length);
    }
  }
}
