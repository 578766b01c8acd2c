package ricochet.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static ricochet.render.Easel.BLACK;
import static ricochet.render.Easel.BLUE;
import static ricochet.render.Easel.GREEN;
import static ricochet.render.Easel.RED;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.Game;
import ricochet.ecs.Entity;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.render.Easel;
import ricochet.render.ShapeComponent;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

class ParticlesTest {
  /** Red squares of 4 pixels that stand still for a second. */
  private static final Particles STILL =
      new Particles()
          .withShape(Shape.rect(1, 1))
          .withSize(4, 4)
          .withSpeed(0, 0)
          .withLife(1, 1)
          .withFadeOut(0)
          .withColors(RED);

  private Easel easel = new Easel();

  private void burst(Particles recipe, double x, double y, int count) {
    recipe.burst(() -> easel.world, x, y, count);
  }

  @Test
  void oneFliesIsDrawnBetweenStepsAndEnds() {
    burst(STILL.withSpeed(240, 240).withDirection(0, 0).withLife(0.2, 0.2), 10, 50, 1);
    assertThat(easel.step(5).draw().inked()).isEqualTo(Bounds.of(28, 48, 4, 4));
    assertThat(easel.draw(0.5).inked()).isEqualTo(Bounds.of(26, 48, 4, 4));
    assertThat(Particles.count(easel.world)).isEqualTo(1);
    assertThat(easel.step(9).draw().inked()).isNull();
    assertThat(Particles.count(easel.world)).isZero();
  }

  @Test
  void gravityAndDragHaveTheirUnits() {
    burst(STILL.withGravity(400).withDrift(20, 0), 10, 10, 1);
    assertThat(easel.step(30).draw().inked().center().y()).isCloseTo(60, within(2.5f));
    easel = new Easel();
    burst(STILL.withDrift(200, 0).withDrag(2), 10, 10, 1);
    assertThat(easel.step(30).draw().inked().center().x()).isCloseTo(73.2f, within(1.5f));
  }

  @Test
  void oneShrinksShiftsAndFadesOverItsLife() {
    burst(STILL.withSize(20, 20).withEndScale(0).withEndColor(BLUE).withFadeOut(1), 50, 50, 1);
    easel.step(30).draw();
    assertThat(easel.inked()).isEqualTo(Bounds.of(45, 45, 10, 10));
    assertThat(easel.at(50, 50) >> 16 & 255).isCloseTo(64, within(2));
    assertThat(easel.at(50, 50) & 255).isCloseTo(64, within(2));
  }

  @Test
  void aPauseAndAHitStopHoldThem() {
    burst(STILL.withDrift(60, 0), 10, 50, 1);
    easel.step(10).world.setPaused(true);
    assertThat(easel.step(100).draw(0.1).inked()).isEqualTo(Bounds.of(18, 48, 4, 4));

    Game game = new Game();
    STILL.withLife(0.01, 0.01).burst(game, 0, 0, 3);
    game.hitStop(0.1);
    game.step(6);
    assertThat(Particles.count(game.world())).isEqualTo(3);
  }

  @Test
  void theyLieOverTheirOwnLayerAndUnderTheNext() {
    burst(STILL.withLayer(2).withColors(BLUE), 70, 50, 1);
    burst(STILL.withArea(0, 1), 30, 50, 1);
    burst(STILL, 70, 50, 1);
    ShapeComponent wall = new ShapeComponent(Shape.rect(100, 100)).fill(GREEN);
    easel.put(50, 50, wall);
    assertThat(easel.draw().at(30, 50)).isEqualTo(RED);
    wall.layer(1);
    assertThat(easel.draw().at(30, 50)).isEqualTo(GREEN);
    assertThat(easel.at(70, 50)).isEqualTo(BLUE);
  }

  @Test
  void onlyThoseInScreenSpaceIgnoreTheCamera() {
    burst(STILL, 1000, 1000, 1);
    burst(STILL.withScreenSpace(true).withColors(BLUE), 10, 10, 1);
    easel.camera.teleport(1000, 1000).zoomTo(2);
    assertThat(easel.draw().count(RED)).isEqualTo(64);
    assertThat(easel.count(BLUE)).isEqualTo(16);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void dotsLookLikeCirclesEvenAtTheEdges(int density) {
    easel = new Easel(100, 100, density, Path.of("target"));
    Easel circles = new Easel(100, 100, density, Path.of("target"));
    Random random = new Random(density);
    for (int i = 0; i < 11 * 11; i++) {
      double x = i % 11 * 10 + random.nextDouble() - 0.5;
      double y = Math.floor(i / 11.0) * 10 + random.nextDouble() - 0.5;
      double size = 1 + 7 * random.nextDouble();
      burst(STILL.withStreak(0).withSize(size, size), x, y, 1);
      circles.put(x, y, new ShapeComponent(Shape.circle(size / 2)).fill(RED));
    }
    int[] ours = easel.draw().pixels();
    int[] theirs = circles.draw().pixels();
    int worst = 0;
    for (int i = 0; i < ours.length; i++) {
      worst = Math.max(worst, Math.abs((ours[i] >> 16 & 255) - (theirs[i] >> 16 & 255)));
    }
    assertThat(easel.count(RED)).isGreaterThan(500);
    assertThat(worst).isLessThan(64);
  }

  @Test
  void aStreakTrailsBehindButNotPastItsStart() {
    burst(STILL.withStreak(0.1).withDrift(300, 0), 10, 50, 1);
    assertThat(easel.step(2).draw().inked()).isEqualTo(Bounds.of(8, 48, 14, 4));
    assertThat(easel.step(10).draw().inked()).isEqualTo(Bounds.of(38, 48, 34, 4));
  }

  @Test
  void anImageKeepsItsProportionsAndIsTinted(@TempDir Path folder) throws IOException {
    BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, 2, 1, new int[] {-1, -1}, 0, 2);
    ImageIO.write(image, "png", folder.resolve("leaf.png").toFile());
    easel = new Easel(100, 100, 1, folder);
    burst(STILL.withImage("leaf.png").withSize(20, 20), 50, 50, 1);
    assertThat(easel.draw().inked()).isEqualTo(Bounds.of(40, 45, 20, 10));
    assertThat(easel.at(50, 50)).isEqualTo(RED);
  }

  @Test
  void aStreamKeepsItsRateAlongThePathUntilItsEntityEnds() {
    ParticleStream stream = STILL.stream(450);
    Entity comet = easel.put(10, 50, stream, new Velocity(1200, 0));
    easel.step(4).draw();
    assertThat(Particles.count(easel.world)).isEqualTo(30);
    for (int x = 12; x < 86; x++) {
      assertThat(easel.at(x, 50)).isNotEqualTo(BLACK);
    }
    stream.setEnabled(false);
    easel.step(4);
    stream.setEnabled(true);
    comet.destroy();
    easel.step(4);
    assertThat(Particles.count(easel.world)).isEqualTo(30);
  }

  @Test
  void aStreamTurnsAndMirrorsWithItsEntity() {
    Particles jet = STILL.withSpeed(60, 60).withDirection(0, 0);
    Transform nozzle = easel.put(50, 50, jet.stream(60).offset(10, 0)).require(Transform.class);
    nozzle.scaleTo(-1, 1).rotateTo(Math.PI / 2);
    assertThat(easel.step(20).draw().inked()).isEqualTo(Bounds.of(48, 18, 4, 23));
  }

  @Test
  void theyAreTheSameInEveryRun() {
    burst(new Particles(), 50, 50, 100);
    int[] first = easel.step(10).draw().pixels();
    easel = new Easel();
    burst(new Particles(), 50, 50, 100);
    assertThat(easel.step(10).draw().pixels()).isEqualTo(first);
    assertThat(easel.inked().width()).isGreaterThan(40);
  }

  @Test
  void theyLeaveTheGameAsItWas() {
    Game plain = new Game();
    Game showy = new Game();
    plain.world().create();
    showy.world().create().add(new Particles().stream(100));
    new Particles().burst(showy, 0, 0, 100);
    plain.step(10);
    showy.step(10);
    assertThat(showy.stateHash()).isEqualTo(plain.stateHash());
    assertThat(showy.rng().angle()).isEqualTo(plain.rng().angle());
  }

  @Test
  void aLevelHoldsNoMoreThanItsLimit() {
    easel.put(0, 0, STILL.stream(1e300));
    burst(STILL, 0, 0, Integer.MAX_VALUE);
    assertThat(Particles.count(easel.step(1).world)).isEqualTo(200_000);
  }

  @Test
  void mistakesNameTheirFix() {
    assertThatThrownBy(() -> STILL.withSpeed(5, 1)).hasMessageContaining("lower end first");
    assertThatThrownBy(() -> STILL.withLife(0, 1)).hasMessageContaining("more than 0");
    assertThatThrownBy(STILL::withColors).hasMessageContaining("at least one");
    assertThatThrownBy(() -> STILL.withFadeOut(255)).hasMessageContaining("from 0 to 1");
    assertThatThrownBy(() -> burst(STILL, Double.NaN, 0, 1)).hasMessageContaining("finite");
    assertThatThrownBy(() -> burst(STILL, 0, 0, -1)).hasMessageContaining("0 or more");
  }
}
