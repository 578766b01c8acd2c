package ricochet.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.common.base.Throwables;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import ricochet.ecs.Entities;
import ricochet.ecs.Query;
import ricochet.spatial.Transform;

class AnyThreadTest {
  private static final String REFUSAL = "Wrap the call in game.later(";

  private final ExecutorService stranger = Executors.newSingleThreadExecutor();
  private final Specimens specimens = new Specimens();

  @AfterEach
  void endTheThread() {
    stranger.shutdownNow();
  }

  @Test
  void everyPublicMethodIsRefusedOrChangesNothingButTheFewThatAreSafe() {
    Set<String> changing = new TreeSet<>();
    Set<String> untried = new TreeSet<>();
    long before = fingerprint();
    for (Object object : specimens.objects) {
      for (Method method : methodsOf(object)) {
        String name = method.getDeclaringClass().getSimpleName() + "." + method.getName();
        boolean reached = false;
        for (boolean variant : List.of(false, true)) {
          reached |= call(object, method, variant);
          long after = fingerprint();
          if (after != before) {
            changing.add(name);
          }
          before = after;
        }
        if (!reached) {
          untried.add(name);
        }
      }
    }
    assertThat(changing)
        .containsExactly(
            "Game.later",
            "Game.setDebugKeys",
            "Input.bind",
            "Input.bindByPosition",
            "Input.hasPad",
            "Input.setDeadZone",
            // Unguarded, since a source may belong to no game.
            "RandomSource.angle",
            "RandomSource.below",
            "RandomSource.chance",
            "RandomSource.pick",
            "RandomSource.range",
            "Velocity.add",
            "Velocity.drag",
            "Velocity.limit",
            "Velocity.set",
            "Velocity.spin");
    assertThat(untried)
        .as("methods that no specimen suits")
        .containsExactly(
            "RunningLevel.mode", "TileLayer.loadIds", "TileLayer.shape", "World.service");
  }

  /** A loop marks its set only while it runs, which the test above cannot see. */
  @Test
  void aLoopOrASearchIsRefused() {
    Entities entities = specimens.game.world().entities(Query.of(Transform.class));
    List<Runnable> calls =
        List.of(
            entities::first,
            entities::toList,
            () -> assertThat(entities.iterator()).isNotNull(),
            () -> entities.forEach(entity -> {}),
            () -> entities.each(Transform.class, (entity, a) -> {}),
            () -> entities.each(Transform.class, Transform.class, (entity, a, b) -> {}),
            () -> specimens.game.world().find("name"),
            () -> specimens.game.world().find(1));
    for (Runnable call : calls) {
      assertThatThrownBy(CompletableFuture.runAsync(call, stranger)::join)
          .hasMessageContaining(REFUSAL);
    }
  }

  /** Returns false if the method threw anything but the refusal, as for an unsuitable argument. */
  private boolean call(Object object, Method method, boolean variant) {
    Object[] arguments =
        Arrays.stream(method.getParameterTypes())
            .map(type -> specimens.argument(type, variant))
            .toArray();
    method.setAccessible(true);
    Callable<Object> call = () -> method.invoke(object, arguments);
    Throwable thrown = catchThrowable(() -> stranger.submit(call).get());
    return thrown == null || Throwables.getRootCause(thrown).toString().contains(REFUSAL);
  }

  private long fingerprint() {
    return new Reachable(specimens.objects).fingerprint();
  }

  /** Leaves out a component's two hooks, which are public only so that they can be overridden. */
  private static List<Method> methodsOf(Object object) {
    return Arrays.stream(object.getClass().getMethods())
        .filter(method -> method.getDeclaringClass().getName().startsWith("ricochet."))
        .filter(method -> !Modifier.isStatic(method.getModifiers()))
        .filter(method -> !method.getName().matches("onAttach|onDetach"))
        .sorted(Comparator.comparing(Method::toString))
        .toList();
  }
}
