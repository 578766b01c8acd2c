package ricochet.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static ricochet.render.Easel.BLUE;
import static ricochet.render.Easel.GREEN;
import static ricochet.render.Easel.RED;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import processing.core.PImage;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.ecs.Entity;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.spatial.Transform;

/** Parallax, sorting by y, anchors and a drawable's own rotation. */
class PlacementTest {
  private final Easel easel = new Easel();

  private static ShapeComponent box(int color) {
    return new ShapeComponent(Shape.rect(20, 10)).fill(color);
  }

  private static SpriteComponent sprite() {
    PImage image = new PImage(20, 10, PImage.ARGB);
    Arrays.fill(image.pixels, RED);
    return new SpriteComponent(image).setPixelArt(true);
  }

  @Test
  void parallaxScrollsAtAShareOfTheCamerasMove() {
    easel.put(50, 50, box(RED).parallax(0.5, 0));
    assertThat(easel.draw().inked()).isEqualTo(Bounds.of(40, 45, 20, 10));
    easel.camera.teleport(90, 500);
    assertThat(easel.draw().inked()).isEqualTo(Bounds.of(20, 45, 20, 10));
    easel.camera.zoomTo(0.4);
    assertThat(easel.draw().inked()).isEqualTo(Bounds.of(38, 48, 8, 4));
  }

  @Test
  void tilesAreInTheirOwnPlaceWhenTheCameraIsAtTheParallaxOrigin() {
    easel.put(
        0,
        0,
        new TileLayer(10, "ground", new TileLegend().solid('#'), "##"),
        new TileDrawable().parallax(0.25).parallaxOrigin(0, 0));
    easel.camera.teleport(0, 0);
    assertThat(easel.draw().inked()).isEqualTo(Bounds.of(50, 50, 20, 10));
    easel.camera.teleport(160, 80);
    assertThat(easel.draw().inked()).isEqualTo(Bounds.of(10, 30, 20, 10));
  }

  @Test
  void screenSpaceIgnoresParallax() {
    easel.put(50, 50, box(RED).parallax(0.5).setScreenSpace(true));
    easel.camera.teleport(90, 90);
    assertThat(easel.draw().inked()).isEqualTo(Bounds.of(40, 45, 20, 10));
  }

  @Test
  void whatIsLowerIsInFrontWithinItsLayer() {
    ShapeComponent red = box(RED).setSortedByY(true);
    Entity walker = easel.put(50, 52, red);
    easel.put(50, 50, box(GREEN).setSortedByY(true));
    ShapeComponent floor = box(BLUE);
    easel.put(50, 53, floor);
    assertThat(easel.draw().at(50, 50)).isEqualTo(RED);
    walker.require(Transform.class).teleport(50, 48);
    assertThat(easel.draw().at(50, 50)).isEqualTo(GREEN);
    red.sortOffset(5);
    assertThat(easel.draw().at(50, 50)).isEqualTo(RED);
    floor.layer(1);
    assertThat(easel.draw().at(50, 50)).isEqualTo(BLUE);
  }

  @Test
  void aDrawableTurnsAboutItsOffset() {
    easel.put(30, 50, box(RED).offset(20, 0).rotation(Math.PI / 2));
    assertThat(easel.draw().inked()).isEqualTo(Bounds.of(45, 40, 10, 20));
  }

  @Test
  void aSpriteFlipsAndTurnsAboutItsAnchor() {
    SpriteComponent sprite = sprite().anchor(0, 1);
    easel.put(50, 50, sprite);
    assertThat(easel.draw().inked()).isEqualTo(Bounds.of(50, 40, 20, 10));
    sprite.setFlippedX(true);
    assertThat(easel.draw().inked()).isEqualTo(Bounds.of(30, 40, 20, 10));
    sprite.setFlippedX(false).rotation(Math.PI / 2);
    assertThat(easel.draw().inked()).isEqualTo(Bounds.of(50, 50, 10, 20));
  }

  @Test
  void aMirroredEntityMirrorsItsDrawablesTurn() {
    easel
        .put(50, 50, sprite().anchor(0, 1).rotation(Math.PI / 2))
        .require(Transform.class)
        .scaleTo(-1, 1);
    assertThat(easel.draw().inked()).isEqualTo(Bounds.of(40, 50, 10, 20));
  }

  @Test
  void numbersThatAreNotFiniteAreRefused() {
    assertThatThrownBy(() -> sprite().anchor(Double.NaN, 0)).hasMessageContaining("anchor");
    assertThatThrownBy(() -> sprite().parallax(Double.NaN)).hasMessageContaining("parallax");
    assertThatThrownBy(() -> sprite().rotation(Double.NaN)).hasMessageContaining("rotation");
    assertThatThrownBy(() -> sprite().sortOffset(Double.NaN)).hasMessageContaining("offset");
  }
}
