package ricochet.actor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import ricochet.Game;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Hit;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;

class TickOrderTest {
  private final Game game = new Game();
  private final List<String> log = new ArrayList<>();

  class Part extends TickingComponent {
    final String name;

    Part(String name) {
      this.name = name;
    }

    @Override
    public void tick(float dt) {
      log.add(name);
    }

    @Override
    protected boolean allowsSeveral() {
      return true;
    }
  }

  static class Still extends Actor {}

  private Probe spawn(String name) {
    return game.spawn(new Probe(name, log));
  }

  private List<String> step() {
    log.clear();
    game.step(1);
    return log;
  }

  @Test
  void aStepRunsItsPartsInTheStatedOrder() {
    game.open(
        Level.of(level -> {})
            .withMode(
                () ->
                    new GameMode() {
                      @Override
                      public void tick(float dt) {
                        log.add("mode");
                      }
                    }));
    game.world().addSystem(dt -> log.add("late system")).setAfterCollision(true);
    game.on(Hit.class, hit -> log.add("hit"));
    game.after(0, () -> log.add("timer"));
    game.world().addSystem(dt -> log.add("system"));
    spawn("a").attach(new ColliderComponent(Shape.circle(5)).blocks("default"));
    game.spawn(new Still()).attach(new ColliderComponent(Shape.circle(5)));
    spawn("doomed").destroy();
    game.level()
        .mode()
        .addPlayer(
            new PlayerController() {
              @Override
              public void tick(float dt) {
                log.add("controller");
              }
            });

    assertThat(step())
        .containsExactly(
            "controller",
            "a tick",
            "system",
            "timer",
            "hit",
            "late system",
            "mode",
            "doomed end DESTROYED");
  }

  @Test
  void componentsTickAfterTheirActorEvenWhenAttachedLater() {
    Probe a = spawn("a");
    Entity plain = game.world().create();
    Still still = game.spawn(new Still());
    spawn("b").attach(new Part("b1"));
    still.attach(new Part("still"));
    plain.add(new Part("plain"));
    a.attach(new Part("a1"));
    a.attach(new Part("a2"));

    assertThat(step()).containsExactly("a tick", "a1", "a2", "plain", "still", "b tick", "b1");
  }

  @Test
  void whatJoinsDuringAStepFirstTicksInTheNext() {
    Probe a = spawn("a");
    a.each =
        () -> {
          a.each = () -> {};
          spawn("b");
          a.attach(new Part("a1"));
        };

    assertThat(step()).containsExactly("a tick", "b begin");
    assertThat(step()).containsExactly("a tick", "a1", "b tick");
  }

  @Test
  void aComponentThatMovesToAnotherEntityTicksOnceThere() {
    Probe a = spawn("a");
    Probe b = spawn("b");
    Part part = b.attach(new Part("part"));
    step();
    b.detach(part);
    a.attach(part);

    assertThat(step()).containsExactly("a tick", "part", "b tick");
  }

  @Test
  void anInactiveEntityDoesNotTickAndKeepsItsPlace() {
    Probe a = spawn("a");
    a.attach(new Part("a1"));
    spawn("b");

    a.entity().setActive(false);
    assertThat(step()).containsExactly("b tick");
    a.entity().setActive(true);
    assertThat(step()).containsExactly("a tick", "a1", "b tick");
  }

  @Test
  void aPauseStopsAllButWhatOptedIn() {
    spawn("a").attach(new Part("a1"));
    game.world().create().add(new Part("plain"));
    Probe menu = spawn("menu");
    menu.attach(new Part("menu1"));
    menu.tickWhenPaused(true);

    game.setPaused(true);

    assertThat(step()).containsExactly("menu tick", "menu1");
    assertThat(game.state().time()).isZero();
  }

  @Test
  void underRandomChangesEachStepTicksExactlyTheLivingInIdOrder() {
    Random random = new Random(7);
    List<Probe> living = new ArrayList<>();
    for (int round = 0; round < 2000; round++) {
      Probe one = living.isEmpty() ? null : living.get(random.nextInt(living.size()));
      int choice = one == null ? 0 : random.nextInt(6);
      if (choice < 2 && living.size() < 40) {
        living.add(spawn("p" + round));
      } else if (choice < 3) {
        one.destroy();
        living.remove(one);
      } else if (choice == 3) {
        one.attach(new Part("c" + round));
      } else if (choice == 4) {
        one.entity().remove(Part.class);
      } else {
        one.entity().setActive(!one.entity().isActive());
      }

      List<String> expected = new ArrayList<>();
      for (Probe probe : living) {
        if (probe.entity().isActive()) {
          expected.add(probe.name + " tick");
          probe.entity().all(Part.class).forEach(part -> expected.add(part.name));
        }
      }
      assertThat(step().stream().filter(line -> !line.contains(" end ")).toList())
          .isEqualTo(expected);
    }
  }
}
