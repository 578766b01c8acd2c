package ricochet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.core.PImage;
import processing.core.PShape;
import ricochet.actor.Actor;
import ricochet.ecs.internal.Warnings;
import ricochet.internal.loop.StrayDrawing;
import ricochet.testing.TestGame;

class SketchMistakesTest {
  private final PrintStream realErrors = System.err;
  private final ByteArrayOutputStream errors = new ByteArrayOutputStream();

  @BeforeEach
  void captureErrors() {
    System.setErr(new PrintStream(errors, true, UTF_8));
  }

  @AfterEach
  void releaseErrors() {
    System.setErr(realErrors);
  }

  static Stream<Consumer<PApplet>> drawings() {
    return Stream.of(
        s -> s.circle(9, 9, 9),
        s -> s.rect(9, 9, 9, 9),
        s -> s.rect(9, 9, 9, 9, 2),
        s -> s.line(0, 0, 9, 9),
        s -> s.point(9, 9),
        s -> s.triangle(0, 0, 9, 0, 0, 9),
        s -> s.bezier(0, 0, 9, 0, 0, 9, 9, 9),
        s -> s.curve(0, 0, 9, 0, 0, 9, 9, 9),
        s -> s.arc(9, 9, 9, 9, 0, 1),
        s -> s.text("score", 9, 9),
        s -> s.text("score", 9, 9, 90, 90),
        s -> s.image(s.createImage(2, 2, PApplet.RGB), 0, 0),
        s -> {
          s.push();
          s.translate(9, 9);
          s.square(0, 0, 9);
          s.pop();
        });
  }

  /** Runs three frames with a system that does this in each step, and returns standard error. */
  private String errorsOf(Sketch sketch, Consumer<PApplet> inStep) {
    sketch.game.world().addSystem(dt -> inStep.accept(sketch));
    for (int i = 0; i < 3; i++) {
      sketch.game.frame(1 / 60.0);
    }
    return errors.toString(UTF_8);
  }

  @ParameterizedTest
  @MethodSource("drawings")
  void drawingInAStepEarnsOneWarningAndNothingElse(Consumer<PApplet> drawing) {
    Sketch sketch = Sketch.unhosted();
    assertThat(errorsOf(sketch, drawing).lines().filter(line -> !line.startsWith("at ")))
        .singleElement()
        .asString()
        .contains("drew during a step", "paint(PGraphics g)");
    assertThat(sketch.recorder).isNull();
  }

  @Test
  void paintingStylingMeasuringAndClearingEarnNoWarning() {
    Sketch sketch = Sketch.unhosted();
    sketch.game.spawn(
        new Actor() {
          @Override
          public void paint(PGraphics g) {
            sketch.circle(9, 9, 9);
          }
        });
    Consumer<PApplet> harmless =
        s -> {
          s.colorMode(PApplet.HSB);
          s.fill(s.color(9, 9, 9));
          s.textSize(20);
          s.strokeWeight(s.textWidth("score"));
          s.background(0);
        };
    assertThat(errorsOf(sketch, harmless)).isEmpty();
    assertThat(sketch.litPixels()).isPositive();
  }

  @Test
  void noDrawingCallFailsForBeingWatched() throws ReflectiveOperationException {
    int compared = 0;
    List<Method> broken = new ArrayList<>();
    for (Method call : PApplet.class.getDeclaredMethods()) {
      boolean draws =
          Arrays.stream(PGraphics.class.getMethods())
              .anyMatch(
                  m ->
                      m.getName().equals(call.getName())
                          && m.getDeclaringClass() != Object.class
                          && Arrays.equals(m.getParameterTypes(), call.getParameterTypes()));
      // A vertex comes after beginShape, which has ended the watch.
      if (draws
          && call.getReturnType() == void.class
          && !call.getName().matches("save|dispose|print.*|.*[vV]ertex")
          && works(call, false)) {
        if (!works(call, true)) {
          broken.add(call);
        }
        compared++;
      }
    }
    assertThat(broken).isEmpty();
    assertThat(compared).isGreaterThan(100);
  }

  private static boolean works(Method call, boolean watched) throws IllegalAccessException {
    Sketch sketch = Sketch.unhosted();
    Map<Class<?>, Object> values =
        Map.of(
            int.class,
            2,
            float.class,
            2f,
            boolean.class,
            true,
            char.class,
            'a',
            String.class,
            "a",
            PImage.class,
            new PImage(sketch.width, sketch.height),
            PShape.class,
            new PShape());
    if (watched) {
      new StrayDrawing(sketch, new Warnings()).watch();
    }
    try {
      call.invoke(sketch, Arrays.stream(call.getParameterTypes()).map(values::get).toArray());
      return true;
    } catch (InvocationTargetException | IllegalArgumentException refused) {
      return false;
    }
  }

  @Test
  void aSketchKeepsItsOwnRecorder() {
    Sketch sketch = Sketch.unhosted();
    PGraphics own = Sketch.unhosted().g;
    sketch.recorder = own;
    sketch.game.step(1);
    assertThat(sketch.recorder).isSameAs(own);
  }

  private static Sketch makingAGameInFrame(int frame) {
    return new Sketch() {
      @Override
      public void draw() {
        if (frameCount == frame) {
          game = new Game(this);
        }
        game.frame();
      }
    };
  }

  @Test
  void aGameMadeInTheFirstDrawIsRefused() {
    assertThatThrownBy(() -> TestGame.start(makingAGameInFrame(1)).step(3))
        .hasMessageContainingAll("every frame", "setup()");
  }

  @Test
  void aGameMadeInALaterDrawPlays() {
    Sketch sketch = makingAGameInFrame(2);
    TestGame.start(sketch).step(3);
    assertThat(sketch.game.stepCount()).isEqualTo(2);
  }

  @Test
  void usingTheWorldInAConstructorSaysWhereToMoveTheCall() {
    class Rock extends Actor {
      Rock() {
        rng();
      }
    }
    assertThatThrownBy(Rock::new).hasMessageContainingAll("Rock", "constructor", "beginPlay()");
  }
}
