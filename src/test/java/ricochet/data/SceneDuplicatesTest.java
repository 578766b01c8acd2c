package ricochet.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.Game;
import ricochet.actor.Actor;
import ricochet.actor.ChildOf;
import ricochet.actor.EndReason;
import ricochet.actor.Level;
import ricochet.actor.RunningLevel;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.render.ShapeComponent;
import ricochet.render.TextComponent;
import ricochet.spatial.Transform;

/** Loading a saved scene gives what was saved: nothing dies on the way, and no value changes. */
class SceneDuplicatesTest {
  class Field extends Actor {
    @Override
    public void beginPlay() {
      begins.accept(this);
    }
  }

  /** It splits and scores however it ends, as a first attempt would. */
  class Rock extends Actor {
    double drift = 1;
    final ShapeComponent look = attach(new ShapeComponent(Shape.circle(4)).rotation(1));

    @Override
    public void beginPlay() {
      playing.add(this);
    }

    @Override
    public void endPlay(EndReason reason) {
      playing.remove(this);
      reasons.add(reason);
      state().addScore(100);
      state().loseLife();
      spawn(new Rock());
    }
  }

  class Loot extends Component {
    @Override
    public void onDetach() {
      RunningLevel.of(entity().world()).spawn(new Rock());
    }
  }

  class Spark extends Actor {
    @Override
    public void endPlay(EndReason reason) {
      reasons.add(reason);
    }
  }

  @TempDir Path folder;
  private final List<Rock> playing = new ArrayList<>();
  private final List<EndReason> reasons = new ArrayList<>();
  private final SceneTypes types =
      new SceneTypes()
          .add("Field", Field::new)
          .add("Rock", Rock::new)
          .add("Loot", Loot::new)
          .skip(Spark.class);
  private final Game saved = new Game();
  private Consumer<Field> begins;

  private Game reloaded() {
    String file = folder.resolve("scene.json").toString();
    saved.saveScene(file, types);
    playing.clear();
    Game loaded = new Game();
    loaded.open(Level.of(level -> loaded.loadScene(file, types)));
    loaded.step(2);
    return loaded;
  }

  @Test
  void aDuplicateDoesNotDie() {
    begins =
        field -> {
          Rock rock = field.spawn(new Rock());
          rock.attach(new Loot());
          field.spawn(new Spark()).attach(new ChildOf(rock));
        };
    saved.spawn(new Field());
    Game loaded = reloaded();

    assertThat(loaded.world().all(Rock.class)).hasSize(1).isEqualTo(playing);
    assertThat(reasons).containsExactly(EndReason.LEVEL_CLOSED, EndReason.LEVEL_CLOSED);
    assertThat(loaded.state()).hasToString("PLAYING [player 0 (score 0, lives 3)]");
  }

  @Test
  void aSavedActorDoesNotGoWithTheDuplicateOfItsParent() {
    begins = field -> field.attach(new ChildOf(field.spawn(new Rock())));
    saved.spawn(new Field());
    Game loaded = reloaded();

    assertThat(loaded.world().all(Field.class).get(0).entity().require(ChildOf.class).parent())
        .isSameAs(playing.get(0).entity());
  }

  @Test
  void aHudThatTheSaveLeftOutIsNoDuplicate() {
    begins =
        field ->
            field
                .world()
                .create("hud")
                .add(new Transform())
                .add(new TextComponent(() -> "hi").setScreenSpace(true));
    saved.spawn(new Field());
    assertThat(reloaded().world().find("hud").require(TextComponent.class).text()).isEqualTo("hi");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Bob ", " red", "\ttab\n", "\u00A0", "a\u200B", "e\u0301 ", "7"})
  void noNameChanges(String name) {
    saved
        .world()
        .create(name)
        .addTag(name)
        .addTag("red")
        .add(new Transform())
        .add(new ColliderComponent(Shape.circle(1), name).blocks(name).ignores("red"));
    Entity before = saved.world().find(name);
    Entity after = reloaded().world().find(name);

    assertThat(after.tags()).isEqualTo(before.tags());
    assertThat(after.require(ColliderComponent.class).channel())
        .isEqualTo(before.require(ColliderComponent.class).channel());
    assertThat(after.require(ColliderComponent.class).responses())
        .isEqualTo(before.require(ColliderComponent.class).responses());
  }

  @Test
  void minusZeroAndASettingThatWentBackToItsDefaultAreKept() {
    Rock rock = saved.spawn(new Rock());
    rock.drift = -0.0;
    rock.look.rotation(0);
    Rock loaded = reloaded().world().all(Rock.class).get(0);

    assertThat(1 / loaded.drift).isEqualTo(Double.NEGATIVE_INFINITY);
    assertThat(loaded.look.rotation()).isZero();
  }
}
