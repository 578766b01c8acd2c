package ricochet.bench;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import ricochet.Game;
import ricochet.data.SceneTypes;

/** What it costs to load a Tiled map of 1,000 by 1,000 random, solid tiles from CSV. */
record MapLoading(double millis, double bytesPerTile) {
  private static final int TILES = 1000 * 1000;

  /** Times one load, as a game has only one: with none of the reader's code yet compiled. */
  static MapLoading measure() throws IOException {
    String file = write().toAbsolutePath().toString();
    Game game = new Game();
    long before = Footprint.liveHeap();
    long start = System.nanoTime();
    game.loadMap(file, new SceneTypes());
    game.step(1);
    double millis = (System.nanoTime() - start) / 1e6;
    double bytes = (double) (Footprint.liveHeap() - before);
    game.close();
    return new MapLoading(millis, bytes / TILES);
  }

  private static Path write() throws IOException {
    Path folder = Files.createDirectories(Counts.FOLDER);
    BufferedImage sheet = new BufferedImage(512, 512, BufferedImage.TYPE_INT_RGB);
    ImageIO.write(sheet, "png", folder.resolve("sheet.png").toFile());
    String ids =
        new Random(1)
            .ints(TILES, 0, 1025)
            .mapToObj(String::valueOf)
            .collect(Collectors.joining(","));
    return Files.writeString(
        folder.resolve("large.tmx"),
        """
        <map orientation="orthogonal" width="1000" height="1000" tilewidth="16" tileheight="16">
         <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>
         <layer name="ground" width="1000" height="1000">
          <properties><property name="solid" type="bool" value="true"/></properties>
          <data encoding="csv">%s</data>
         </layer>
        </map>
        """
            .formatted(ids));
  }
}
