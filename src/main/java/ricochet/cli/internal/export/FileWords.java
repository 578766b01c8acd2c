package ricochet.cli.internal.export;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import ricochet.data.internal.text.JsonTree;

/** The strings in a map, tileset, template or scene, any of which may name another file. */
final class FileWords {
  private FileWords() {}

  /** Returns none for another kind of file, and for a damaged one those before the damage. */
  static Set<String> of(Path file) throws IOException {
    Set<String> words = new TreeSet<>();
    String name = String.valueOf(file.getFileName());
    try (InputStream in = Files.newInputStream(file)) {
      if (name.matches("(?i).*\\.(tmx|tsx|tx|xml)")) {
        readXml(in, words);
      } else if (name.matches("(?i).*\\.(tmj|tsj|tj|json)")) {
        readJson(in, words);
      }
    } catch (XMLStreamException | JsonProcessingException damaged) {
      return words; // The game may never load it. If it does, it reports the fault.
    }
    return words;
  }

  private static void readXml(InputStream in, Set<String> words) throws XMLStreamException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    XMLStreamReader xml = factory.createXMLStreamReader(in);
    while (xml.hasNext()) {
      if (xml.next() == XMLStreamReader.START_ELEMENT) {
        for (int i = 0; i < xml.getAttributeCount(); i++) {
          words.add(xml.getAttributeValue(i));
        }
      }
    }
  }

  private static void readJson(InputStream in, Set<String> words) throws IOException {
    try (JsonParser json = JsonTree.JSON.createParser(in)) {
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        if (token == JsonToken.VALUE_STRING) {
          words.add(json.getText());
        }
      }
    }
  }
}
