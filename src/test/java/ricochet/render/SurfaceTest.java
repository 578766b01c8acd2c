package ricochet.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static processing.core.PConstants.*;
import static ricochet.render.Easel.*;

import java.awt.Polygon;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import processing.awt.PGraphicsJava2D;
import processing.core.PGraphics;
import processing.core.PImage;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.spatial.Transform;

/** Compares what is written straight into the pixels with what Java2D draws for the same world. */
class SurfaceTest {
  private static final int SIDE = 160;
  private static final PImage ART = art();

  /** With the largest mean difference of a pixel, out of 255. */
  enum Kind {
    SPRITE(2.5),
    TINTED_FRAME(2.5),
    TURNED_SPRITE(3),
    LARGE_SPRITE(1.5),
    PIXEL_ART(2),
    RECTANGLE(1.5),
    POLYGON(3),
    CAPSULE(3),
    TEXT(1.5),
    AMONG_CUSTOM_DRAWING(2.5);

    final double tolerance;

    Kind(double tolerance) {
      this.tolerance = tolerance;
    }
  }

  static Stream<Arguments> views() {
    return Arrays.stream(Kind.values())
        .flatMap(
            kind ->
                Stream.of(
                    Arguments.of(kind, 1, 1, 1),
                    Arguments.of(kind, 2, 1, 1),
                    Arguments.of(kind, 1, 2.37, 0.6),
                    Arguments.of(kind, 2, 0.61, 0.6)));
  }

  @ParameterizedTest
  @MethodSource("views")
  void itLooksAsInJava2d(Kind kind, int density, double zoom, double opacity) {
    assertAlike(kind, scene(kind, density, zoom, opacity), g -> g.background(0xFF203040));
  }

  @ParameterizedTest
  @EnumSource(Kind.class)
  void itLooksAsInJava2dOnATransparentGround(Kind kind) {
    assertAlike(kind, scene(kind, 1, 1.5, 0.8), PGraphics::clear);
  }

  @ParameterizedTest
  @EnumSource(Kind.class)
  void aPictureIsTheSameWhateverIsCachedAndAClipOnlyCutsIt(Kind kind) {
    Easel easel = scene(kind, 1, 1.3, 1);
    int[] cold = easel.draw().pixels();
    int[] warm = easel.draw().draw().pixels();
    assertThat(differences(cold, warm, BLACK).getMax()).isZero();
    easel.g.background(BLACK);
    easel.g.clip(31, 42, 70, 53);
    easel.renderer.draw(easel.world, 1);
    for (int i = 0; i < warm.length; i++) {
      boolean inside = i % SIDE >= 31 && i % SIDE < 101 && i / SIDE >= 42 && i / SIDE < 95;
      warm[i] = inside ? warm[i] : BLACK;
    }
    assertThat(differences(easel.pixels(), warm, BLACK).getMax()).isLessThan(3);
  }

  @Test
  void spritesAndShapesMoveByFractionsOfAPixel() {
    PImage dot = new PImage(8, 8, ARGB);
    for (int i = 0; i < 16; i++) {
      dot.set(2 + i % 4, 2 + i / 4, WHITE);
    }
    for (Drawable<?> drawable :
        new Drawable<?>[] {
          new SpriteComponent(dot),
          new SpriteComponent(dot).size(24, 24).setFlippedX(true),
          new SpriteComponent(dot).size(16, 16).rotation(0.4),
          new ShapeComponent(Shape.rect(7, 5)),
          new ShapeComponent(Shape.capsule(6, 14)).stroke(255)
        }) {
      Easel easel = new Easel(40, 40, 1, Path.of("target"));
      Entity entity = easel.put(20, 20, drawable);
      for (double at = 20; at < 21.2; at += 0.03) {
        entity.require(Transform.class).teleport(at, 41 - at);
        int[] pixels = easel.draw().pixels();
        double light = 0;
        double x = 0;
        double y = 0;
        for (int i = 0; i < pixels.length; i++) {
          light += pixels[i] & 255;
          x += (pixels[i] & 255) * (i % 40 + 0.5);
          y += (pixels[i] & 255) * (Math.floorDiv(i, 40) + 0.5);
        }
        assertThat(x / light).as("%s", drawable).isCloseTo(at, within(0.08));
        assertThat(y / light).isCloseTo(41 - at, within(0.08));
      }
    }
  }

  @Test
  void aChangedImageIsDrawnChangedThoughTheSketchDrawsItFirst() {
    Easel easel = new Easel();
    PImage image = new PImage(200, 200, ARGB);
    easel.put(50, 50, new SpriteComponent(image).region(120, 120, 20, 20));
    for (int color : new int[] {RED, GREEN, BLUE}) {
      image.set(130, 130, color);
      easel.g.image(image, 0, 0);
      for (int frame = 0; frame < 3; frame++) {
        assertThat(easel.draw().at(50, 50)).isEqualTo(color);
      }
    }
    image.init(300, 150, ARGB, 1);
    image.set(130, 130, WHITE);
    assertThat(easel.draw().at(50, 50)).isEqualTo(WHITE);
  }

  @Test
  void anImageThatCustomDrawingChangesIsDrawnChangedInThatFrame() {
    Easel easel = new Easel();
    PImage image = new PImage(1, 1, ARGB);
    easel.put(0, 0, new CustomDrawable(g -> image.set(0, 0, RED)));
    easel.put(20, 20, new SpriteComponent(image).size(10, 10));
    easel.put(0, 0, new CustomDrawable(g -> image.set(0, 0, GREEN)));
    easel.put(40, 20, new SpriteComponent(image).size(10, 10));
    easel.draw().draw();
    assertThat(new int[] {easel.at(20, 20), easel.at(40, 20)}).containsExactly(RED, GREEN);
  }

  @Test
  void aDenseOffscreenCanvasIsDrawnWholeAndAgainWhenRedrawn() {
    Easel easel = new Easel(100, 100, 2, Path.of("target"));
    PGraphics canvas = new Easel(10, 10, 2, Path.of("target")).g;
    easel.put(50, 50, new SpriteComponent(canvas));
    assertThat(easel.draw().inked()).isNull();
    for (int color : new int[] {RED, GREEN}) {
      canvas.beginDraw();
      canvas.background(BLUE);
      canvas.noStroke();
      canvas.fill(color);
      canvas.rect(5, 5, 5, 5);
      canvas.endDraw();
      assertThat(easel.draw().draw().count(color)).isEqualTo(100);
      assertThat(easel.count(BLUE)).isEqualTo(300);
    }
  }

  @Test
  void thingsOfAnySizeCoverWhatTheyShould() {
    PImage green = new PImage(3, 3, ARGB);
    Arrays.fill(green.pixels, GREEN);
    for (double size : new double[] {300, 1e5, 1e8}) {
      for (double turn : new double[] {0, 0.7}) {
        for (Drawable<?> drawable :
            new Drawable<?>[] {
              new SpriteComponent(green).size(size, size),
              new ShapeComponent(Shape.rect(size, size)).fill(GREEN).stroke(RED)
            }) {
          Easel easel = new Easel();
          easel.put(50.3, 50.3, drawable.rotation(turn));
          assertThat(easel.draw().count(GREEN)).as("%s at %s", size, turn).isEqualTo(10_000);
        }
      }
    }
  }

  @Test
  void turnedSpritesThatAbutLeaveNoHoles() {
    PImage green = new PImage(16, 16, ARGB);
    Arrays.fill(green.pixels, GREEN);
    Easel easel = new Easel();
    for (int i = 0; i < 144; i++) {
      SpriteComponent sprite = new SpriteComponent(green).setPixelArt(i % 5 == 0);
      easel.put(i % 12 * 16 - 88, Math.floorDiv(i, 12) * 16 - 88, sprite);
    }
    easel.camera.teleport(0, 0);
    for (int turn = 1; turn < 64; turn++) {
      easel.camera.rotateTo(turn * Math.PI / 32);
      assertThat(easel.draw().count(GREEN)).as("turn %s", turn).isEqualTo(10_000);
    }
  }

  @Test
  void whatCustomDrawingClearsIsNoLongerTakenForOpaque() {
    PImage veil = new PImage(100, 100, ARGB);
    Arrays.fill(veil.pixels, 0x80FF0000);
    Easel easel = new Easel();
    easel.put(50, 50, new SpriteComponent(veil));
    easel.put(0, 0, new CustomDrawable(PGraphics::clear));
    easel.put(50, 50, new SpriteComponent(veil).size(20, 20));
    assertThat(easel.draw().at(50, 50)).isEqualTo(0x80FF0000);
  }

  private static void assertAlike(Kind kind, Easel easel, Consumer<PGraphics> ground) {
    ground.accept(easel.g);
    int blank = easel.at(0, 0);
    for (int frame = 0; frame < 3; frame++) {
      ground.accept(easel.g);
      easel.renderer.draw(easel.world, 1);
    }
    int[] ours = easel.pixels();
    ground.accept(easel.g);
    // Under a clip that is no rectangle, everything is left to Java2D.
    ((PGraphicsJava2D) easel.g)
        .g2.setClip(new Polygon(new int[] {-9, 999, -9}, new int[] {-9, -9, 999}, 3));
    easel.renderer.draw(easel.world, 1);
    int[] theirs = easel.pixels();
    IntSummaryStatistics differences = differences(ours, theirs, blank);
    long glaring = 0;
    for (int i = 0; i < ours.length; i++) {
      glaring += difference(ours[i], theirs[i]) > 48 ? 1 : 0;
    }
    assertThat(differences.getCount()).isGreaterThan(1000);
    assertThat(differences.getAverage()).isLessThan(kind.tolerance);
    assertThat(glaring).isLessThan(differences.getCount() / 200);
  }

  private static IntSummaryStatistics differences(int[] ours, int[] theirs, int blank) {
    IntSummaryStatistics differences = new IntSummaryStatistics();
    for (int i = 0; i < ours.length; i++) {
      if (ours[i] != blank || theirs[i] != blank) {
        differences.accept(difference(ours[i], theirs[i]));
      }
    }
    return differences;
  }

  /** Returns the largest difference in alpha, or in a channel as far as alpha lets it show. */
  private static int difference(int a, int b) {
    int most = Math.abs((a >>> 24) - (b >>> 24));
    for (int shift = 0; shift < 24; shift += 8) {
      int gap = (a >> shift & 255) * (a >>> 24) - (b >> shift & 255) * (b >>> 24);
      most = Math.max(most, Math.abs(gap) / 255);
    }
    return most;
  }

  private static Easel scene(Kind kind, int density, double zoom, double opacity) {
    Easel easel = new Easel(SIDE, SIDE, density, Path.of("target"));
    easel.camera.teleport(0.13, -0.29).zoomTo(zoom);
    Random random = new Random(density);
    double reach = SIDE / 2.0 / zoom;
    for (int i = 0; i < (kind == Kind.LARGE_SPRITE ? 3 : 40); i++) {
      easel.put(
          random.nextDouble(-reach, reach),
          random.nextDouble(-reach, reach),
          drawable(kind, random).opacity(opacity));
    }
    return easel;
  }

  private static Drawable<?> drawable(Kind kind, Random random) {
    int color = 0xFF000000 | random.nextInt();
    double width = random.nextDouble(6, 40);
    double height = random.nextDouble(6, 40);
    double turn = random.nextDouble(7);
    SpriteComponent sprite =
        new SpriteComponent(ART)
            .setFlippedX(random.nextBoolean())
            .setFlippedY(random.nextBoolean());
    ShapeComponent shape =
        new ShapeComponent()
            .fill(color, random.nextInt(4) * 85)
            .stroke(~color | 0xFF000000)
            .strokeWeight(random.nextInt(5) * 0.75);
    return switch (kind) {
      case SPRITE -> random.nextBoolean() ? sprite : sprite.size(width, height);
      case TINTED_FRAME -> sprite.sheet(12, 12).frame(random.nextInt(4)).tint(color);
      case TURNED_SPRITE -> sprite.size(width, height).rotation(turn);
      case LARGE_SPRITE -> sprite.size(500, 400).rotation(random.nextInt(2) * turn);
      case PIXEL_ART ->
          sprite.size(48, 48).setPixelArt(true).rotation(random.nextInt(6) * Math.PI / 4);
      case RECTANGLE -> shape.shape(Shape.rect(width, height));
      case POLYGON ->
          shape
              .shape(
                  random.nextBoolean()
                      ? Shape.polygon(-width, -9, 0, 5, 15, -height, 15, 15, -15, 15)
                      : Shape.polygon(0, 0, width, 0, 3, height / 4))
              .rotation(turn);
      case CAPSULE -> shape.shape(Shape.capsule(width, height)).rotation(turn);
      case TEXT ->
          new TextComponent(new String[] {"128", "AVAST, Wé!", "two\n\nlines"}[random.nextInt(3)])
              .size(new double[] {10, 12.5, 16, 23.5}[random.nextInt(4)])
              .fill(color)
              .align(
                  new int[] {LEFT, CENTER, RIGHT}[random.nextInt(3)],
                  new int[] {TOP, CENTER, BASELINE, BOTTOM}[random.nextInt(4)]);
      case AMONG_CUSTOM_DRAWING ->
          random.nextBoolean()
              ? drawable(Kind.values()[random.nextInt(3) * 2 + 4], random)
              : new CustomDrawable(g -> g.triangle(-20, 9, 20, 12, 0, -15));
    };
  }

  /** A ball with a soft edge and a few bands of colour, which touches its image's sides. */
  private static PImage art() {
    PImage image = new PImage(24, 24, ARGB);
    for (int y = 0; y < 24; y++) {
      for (int x = 0; x < 24; x++) {
        int alpha = (int) Math.max(0, Math.min(255, (14 - Math.hypot(x - 11, y - 12)) * 100));
        image.set(x, y, alpha << 24 | (x * 11) << 16 | (y / 6 * 80) << 8 | (x < 7 ? 255 : 40));
      }
    }
    return image;
  }
}
