package ricochet.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.eventbus.Subscribe;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import ricochet.ecs.Entity;
import ricochet.ecs.EntitySystem;
import ricochet.ecs.World;
import ricochet.ecs.WorldFixture;
import ricochet.ecs.internal.EcsAccess;

@SuppressWarnings({"UnusedMethod", "UnusedVariable"}) // The bus calls listeners by reflection.
class EventsTest extends WorldFixture {
  record Ping() {}

  record Pong() {}

  final class Listener {
    private final String name;

    Listener(String name) {
      this.name = name;
    }

    @Subscribe
    public void text(CharSequence text) {
      log.add(name);
    }

    @Subscribe
    public void fail(Throwable failure) throws Throwable {
      throw failure;
    }
  }

  static final class Twice {
    @Subscribe
    public void any(Object event) {}

    @Subscribe
    public void text(String event) {}
  }

  static final class Siblings {
    @Subscribe
    public void text(CharSequence event) {}

    @Subscribe
    public void ordered(Comparable<?> event) {}
  }

  @Test
  void eventsArriveFirstInFirstOutAndAHandlersPostsWaitTheirTurn() {
    world.once(String.class, text -> world.post("third"));
    world.on(String.class, log::add);
    world.post("first");
    world.post("second");
    assertThat(log).isEmpty();
    step();
    assertThat(log).containsExactly("first", "second", "third");
  }

  @Test
  void lambdasAndListenersRunAsTheySubscribedWhateverTheirType() {
    for (int i = 0; i < 60; i++) {
      String name = Integer.toString(i);
      switch (i % 3) {
        case 0 -> world.listen(new Listener(name));
        case 1 -> world.on(Object.class, event -> log.add(name));
        default -> world.on(String.class, event -> log.add(name));
      }
    }
    deliver("event");
    assertThat(log).isEqualTo(IntStream.range(0, 60).mapToObj(Integer::toString).toList());
  }

  @Test
  void aSubscriberCancelledOrAddedDuringAnEventDoesNotGetIt() {
    List<Subscription> later = new ArrayList<>();
    world.once(
        String.class,
        event -> {
          later.forEach(Subscription::cancel);
          world.on(String.class, log::add);
        });
    later.add(world.listen(new Listener("listener")));
    later.add(world.on(String.class, event -> log.add("lambda")));
    deliver("first");
    later.forEach(Subscription::cancel);
    deliver("second");
    assertThat(log).containsExactly("second");
    assertThat(later).noneMatch(Subscription::isActive);
  }

  @Test
  void anObjectWithTwoMethodsForOneEventOrWithNoneIsRefused() {
    assertThatThrownBy(() -> world.listen(new Twice()))
        .hasMessageContaining("Twice.any and text would both get a String");
    assertThatThrownBy(() -> world.listen(new Ping())).hasMessageContaining("no @Subscribe");
    world.listen(new Siblings());
    assertThatThrownBy(() -> deliver("both")).hasMessageContaining("would both get a String");
  }

  @Test
  void anEventForOneEntityGoesToItsHandlersAndThenToEveryone() {
    Entity door = world.create();
    world.on(String.class, event -> log.add("everyone"));
    Subscription routed = world.on(door, String.class, event -> log.add("door"));
    world.on(world.create(), String.class, event -> log.add("other"));
    world.post(door, "knock");
    step();
    assertThat(log).containsExactly("door", "everyone");
    door.destroy();
    step();
    assertThat(routed.isActive()).isFalse();
    assertThat(world.on(door, String.class, log::add).isActive()).isFalse();
  }

  @Test
  void anInboxGivesEachEventOnce() {
    EntitySystem system = world.addSystem(dt -> {});
    Inbox<String> inbox = system.inbox(String.class);
    deliver("a");
    deliver("b");
    assertThat(inbox.read()).containsExactly("a", "b");
    system.setEnabled(false);
    deliver("c");
    assertThat(inbox.read()).isEmpty();
  }

  @Test
  void anExceptionReachesTheCallerWithItsOwnTypeAfterTheOtherHandlersRan() {
    world.listen(new Listener("heard"));
    world.on(Throwable.class, failure -> log.add(failure.getMessage()));
    for (Throwable failure :
        List.of(new AssertionError("a"), new IOException("b"), new IllegalStateException("c"))) {
      assertThatThrownBy(() -> deliver(failure)).isSameAs(failure);
    }
    deliver("again");
    assertThat(log).containsExactly("a", "b", "c", "heard");
  }

  @Test
  void laterExceptionsOfAStepAreAttachedToTheFirstAndTheStepFinishes() {
    Entity doomed = world.create();
    doomed.destroy();
    world.after(
        0,
        () -> {
          throw new ArithmeticException("timer");
        });
    assertThatThrownBy(
            () ->
                stepWith(
                    () -> {
                      throw new IllegalStateException("system");
                    }))
        .hasMessage("system")
        .hasSuppressedException(new ArithmeticException("timer"));
    assertThat(EcsAccess.GET.isReadable(doomed)).isFalse();
  }

  @Test
  void anEndlessCascadeIsStoppedAndItsTypesNamed() {
    world.on(Ping.class, ping -> world.post(new Pong()));
    world.on(Pong.class, pong -> world.post(new Ping()));
    assertThatThrownBy(() -> deliver(new Ping())).hasMessageContainingAll("100000", "Ping, Pong");
    world.on(String.class, log::add);
    deliver("calm");
    assertThat(log).containsExactly("calm");
  }

  @Test
  void aCascadeThatFansOutIsStoppedBeforeItFillsTheHeap() {
    world.on(
        Ping.class,
        ping -> {
          log.add("ping");
          IntStream.range(0, 10_000).forEach(i -> world.post(ping));
        });
    assertThatThrownBy(() -> deliver(new Ping())).hasMessageContaining("Ping");
    assertThat(log).hasSize(11);
  }

  @Test
  void manyEventsWithOneReplyEachAreNoCascade() {
    world.on(Ping.class, ping -> world.post("reply"));
    world.on(String.class, log::add);
    IntStream.range(0, 200_000).forEach(i -> world.post(new Ping()));
    step();
    assertThat(log).hasSize(200_000);
  }

  @Test
  void aHundredWorldsLeaveNoHandlerOrTimerBehind() {
    for (int i = 0; i < 100; i++) {
      World level = EcsAccess.GET.newWorld(engine);
      level.on(String.class, log::add);
      level.after(0.5, () -> log.add("old timer"));
      EcsAccess.GET.close(level);
    }
    world.on(String.class, log::add);
    deliver("press");
    step(60);
    assertThat(log).containsExactly("press");
    assertThat(engine.events.everyone().size()).isOne();
  }

  private void deliver(Object event) {
    world.post(event);
    step();
  }
}
