package ricochet.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static ricochet.maps.Cave.TYPES;

import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.Game;
import ricochet.collision.TileLayer;
import ricochet.data.BadFileException;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;

class TileEncodingsTest {
  /** More tiles than one block of memory or one buffer of a parser holds. */
  private static final int SIDE = 130;

  @TempDir Path folder;
  private final int[] ids =
      new Random(5)
          .ints(SIDE * SIDE, 0, 64)
          .map(n -> n < 8 ? 0 : (n << 29) | (1 + n % 3))
          .toArray();

  static byte[] packed(int[] ids, String compression) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(4 * ids.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(ids);
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out =
        switch (compression) {
          case "gzip" -> new GZIPOutputStream(packed);
          case "zlib" -> new DeflaterOutputStream(packed);
          case "zstd" -> new ZstdOutputStream(packed);
          default -> packed;
        }) {
      out.write(bytes.array());
    }
    return packed.toByteArray();
  }

  private static String xml(Cave cave, int side, String attributes, String data) {
    String size = "width='%d' height='%1$d'".formatted(side);
    return cave.map(
        size, "<layer name='a' %s><data %s>%s</data></layer>".formatted(size, attributes, data));
  }

  private static String json(Cave cave, String keys) {
    return cave.write(
        "small.tmj",
        """
        {"orientation": "orthogonal", "width": 130, "height": 130, "tilewidth": 16, "tileheight": 16,
         "tilesets": [{"firstgid": 1, "source": "parts/rock.tsx"}],
         "layers": [{%s, "type": "tilelayer", "name": "a", "width": 130, "height": 130}]}
        """
            .formatted(keys));
  }

  private void assertHoldsTheIds(String file) {
    TileLayer layer = new Game().loadMap(file, TYPES).layer("a");
    assertThat(
            IntStream.range(0, ids.length)
                .map(i -> layer.id(i % SIDE, i / SIDE) | layer.flips(i % SIDE, i / SIDE))
                .toArray())
        .isEqualTo(ids);
  }

  @Test
  void textEncodingsGiveTheSameTiles() throws IOException {
    Cave cave = new Cave(folder);
    String csv =
        Arrays.stream(ids).mapToObj(Integer::toUnsignedString).collect(Collectors.joining(","));
    assertHoldsTheIds(xml(cave, SIDE, "encoding='csv'", csv));
    assertHoldsTheIds(xml(cave, SIDE, "", csv.replaceAll("(\\d+),?", "<tile gid='$1'/>")));
    assertHoldsTheIds(json(cave, "\"data\": [" + csv + "]"));
    assertHoldsTheIds(json(cave, "\"data\": [" + csv.replace(",", ".0,") + "]"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "gzip", "zlib", "zstd"})
  void everyCompressionGivesTheSameTiles(String compression) throws IOException {
    Cave cave = new Cave(folder);
    byte[] bytes = packed(ids, compression);
    String attributes = "encoding='base64' compression='" + compression + "'";
    assertHoldsTheIds(xml(cave, SIDE, attributes, Base64.getMimeEncoder().encodeToString(bytes)));
    String escaped = Base64.getEncoder().encodeToString(bytes).replace("/", "\\/");
    assertHoldsTheIds(
        json(cave, "\"data\": \"%s\", \"compression\": \"%s\"".formatted(escaped, compression)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gzip", "zlib", "zstd"})
  void packedTilesThatAreTooManyOrCutShortAreRefused(String compression) throws IOException {
    Cave cave = new Cave(folder);
    byte[] bytes = packed(ids, compression);
    String attributes = "encoding='base64' compression='" + compression + "'";
    String tooMany = xml(cave, 2, attributes, Base64.getEncoder().encodeToString(bytes));
    assertThatThrownBy(() -> new Game().loadMap(tooMany, TYPES))
        .hasMessageContaining("line 3: This holds more than the 4 tiles");
    Random random = new Random(1);
    for (int i = 0; i < 10; i++) {
      byte[] cut = Arrays.copyOf(bytes, random.nextInt(bytes.length / 2) + 1);
      cut[random.nextInt(cut.length)] ^= (byte) random.nextInt();
      String file = xml(cave, SIDE, attributes, Base64.getEncoder().encodeToString(cut));
      assertThatThrownBy(() -> new Game().loadMap(file, TYPES))
          .isInstanceOf(BadFileException.class);
    }
  }

  @Test
  void anInfiniteMapIsWhereItsChunksAre() throws IOException {
    String file =
        new Cave(folder)
            .map(
                "width='3' height='3' infinite='1'",
                """
                <layer name="a"><data encoding="csv">
                <chunk x="-18" y="-1" width="2" height="1">0,1</chunk>
                <chunk x="4" y="2" width="1" height="2">2,3</chunk></data></layer>""");
    LevelMap map = new Game().loadMap(file, TYPES);
    assertThat(map.bounds()).isEqualTo(Bounds.of(-32 * 16, -16 * 16, 48 * 16, 32 * 16));
    assertThat(map.layer("a").tileAt(Vec2.of(-17 * 16, -16)).id()).isEqualTo(1);
    assertThat(map.layer("a").tileAt(Vec2.of(4 * 16, 3 * 16)).id()).isEqualTo(3);
  }
}
