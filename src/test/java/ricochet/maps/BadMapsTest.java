package ricochet.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static ricochet.maps.Cave.TYPES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.Game;
import ricochet.data.BadFileException;

class BadMapsTest {
  private static final Pattern WORD = Pattern.compile("[\\w.#-]+");
  private static final List<String> ODD_WORDS =
      List.of(
          "",
          "0",
          "-1",
          "0.5",
          "1e-320",
          "1e300",
          "2147483647",
          "4294967295",
          "null",
          "true",
          "[]",
          "{}",
          "group",
          "tile",
          "data",
          "properties",
          "value",
          "class",
          "list",
          "chunk",
          "layers");

  @TempDir Path folder;
  private final Game game = new Game();
  private Cave cave;

  @BeforeEach
  void copy() throws IOException {
    cave = new Cave(folder);
  }

  private void assertRefused(String file, String... words) {
    assertThatThrownBy(() -> game.loadMap(file, TYPES))
        .isInstanceOf(BadFileException.class)
        .hasMessageContainingAll(words);
    assertThat(game.world().entityCount()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cave.tmx | orthogonal | isometric | 2 | "isometric"
          cave.tmx | orthogonal | hexagonal | 2 | "hexagonal"
          cave.tmx | 1,1,1,0 | 1,1,1,-4 | 19 | "-4" is no tile's id
          cave.tmx | 1,1,1,0 | 1,1,1 | 15 | fewer than the 24 tiles
          cave.tmx | 1,1,1,0 | 1,1,1,99 | 13 | tile 99, at column 3, row 3
          cave.tmx | "csv" | "hex" | 15 | "csv" or "base64"
          cave.tmx | parts/trees.tsx | trees.tsx | 9 | "trees.tsx" is missing
          cave.tmx | parts/trees.tsx | cave.tmx | 2 | not a tileset
          cave.tmx | </objectgroup> | </objects> | 38 | not XML
          cave.tmx | "2.5" | "fast" | 29 | "speed" has "fast"
          cave.tmx | "object" value="4" | "object" value="44" | 25 | object 44, which the map lacks
          cave.tmx | "object" value="4" | "object" value="5" | 25 | needs a Door
          cave.tmx | id="5" name="pond" | id="1" | 37 | the id 1
          parts/rock.tsx | rock.png | door.tx | 3 | Cannot read the image
          parts/rock.tsx | 16,-16 16,0 | 16,-16 16,0 0,-16 | 6 | cross
          parts/door.tx | gid="8" | gid="3" | 4 | No tileset has the tile 3
          parts/door.tx | gid="8" | template="door.tx" | 4 | in a loop
          """)
  void aFaultHasItsFileLineAndCause(String file, String old, String bad, int line, String cause)
      throws IOException {
    cave.edit(file, old, bad);
    assertRefused(cave.path("cave.tmx"), cave.path(file) + ", line " + line + ":", cause);
  }

  @Test
  void aDoctypeIsLetPassButNothingInItIsRead() throws IOException {
    cave.write("map.dtd", "<!ENTITY outer 'from the DTD'>");
    cave.write("note.txt", "from a file");
    String doctype =
        "<!DOCTYPE map SYSTEM '%s' [<!ENTITY note SYSTEM '%s'>]><map "
            .formatted(folder.resolve("map.dtd").toUri(), folder.resolve("note.txt").toUri());
    cave.edit("cave.tmx", "<map ", doctype);
    assertThat(new Game().loadMap(cave.path("cave.tmx"), TYPES).objects()).hasSize(5);
    cave.edit("cave.tmx", "Dark", "&note;");
    assertRefused(cave.path("cave.tmx"), "line 5", "note");
    cave.edit("cave.tmx", "&note;", "&outer;");
    assertRefused(cave.path("cave.tmx"), "line 5", "outer");
  }

  @Test
  void limitsAreNamed() {
    String small = "width='1' height='1'";
    String huge = "width='2147483647' height='2147483647'";
    assertRefused(cave.map(huge, "<layer " + huge + "><data/></layer>"), "8,388,608 tiles");
    assertRefused(cave.map(small, "<group>".repeat(40) + "</group>".repeat(40)), "32 levels");
    assertRefused(cave.map(small, "<group/>".repeat(1001)), "1,000 layers");
    String crowd = "<objectgroup>" + "<object/>".repeat(50_001) + "</objectgroup>";
    assertRefused(cave.map(small, crowd), "50,000 objects");
    assertRefused(cave.map(small, "<a/>".repeat(250_000)), "250,000 values");
    assertRefused(cave.map(small, "<!--" + "x".repeat(2 << 20) + "-->"), "1 MiB");
    assertRefused(cave.write("big.tmj", "{\"a\": \"" + "x".repeat(2 << 20) + "\"}"), "1 MiB");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"cave.tmx", "cave.json", "parts/rock.tsx", "parts/doors.tsx", "parts/door.tx"})
  void aDamagedFileLoadsOrIsRefusedAndChangesNothing(String file) throws IOException {
    String clean = Files.readString(folder.resolve(file));
    List<MatchResult> words = WORD.matcher(clean).results().toList();
    int refused = 0;
    for (int seed = 0; seed < Integer.getInteger("seeds", 100); seed++) {
      String damaged = damage(clean, words, new Random(seed * 7919L));
      cave.write(file, damaged);
      Game fresh = new Game();
      try {
        fresh.loadMap(cave.path(file.endsWith("json") ? file : "cave.tmx"), TYPES);
        fresh.step(1);
      } catch (BadFileException e) {
        assertThat(fresh.world().entityCount()).isZero();
        assertThat(e.line() > 0 || damaged.isBlank()).as(e.getMessage()).isTrue();
        refused++;
      } catch (RuntimeException e) {
        throw new AssertionError("Seed " + seed + " gave " + e, e);
      }
    }
    assertThat(refused).isGreaterThan(15);
  }

  private static String damage(String text, List<MatchResult> words, Random random) {
    MatchResult word = words.get(random.nextInt(words.size()));
    String before = text.substring(0, word.start());
    String after = text.substring(word.end());
    return switch (random.nextInt(8)) {
      case 0 -> before;
      case 1 -> before + (char) random.nextInt(256) + after;
      case 2 -> before + text.substring(words.get(random.nextInt(words.size())).start());
      case 3 -> text.replace(word.group(), words.get(random.nextInt(words.size())).group());
      default -> before + ODD_WORDS.get(random.nextInt(ODD_WORDS.size())) + after;
    };
  }
}
