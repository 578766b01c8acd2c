package ricochet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Filter;
import ricochet.data.SceneTypes;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.testing.TestGame;

class FigureTest {
  static class Bird extends Figure {
    Bird() {
      super(Shape.circle(10), 0xFFFFDD00);
    }
  }

  static class Pipe extends Figure {
    Pipe() {
      super(Shape.rect(20, 100));
    }
  }

  private final TestGame test = TestGame.start();
  private final Bird bird = test.spawn(new Bird(), 100, 100);

  @Test
  void itIsDrawnAndFliesIntoAnotherFigure() {
    Pipe pipe = test.spawn(new Pipe(), 150, 100);
    test.game().onOverlap(Bird.class, Pipe.class, (b, p, contact) -> test.state().addScore(1));
    assertThat(bird.isTouching(Pipe.class)).isFalse();
    bird.velocity().set(60, 0);
    test.step(40);
    assertThat(bird.touching(Pipe.class)).containsExactly(pipe);
    assertThat(pipe.isTouching(Bird.class)).isTrue();
    assertThat(bird.isTouching(Bird.class)).isFalse();
    assertThat(test.state().score()).isEqualTo(1);
    assertThat(test.screenshot().getRGB(140, 100)).isEqualTo(0xFFFFDD00);
  }

  @Test
  void touchingListsEachOnceAndMayBeDestroyedFrom() {
    Pipe first = test.spawn(new Pipe(), 105, 100);
    first.attach(new ColliderComponent(Shape.circle(9)));
    Pipe second = test.spawn(new Pipe(), 95, 100);
    assertThat(bird.touching(Pipe.class)).containsExactly(first, second);
    bird.touching(Pipe.class).forEach(Pipe::destroy);
    assertThat(bird.isTouching(Pipe.class)).isFalse();
    assertThat(first.isTouching(Bird.class)).isFalse();
  }

  @Test
  void itCanBeToldOtherwise() {
    test.spawn(new Pipe(), 100, 100);
    bird.collider().channel("ghost").ignores("default");
    assertThat(bird.isTouching(Pipe.class)).isFalse();
  }

  @Test
  void aPictureFillsTheShapesBox(@TempDir Path folder) throws IOException {
    BufferedImage dot = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    dot.setRGB(0, 0, 0xFF0000);
    ImageIO.write(dot, "png", folder.resolve("dot.png").toFile());
    test.spawn(
        new Figure(Shape.rectFromCorner(0, 0, 40, 20), folder.resolve("dot.png").toString()),
        200,
        200);
    BufferedImage screen = test.step().screenshot();
    assertThat(screen.getRGB(202, 202)).isEqualTo(screen.getRGB(237, 217)).isEqualTo(0xFFFF0000);
    assertThat(screen.getRGB(197, 197)).isEqualTo(screen.getRGB(243, 223)).isNotEqualTo(0xFFFF0000);
  }

  @Test
  void itSurvivesASceneAndAChannelsFile(@TempDir Path folder) throws IOException {
    Path channels = Files.writeString(folder.resolve("channels.yaml"), "channels:\n  rock:\n");
    test.game().loadChannels(channels.toString());
    SceneTypes types = new SceneTypes().add("Bird", Bird::new).add("Pipe", Pipe::new);
    test.spawn(new Pipe(), 100, 100);
    bird.velocity().set(3, 4);
    String scene = folder.resolve("scene.json").toString();
    test.game().saveScene(scene, types);
    test.game().restart();
    test.game().loadScene(scene, types);
    assertThat(test.only(Bird.class).velocity().vector()).isEqualTo(Vec2.of(3, 4));
    assertThat(test.only(Bird.class).isTouching(Pipe.class)).isTrue();
  }

  @Test
  void whatTakesAnEntityTakesAnActor() {
    Pipe pipe = test.spawn(new Pipe(), 105, 100);
    assertThat(test.game().camera().follow(pipe).position()).isEqualTo(pipe.position());
    assertThat(test.collisions().overlaps(bird)).containsExactly(pipe.collider());
    assertThat(test.collisions().overlaps(bird, Filter.any().ignore(pipe, bird.entity())))
        .isEmpty();
    assertThat(test.collisions().distance(bird, pipe).distance()).isZero();
    assertThat(test.collisions().explain(bird, pipe.entity()))
        .isEqualTo(test.collisions().explain(bird.entity(), pipe.entity()));
    assertThat(bird.collider().ignore(pipe).ignored()).containsExactly(pipe.entity());
    assertThat(bird.collider().stopIgnoring(pipe).ignored()).isEmpty();
  }

  @Test
  void releasedCallsAreNotAmbiguous() {
    test.spawn(new Pipe(), 105, 100);
    assertThat(test.collisions().overlaps(bird.entity(), Filter.any().ignore())).hasSize(1);
    assertThat(bird.collider().stopIgnoring(null).ignored()).isEmpty();
    assertThatThrownBy(() -> test.game().camera().follow(null)).hasMessageContaining("target");
    assertThatThrownBy(() -> test.collisions().explain(null, null)).hasMessageContaining("first");
  }
}
