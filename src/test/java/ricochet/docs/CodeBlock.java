package ricochet.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A fenced block of the manual. {@code line} is the page's line of its opening fence, from 1. */
public record CodeBlock(Path page, int line, String code) {
  /** Returns the blocks of one language in the README and under docs. */
  public static List<CodeBlock> inManual(String language) throws IOException {
    List<CodeBlock> blocks = new ArrayList<>();
    try (Stream<Path> top = Files.list(Path.of(""));
        Stream<Path> docs = Files.list(Path.of("docs"))) {
      for (Path page : Stream.concat(top, docs).sorted().toList()) {
        if (page.toString().endsWith(".md")) {
          blocks.addAll(in(page, Files.readString(page), language));
        }
      }
    }
    return blocks;
  }

  static List<CodeBlock> in(Path page, String text, String language) {
    // A fence that is never closed runs to the end of the page, as in Markdown.
    Matcher fence =
        Pattern.compile("(?ms)^ *```" + language + " *\\R(.*?)(?:^ *```|\\z)").matcher(text);
    return fence
        .results()
        .map(
            found -> {
              int line = (int) text.substring(0, found.start()).lines().count() + 1;
              return new CodeBlock(page, line, found.group(1));
            })
        .toList();
  }

  /** Returns a Java name that no other block has. */
  public String identifier() {
    return ("block_" + page + "_" + line).replaceAll("\\W", "_");
  }

  @Override
  public String toString() {
    return page + ":" + line;
  }
}
