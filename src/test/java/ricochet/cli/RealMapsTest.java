package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.BasicStroke;
import java.awt.Point;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import ricochet.Game;
import ricochet.data.BadFileException;
import ricochet.data.SceneTypes;
import ricochet.geometry.Vec2;
import ricochet.maps.MapObject;
import ricochet.render.TileDrawable;

/** Holds a folder of maps to the counts and pictures that Tiled gave, in its expected.json. */
@EnabledIfSystemProperty(named = "maps", matches = ".+")
class RealMapsTest {
  private final Path folder = Path.of(System.getProperty("maps"));

  @TestFactory
  Stream<DynamicTest> eachMapAgreesWithTiled() throws IOException {
    JsonNode expected = new ObjectMapper().readTree(folder.resolve("expected.json").toFile());
    assertThat(expected).isNotEmpty();
    return expected.properties().stream()
        .map(e -> DynamicTest.dynamicTest(e.getKey(), () -> check(e.getKey(), e.getValue())));
  }

  private void check(String name, JsonNode expected) throws IOException {
    Path file = folder.resolve(name);
    String orientation = expected.get("orientation").asText();
    if (!orientation.equals("orthogonal")) {
      assertThatThrownBy(() -> new MapCheck(file))
          .isInstanceOf(BadFileException.class)
          .hasMessageContaining("map is \"" + orientation);
      return;
    }
    List<String> lines = new ArrayList<>();
    for (JsonNode layer : expected.get("tileLayers")) {
      lines.add("layer %s: %s tiles".formatted(layer.get("name"), layer.get("nonEmpty")));
    }
    lines.add("objects: " + expected.get("objects"));
    MapCheck map = new MapCheck(file);
    assertThat(map.lines()).as(name).isEqualTo(lines);
    JsonNode ref = expected.get("ref");
    BufferedImage layers = map.picture(/* withObjects= */ false);
    assertThat(Pictures.differences(layers, read(ref.get("file")))).as(name).isEmpty();
    if (ref.has("withObjects")) {
      BufferedImage all = map.picture(/* withObjects= */ true);
      Predicate<Point> outlined = editorMarks(file, ref.get("origin"));
      // Where an object is turned or scaled, a pixel's middle can fall on the border of two.
      int rounding = Pictures.differences(all, layers).size() / 200;
      assertThat(
              Pictures.differences(all, read(ref.get("withObjects"))).stream()
                  .filter(outlined.negate()))
          .as("misplaced pixels of tile objects in " + name)
          .hasSizeLessThanOrEqualTo(rounding);
    }
  }

  private BufferedImage read(JsonNode name) throws IOException {
    return ImageIO.read(folder.resolve(name.asText()).toFile());
  }

  /** Finds where Tiled draws the objects that are not tiles: outlines, fills, pins and text. */
  private static Predicate<Point> editorMarks(Path file, JsonNode origin) {
    Area marks = new Area();
    for (MapObject object :
        new Game().loadMap(file.toAbsolutePath().toString(), new SceneTypes()).objects()) {
      if (object.entity().get(TileDrawable.class) == null) {
        List<Vec2> points = object.points();
        Path2D outline = new Path2D.Double();
        outline.moveTo(points.get(0).x(), points.get(0).y());
        points.forEach(point -> outline.lineTo(point.x(), point.y()));
        if (points.size() == 1) {
          marks.add(
              new Area(
                  new Rectangle2D.Float(points.get(0).x() - 13, points.get(0).y() - 33, 26, 46)));
        } else {
          outline.closePath();
          marks.add(new Area(outline));
        }
        // Round, to take in the dot on a first point.
        BasicStroke pen = new BasicStroke(12, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
        marks.add(new Area(pen.createStrokedShape(outline)));
      }
    }
    return pixel ->
        marks.contains(pixel.x + origin.get(0).asInt(), pixel.y + origin.get(1).asInt());
  }
}
