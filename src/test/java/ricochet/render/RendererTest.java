package ricochet.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static ricochet.render.Easel.*;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PImage;
import processing.core.PStyle;
import ricochet.ecs.Entity;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

class RendererTest {
  private final Easel easel = new Easel();

  private static void scramble(PGraphics g) {
    g.fill(0, 0);
    g.stroke(200, 10, 10);
    g.tint(0, 255, 0);
    g.colorMode(PConstants.HSB, 1);
    g.rectMode(PConstants.RADIUS);
    g.ellipseMode(PConstants.CORNER);
    g.imageMode(PConstants.CENTER);
    g.blendMode(PConstants.MULTIPLY);
    g.strokeWeight(9);
    g.strokeJoin(PConstants.ROUND);
    g.textAlign(PConstants.RIGHT, PConstants.TOP);
    g.translate(7, 9);
    g.rotate(1);
  }

  private void putOneOfEach() {
    PImage image = new PImage(8, 8);
    Arrays.fill(image.pixels, RED);
    easel.put(20, 20, new ShapeComponent(Shape.rect(20, 10)).stroke(BLUE).strokeWeight(4));
    easel.put(50, 20, new ShapeComponent(Shape.circle(8)), new SpriteComponent(image));
    easel.put(50, 50, new TextComponent("Ag\nb").size(20));
    easel.put(20, 80, new CustomDrawable(g -> g.rect(0, 0, 9, 9)));
  }

  @Test
  void theSketchsStyleAndMatrixDoNotChangeThePicture() {
    putOneOfEach();
    int[] plain = easel.draw().pixels();
    easel.g.background(0);
    scramble(easel.g);
    easel.g.textSize(40);
    easel.g.textLeading(3);
    easel.renderer.draw(easel.world, 1);
    assertThat(easel.pixels()).isEqualTo(plain);
  }

  @Test
  void oneCustomDrawableCannotDisturbTheNext() {
    putOneOfEach();
    int[] plain = easel.draw().pixels();
    easel.put(
        0,
        0,
        new CustomDrawable(
                g -> {
                  g.pushMatrix();
                  g.clip(0, 0, 1, 1);
                  scramble(g);
                })
            .layer(-1)
            .opacity(0.5));
    for (int i = 0; i < 40; i++) {
      assertThat(easel.draw().pixels()).isEqualTo(plain);
    }
  }

  @Test
  void styleAndMatrixAreLeftAsFoundEvenWhenDrawingThrowsBetweenPushAndPop() {
    putOneOfEach();
    easel.put(
        0,
        0,
        new CustomDrawable(
            g -> {
              g.push();
              g.push();
              g.scale(3);
              throw new ArithmeticException("mine");
            }));
    easel.g.strokeWeight(2);
    easel.g.push();
    scramble(easel.g);
    PStyle style = easel.g.getStyle();
    float[] matrix = easel.g.getMatrix().get(null);
    assertThatThrownBy(() -> easel.renderer.draw(easel.world, 1)).hasMessage("mine");
    assertThat(easel.g.getStyle()).usingRecursiveComparison().isEqualTo(style);
    assertThat(easel.g.getMatrix().get(null)).isEqualTo(matrix);
    easel.g.pop();
    assertThat(easel.g.strokeWeight).isEqualTo(2);
    assertThat(easel.g.getMatrix().get(null)).containsExactly(1, 0, 0, 0, 1, 0);
  }

  @Test
  void theColourThatTextTakesAfterNoFillIsLeftAsFound() {
    easel.put(0, 0, new CustomDrawable(g -> g.fill(0xFF0000FF)));
    easel.g.fill(0xFFFF0000);
    easel.g.noFill();
    easel.renderer.draw(easel.world, 1);
    assertThat(easel.g.fillColor).isEqualTo(0xFFFF0000);
    assertThat(easel.g.fill).isFalse();
  }

  @Test
  void theSketchsOwnTextLooksTheSameAfterwards() {
    Easel untouched = new Easel();
    easel.put(-500, 50, new CustomDrawable(g -> g.textSize(50)));
    for (Easel each : List.of(easel.draw(), untouched)) {
      each.g.background(0);
      each.g.text("Score", 10, 20);
    }
    assertThat(easel.pixels()).isEqualTo(untouched.pixels());
  }

  @Test
  void customDrawingHappensInTheEntitysCoordinatesAndFades() {
    easel
        .put(
            50,
            50,
            new CustomDrawable(
                    g -> {
                      g.noStroke();
                      g.rect(0, 0, 10, 5);
                    })
                .opacity(0.5))
        .require(Transform.class)
        .scaleTo(2)
        .rotateTo(Math.PI);
    assertThat(easel.draw().inked()).isEqualTo(Bounds.of(30, 40, 20, 10));
    assertThat(easel.at(40, 45)).isEqualTo(0xFF808080);
  }

  @Test
  void thingsAreDrawnWhereTheCameraSaysAndScreenSpaceIgnoresIt() {
    easel.put(310, 195, new ShapeComponent(Shape.circle(1.5)).fill(RED));
    easel.put(10, 10, new ShapeComponent(Shape.rect(4, 4)).fill(GREEN).setScreenSpace(true));
    easel.camera.teleport(300, 200).zoomTo(2).rotateTo(0.7);
    Vec2 expected = easel.camera.toScreen(Vec2.of(310, 195));
    assertThat(easel.draw().at((int) expected.x(), (int) expected.y())).isEqualTo(RED);
    assertThat(easel.count(GREEN)).isEqualTo(16);
    assertThat(easel.at(10, 10)).isEqualTo(GREEN);
  }

  @Test
  void movementIsInterpolatedAndAFollowedTargetStandsStill() {
    Entity mover = easel.put(20, 50, new ShapeComponent(Shape.rect(10, 10)), new Velocity(1200, 0));
    assertThat(easel.step(1).draw(0.25).inked()).isEqualTo(Bounds.of(20, 45, 10, 10));
    easel.camera.follow(mover);
    assertThat(easel.step(2).draw(0.3).inked()).isEqualTo(Bounds.of(45, 45, 10, 10));
  }

  @Test
  void anEntityWithNoTransformIsDrawnAtTheOrigin() {
    easel.put(90, 90, new ShapeComponent().noFill());
    easel.world.create().add(new ShapeComponent(Shape.rectFromCorner(5, 6, 7, 8)));
    assertThat(easel.draw().inked()).isEqualTo(Bounds.of(5, 6, 7, 8));
  }

  @Test
  void aNoteIsOneSmallLineAtTheTop() {
    easel.renderer.showNote("Frozen");
    assertThat(easel.draw().inked().center().distanceTo(Vec2.of(50, 10))).isLessThan(2);
    easel.renderer.showNote(null);
    assertThat(easel.draw().inked()).isNull();
  }

  @Test
  void theBannerWrapsStaysOnScreenAndShowsEvenIfADrawableThrows() {
    Easel wide = new Easel(300, 200, 1, Path.of("target"));
    wide.renderer.showMessage("Short.");
    float oneLine = wide.draw().inked().height();
    wide.renderer.showMessage("Many words that cannot all fit on one line of this small screen.");
    assertThat(wide.draw().inked().height()).isGreaterThan(oneLine);
    wide.renderer.showMessage(null);
    assertThat(wide.draw().inked()).isNull();
    wide.renderer.showMessage("x".repeat(100_000));
    wide.put(0, 0, new CustomDrawable(g -> g.image(null, 0, 0)));
    assertThatThrownBy(wide::draw).isInstanceOf(NullPointerException.class);
    assertThat(wide.inked().height()).isBetween(180f, 199f);
  }
}
