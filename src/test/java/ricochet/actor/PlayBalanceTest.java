package ricochet.actor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import ricochet.Game;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.geometry.Shape;

/** Does anything from any hook, and counts. */
class PlayBalanceTest {
  private static final class Run {
    final Game game = new Game();
    final Random random;
    final Level level = Level.of(opened -> act(3)).withMode(Rules::new);
    final IdentityHashMap<Object, Integer> playing = new IdentityHashMap<>();
    final List<String> faults = new ArrayList<>();
    int begun;
    int thrown;
    int caught;

    class Wild extends Pawn {
      Wild() {
        attach(new ColliderComponent(Shape.circle(5)).overlaps("default"));
        after(0.05, () -> during(this));
      }

      @Override
      public void beginPlay() {
        began(this);
      }

      @Override
      public void tick(float dt) {
        during(this);
      }

      @Override
      public void onOverlapEnd(Contact contact) {
        act(1);
      }

      @Override
      public void endPlay(EndReason reason) {
        ended(this);
      }
    }

    class Bot extends AiController {
      @Override
      public void beginPlay() {
        began(this);
      }

      @Override
      public void tick(float dt) {
        during(this);
      }

      @Override
      public void endPlay(EndReason reason) {
        ended(this);
      }
    }

    class Rules extends GameMode {
      @Override
      public void beginPlay() {
        began(this);
      }

      @Override
      public void pawnDied(PlayerState player, Pawn pawn) {
        during(this);
      }

      @Override
      public void endPlay(EndReason reason) {
        ended(this);
      }
    }

    Run(long seed) {
      random = new Random(seed);
      attempt(() -> game.open(level));
      for (int step = 0; step < 1500; step++) {
        attempt(() -> act(2));
        attempt(() -> game.step(1));
      }
      attempt(game::close);
    }

    void began(Object who) {
      begun++;
      expect(playing.put(who, begun) == null, who, "began twice");
      act(1);
    }

    void during(Object who) {
      expect(playing.containsKey(who), who, "ran outside its play");
      expect(!(who instanceof Actor actor) || actor.isAlive(), who, "ran while destroyed");
      act(1);
    }

    void ended(Object who) {
      expect(playing.remove(who) != null, who, "ended without beginning");
      act(1);
    }

    void expect(boolean holds, Object who, String fault) {
      if (!holds) {
        faults.add(who + " " + fault);
      }
    }

    void act(int times) {
      for (int i = 0; i < times; i++) {
        int choice = random.nextInt(200);
        List<Wild> all = game.world().all(Wild.class);
        Wild one = all.isEmpty() ? null : all.get(random.nextInt(all.size()));
        if (choice < 25 && all.size() < 8) {
          game.spawn(new Wild(), random.nextInt(30), 0);
        } else if (choice < 40 && one != null) {
          one.destroy();
        } else if (choice < 46 && one != null) {
          new Bot().possess(one);
        } else if (choice == 46) {
          game.level().mode().addBot(new Bot(), Wild::new);
        } else if (choice == 47) {
          game.level().retry();
        } else if (choice < 52) {
          game.setPaused(choice == 48);
        } else if (choice < 55) {
          thrown++;
          throw new ArithmeticException();
        }
      }
    }

    void attempt(Runnable call) {
      try {
        call.run();
      } catch (ArithmeticException e) {
        count(e);
      }
    }

    void count(Throwable error) {
      expect(error instanceof ArithmeticException, error, "was not thrown by the test");
      caught++;
      Arrays.stream(error.getSuppressed()).forEach(this::count);
    }
  }

  @Test
  void everyBeginHasOneEndAndNoExceptionIsLost() {
    for (long seed = 0; seed < 10; seed++) {
      Run run = new Run(seed);
      assertThat(run.faults).as("seed %d", seed).isEmpty();
      assertThat(run.playing).isEmpty();
      assertThat(run.begun).isGreaterThan(500);
      assertThat(run.caught).isEqualTo(run.thrown).isPositive();
    }
  }
}
