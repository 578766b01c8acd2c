package ricochet.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static ricochet.render.Easel.*;

import com.google.common.primitives.Ints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import processing.core.PImage;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.geometry.Bounds;
import ricochet.spatial.Velocity;

class SpriteComponentTest {
  @TempDir Path folder;
  private final SpriteComponent sprite = new SpriteComponent("sheet.png");
  private Easel easel;

  /** Writes four squares of 4 pixels: red, green, and below them blue, white. */
  static void writeSheet(Path folder) throws IOException {
    BufferedImage sheet = new BufferedImage(8, 8, BufferedImage.TYPE_INT_ARGB);
    for (int i = 0; i < 64; i++) {
      sheet.setRGB(i % 8, i / 8, new int[] {RED, GREEN, BLUE, WHITE}[i / 32 * 2 + i % 8 / 4]);
    }
    ImageIO.write(
        sheet,
        "png",
        Files.createDirectories(folder.resolve("data")).resolve("sheet.png").toFile());
  }

  @BeforeEach
  void putItInTheMiddle() throws IOException {
    writeSheet(folder);
    easel = new Easel(100, 100, 1, folder);
    easel.put(50, 50, sprite);
  }

  @Test
  void itIsCentredAndFlipsInPlace() {
    assertThat(easel.draw().inked()).isEqualTo(Bounds.of(46, 46, 8, 8));
    assertThat(easel.at(46, 46)).isEqualTo(RED);
    sprite.setFlippedX(true);
    assertThat(easel.draw().at(46, 46)).isEqualTo(GREEN);
    sprite.setFlippedY(true);
    assertThat(easel.draw().at(46, 46)).isEqualTo(WHITE);
    assertThat(easel.inked()).isEqualTo(Bounds.of(46, 46, 8, 8));
  }

  @Test
  void aFrameOrRegionShowsNothingOfItsNeighbours() {
    sprite.sheet(4, 4).frame(2).size(40, 20);
    assertThat(easel.draw().count(BLUE)).isEqualTo(800);
    sprite.region(4, 0, 4, 8).frame(1);
    assertThat(easel.draw().count(WHITE)).isEqualTo(800);
  }

  @Test
  void pixelArtHasOnlyItsOwnColoursAtAnyZoom() {
    easel.camera.teleport(50.37, 49.81).zoomTo(5.3);
    assertThat(Arrays.stream(easel.draw().pixels()).distinct().count()).isGreaterThan(5);
    sprite.setPixelArt(true);
    assertThat(easel.draw().pixels()).containsOnly(BLACK, RED, GREEN, BLUE, WHITE);
  }

  @Test
  void underAFollowingCameraPixelArtNeitherWaversNorDriftsApart() {
    easel = new Easel(300, 30, 1, folder);
    Entity hero = easel.put(0, 0, pixelArt(0), new Velocity(50, 0));
    easel.put(30, 0, pixelArt(1).offset(0, 2));
    easel.put(40.5, 0, pixelArt(2).offset(0, 2));
    easel.camera.teleport(0, 0).zoomTo(3).follow(hero, 0.2);
    List<Integer> heroes = new ArrayList<>();
    Set<Integer> gaps = new TreeSet<>();
    for (int i = 0; i < 80; i++) {
      int[] pixels = easel.step(1).draw().pixels();
      heroes.add(Ints.indexOf(pixels, RED) % 300);
      gaps.add(Ints.indexOf(pixels, BLUE) % 300 - Ints.indexOf(pixels, GREEN) % 300);
    }
    assertThat(heroes).isSorted();
    assertThat(gaps).containsExactly(32);
  }

  private static SpriteComponent pixelArt(int frame) {
    return new SpriteComponent("sheet.png").sheet(4, 4).frame(frame).setPixelArt(true);
  }

  @Test
  void tintAndOpacityTouchOnlyTheirOwnSprite() {
    sprite.tint(255, 255, 0).opacity(0.4);
    easel.put(20, 20, new SpriteComponent("sheet.png"));
    assertThat(easel.draw().at(52, 52)).isEqualTo(0xFF666600);
    assertThat(easel.at(22, 22)).isEqualTo(WHITE);
  }

  @Test
  void changesToTheSketchsOwnImageShow() {
    PImage image = new PImage(2, 2);
    sprite.image(image).region(1, 1, 1, 1).size(10, 10);
    easel.draw();
    image.set(1, 1, GREEN);
    assertThat(easel.draw().count(GREEN)).isEqualTo(100);
  }

  @Test
  void aGreyFileKeepsItsGreys() throws IOException {
    BufferedImage grey = new BufferedImage(2, 2, BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster().setSample(1, 1, 0, 100);
    ImageIO.write(grey, "png", folder.resolve("grey.png").toFile());
    sprite.file("grey.png");
    assertThat(easel.draw().at(50, 50)).isEqualTo(0xFF646464);
  }

  @Test
  void anAnimationGivesEachFrameTheSameStepsWheneverItStarts() {
    sprite.sheet(4, 4).animation("run", 10, 3, 1, 2);
    for (int wait : new int[] {0, 7, 100_003}) {
      easel.step(wait);
      sprite.frame(0);
      for (int step = 0; step < 600; step++) {
        assertThat(sprite.play("run").frame()).isEqualTo(new int[] {3, 1, 2}[step / 6 % 3]);
        easel.step(1);
      }
    }
    assertThat(easel.draw().at(50, 50)).isEqualTo(GREEN);
  }

  @Test
  void anAnimationWaitsForTheSpawnStopsInAPauseAndHoldsItsEnd() {
    SpriteComponent blast = new SpriteComponent().animation("blast", 30, 0, 1).playOnce("blast");
    easel.step(50).put(0, 0, blast);
    easel.world.setPaused(true);
    easel.step(50);
    assertThat(blast.frame()).isZero();
    easel.world.setPaused(false);
    easel.step(3);
    assertThat(blast.isFinished()).isFalse();
    easel.step(1);
    assertThat(blast.isFinished()).isTrue();
    assertThat(blast.frame()).isEqualTo(1);
    assertThat(blast.playOnce("blast").frame()).isZero();
  }

  @Test
  void aCopyKeepsItsAnimationsAndAddsItsOwn() {
    SpriteComponent copy = Component.copyOf(sprite.animation("run", 10, 3));
    assertThat(copy.animation("jump", 1, 2).play("run").frame()).isEqualTo(3);
    assertThatThrownBy(() -> sprite.play("jump")).hasMessageContaining("Did you mean \"run\"?");
  }

  @Test
  void mistakesAreNamed() throws IOException {
    sprite.frame(1);
    assertThatThrownBy(easel::draw).hasMessageContaining("sheet(...)");
    sprite.sheet(4, 4).frame(4);
    assertThatThrownBy(easel::draw).hasMessageContaining("no frame 4 in \"sheet.png\"");
    sprite.region(4, 4, 5, 4);
    assertThatThrownBy(easel::draw).hasMessageContaining("lies outside");
    sprite.file("shet.png");
    assertThatThrownBy(easel::draw)
        .hasMessageContainingAll("\"sheet.png\"?", folder.resolve("data/shet.png").toString());
    Files.writeString(folder.resolve("shet.png"), "no image");
    assertThatThrownBy(easel::draw).hasMessageContaining("Cannot read the image");
    assertThatThrownBy(() -> sprite.image(null)).hasMessageContaining("loadImage");
    assertThatThrownBy(() -> sprite.animation("idle", 5)).hasMessageContaining("needs frames");
  }
}
