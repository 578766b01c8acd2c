package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.maps.Cave;

class MapCheckTest {
  /** cave.json is Tiled's export of cave.tmx, and cave.png is tmxrasterizer's picture of it. */
  @ParameterizedTest
  @ValueSource(strings = {"cave.tmx", "cave.json"})
  void itCountsTilesAndDrawsWhatTiledDraws(String map, @TempDir Path folder) throws IOException {
    StringWriter out = new StringWriter();
    Path png = folder.resolve("map.png");
    int status =
        Main.commandLine()
            .setOut(new PrintWriter(out))
            .execute("check", Cave.FOLDER.resolve(map).toString(), "--screenshot", png.toString());
    assertThat(status).isZero();
    assertThat(out.toString().lines())
        .containsExactly(
            "layer \"Rock\": 8 tiles",
            "layer \"Front/Trees\": 4 tiles",
            "layer \"Front/Hidden\": 6 tiles",
            "objects: 5");
    assertThat(
            Pictures.differences(
                ImageIO.read(png.toFile()), ImageIO.read(Cave.FOLDER.resolve("cave.png").toFile())))
        .isEmpty();
  }
}
