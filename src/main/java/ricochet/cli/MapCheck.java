package ricochet.cli;

import com.google.common.base.CharMatcher;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import processing.awt.PGraphicsJava2D;
import processing.core.PApplet;
import ricochet.Game;
import ricochet.data.SceneTypes;
import ricochet.data.internal.tiled.MapFiles;
import ricochet.data.internal.tiled.MapReader;
import ricochet.data.internal.tiled.TiledMap;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;
import ricochet.maps.LevelMap;
import ricochet.maps.MapObject;
import ricochet.maps.MapOptions;
import ricochet.maps.internal.MapAccess;
import ricochet.render.Drawable;

/** Counts and draws a Tiled map, by loading it into a game that has no types of its own. */
final class MapCheck {
  private static final long MOST_PIXELS = 1 << 26;

  private final TiledMap map;

  MapCheck(Path file) {
    map = MapReader.read(file, new MapFiles(path -> path.toAbsolutePath().toString(), path -> {}));
  }

  List<String> lines() {
    Game game = new Game();
    LevelMap built = MapAccess.GET.build(map, game.world(), new SceneTypes(), new MapOptions());
    game.close();
    List<String> lines = new ArrayList<>();
    for (TiledMap.Layer layer : map.layers()) {
      if (layer.content() instanceof TiledMap.Tiles tiles) {
        lines.add(
            "layer \"%s\": %s tiles"
                .formatted(
                    CharMatcher.javaIsoControl().replaceFrom(layer.path(), ' '),
                    Arrays.stream(tiles.ids()).filter(id -> id != 0).count()));
      }
    }
    lines.add("objects: " + built.objects().size());
    return lines;
  }

  /** Draws the visible layers at zoom 1, with no parallax, on a transparent ground. */
  BufferedImage picture(boolean withObjects) {
    Rectangle area = area();
    PApplet sketch = new PApplet();
    sketch.sketchPath();
    sketch.width = area.width;
    sketch.height = area.height;
    PGraphicsJava2D graphics = new PGraphicsJava2D();
    graphics.setParent(sketch);
    graphics.setPrimary(false);
    graphics.setSize(area.width, area.height);
    sketch.g = graphics;
    graphics.beginDraw();
    Game game = new Game(sketch);
    LevelMap built = MapAccess.GET.build(map, game.world(), new SceneTypes(), new MapOptions());
    MapAccess.GET.place(built, game.world());
    game.world().all(Drawable.class).forEach(drawable -> drawable.parallax(1));
    for (MapObject object : withObjects ? List.<MapObject>of() : built.objects()) {
      object.entity().setActive(false);
    }
    game.camera().setLimits(null).teleport(area.getCenterX(), area.getCenterY());
    game.frame(0);
    game.close();
    return (BufferedImage) graphics.image;
  }

  /** Returns what Tiled's own picture covers: the grid at every layer's offset. */
  private Rectangle area() {
    Bounds grid = map.bounds();
    Rectangle2D all = new Rectangle2D.Double(grid.left(), grid.top(), grid.width(), grid.height());
    for (TiledMap.Layer layer : map.layers()) {
      Vec2 at = layer.style().offset();
      all.add(
          new Rectangle2D.Double(
              grid.left() + at.exactX(), grid.top() + at.exactY(), grid.width(), grid.height()));
    }
    long most = Math.min(MOST_PIXELS, Runtime.getRuntime().maxMemory() / 10);
    if (all.getWidth() * all.getHeight() > most) {
      throw map.at()
          .fault(
              "Its picture of %.0f by %.0f is over the limit of %s pixels. Leave out --screenshot."
                  .formatted(all.getWidth(), all.getHeight(), most));
    }
    return all.getBounds();
  }
}
