package ricochet.data.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.actor.Level;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Response;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.render.Drawable;
import ricochet.render.ShapeComponent;
import ricochet.render.TextComponent;
import ricochet.spatial.Velocity;

class SceneActorsTest extends SceneHarness {
  private final List<String> log = new ArrayList<>();

  static class Armour extends Component {
    int points;
  }

  class Knight extends Actor {
    final ShapeComponent look = attach(new ShapeComponent());
    final TextComponent label = attach(new TextComponent(() -> "sir"));
    Velocity velocity;
    Guard squire;

    Knight() {
      addTag("fresh");
    }

    @Override
    public void beginPlay() {
      log.add(world().entityCount() + " entities, armour " + entity().has(Armour.class));
      velocity = attach(new Velocity(60, 0));
      squire = level().spawn(new Guard());
      every(1, () -> log.add("timer"));
    }

    @Override
    public void paint(PGraphics g) {}
  }

  @BeforeEach
  void register() {
    types.add("Knight", Knight::new).add("Armour", Armour::new);
  }

  @Test
  void nothingIsDoubledAndChangesSurviveAndFieldsKeepWorking() {
    Guard guard = before.level().spawn(new Guard(), 1, 2);
    guard.health = 1;
    guard.body.blocks("wall").offset(3, 4);
    guard.sight.shape(Shape.circle(99)).setEnabled(false);

    Guard loaded = roundTrip().get(0).require(Guard.class);
    assertThat(loaded.entity().all(ColliderComponent.class))
        .containsExactly(loaded.body, loaded.sight);
    assertThat(loaded.health).isEqualTo(1);
    assertThat(loaded.body.responses()).isEqualTo(Map.of("wall", Response.BLOCK));
    assertThat(loaded.sight.shape()).isEqualTo(Shape.circle(99));
    assertThat(loaded.sight.isEnabled()).isFalse();
  }

  @Test
  void whatBeginPlaySpawnedIsNotDoubledAndItsTimersRun() {
    Knight knight = new Knight();
    knight.attach(new Armour());
    before.level().spawn(knight).squire.health = 7;
    knight.label.layer(4);
    log.clear();

    List<Entity> loaded = roundTrip();
    Knight again = loaded.get(0).require(Knight.class);
    assertThat(after.world().entityCount()).isEqualTo(2);
    assertThat(again.squire.entity()).isSameAs(loaded.get(1));
    assertThat(again.squire.health).isEqualTo(7);
    assertThat(again.label.text() + again.label.layer()).isEqualTo("sir4");
    assertThat(again.entity().all(Drawable.class)).as("with the painter").hasSize(3);
    after.step(60);
    assertThat(log).containsExactly("2 entities, armour true", "timer");
  }

  @Test
  void whatWasRemovedStaysRemovedAndWhatWasReplacedStaysReplaced() {
    Knight knight = before.level().spawn(new Knight());
    knight.detach(knight.look.fill(10));
    knight.removeTag("fresh");
    knight.entity().set(new Velocity(0, 5));
    knight.squire.destroy();

    Knight again = roundTrip().get(0).require(Knight.class);
    assertThat(again.entity().has(ShapeComponent.class)).isFalse();
    assertThat(again.attach(again.look).fill()).isEqualTo(0xFF0A0A0A);
    assertThat(again.entity().tags()).isEmpty();
    assertThat(again.entity().require(Velocity.class).y()).isEqualTo(5);
    assertThat(again.squire.isAlive()).isFalse();
    assertThat(after.world().entityCount()).isEqualTo(1);
  }

  @Test
  void aSaveLoadsInsideALevelsBuilderToo() {
    before.level().spawn(new Knight()).velocity.set(1, 2);
    String saved = save(before);
    after.open(Level.of(level -> SceneFile.load(file, level.world(), types)));
    assertThat(save(after)).isEqualTo(saved);
  }

  @Test
  void aHandWrittenActorBeginsWithTheFilesValuesOnceAllArePlaced() {
    List<Entity> loaded =
        load(
            """
            {'entities': [
              {'actor': 'Knight', 'tags': ['boss'], 'components': {'Armour': {}, 'Shape': {'layer': 2}},
               'afterBeginPlay': {'Velocity': {'y': 9}}},
              {'actor': 'Guard', 'fields': {'health': 5, 'target': 'gate'}},
              {'name': 'gate'}
            ]}""");
    Knight knight = loaded.get(0).require(Knight.class);
    assertThat(log).containsExactly("3 entities, armour true");
    assertThat(knight.entity().tags()).containsExactly("fresh", "boss");
    assertThat(knight.look.layer()).isEqualTo(2);
    assertThat(knight.velocity.vector()).isEqualTo(Vec2.of(60, 9));
    assertThat(knight.squire.isAlive()).isTrue();
    assertThat(loaded.get(1).require(Guard.class).health).isEqualTo(15);
    assertThat(loaded.get(1).require(Guard.class).target).isSameAs(loaded.get(2));
  }

  @Test
  void aFilesTilesSpawnActorsOnce() {
    load(
        """
        {'entities': [{'actor': 'Guard', 'resume': true}, {'components': {'TileLayer': {'tiles': {
          'size': 10, 'legend': {'g': {'spawn': 'Guard'}}, 'rows': ['.g']}}}}]}""");
    assertThat(after.world().all(Guard.class))
        .extracting(Actor::position)
        .containsExactly(Vec2.ZERO, Vec2.of(15, 5));
  }

  @Test
  void anActorsOwnTilesKeepTheirChangesAndTheirSpawnActions() {
    class Cave extends Actor {
      final TileLayer tiles =
          attach(
              new TileLayer(
                  10,
                  new TileLegend().solid('#').spawn('g', at -> level().spawn(new Guard(), at)),
                  "#g#"));
    }
    types.add("Cave", Cave::new);
    before.level().spawn(new Cave()).tiles.setSymbol(0, 0, ' ');

    Cave cave = roundTrip().get(0).require(Cave.class);
    assertThat(cave.tiles.lines()).containsExactly("  #");
    assertThat(after.world().all(Guard.class)).hasSize(1);
    cave.tiles.setSymbol(0, 0, 'g');
    assertThat(after.world().all(Guard.class)).hasSize(2);
  }

  @Test
  void aLoadedGamePlaysOnExactlyAsTheSavedOne() {
    Knight knight = before.level().spawn(new Knight(), 0.1, 0.2);
    knight.velocity.drag(0.3).spin(0.7);
    before.step(17);
    roundTrip();
    before.step(100);
    after.step(100);
    assertThat(save(after)).isEqualTo(save(before));
  }
}
