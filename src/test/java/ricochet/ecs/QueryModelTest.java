package ricochet.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.ecs.Samples.Armour;
import ricochet.ecs.Samples.Badge;
import ricochet.ecs.Samples.Frozen;
import ricochet.ecs.Samples.Health;
import ricochet.ecs.Samples.Watching;

/** Random changes, from inside loops and hooks too, against a model made of plain lists. */
class QueryModelTest extends WorldFixture {
  /** What an entity should be. */
  private static final class Model {
    final Entity entity = new Entity();
    final List<Component> parts = new ArrayList<>();
    final Set<String> tags = new HashSet<>();
    boolean active = true;
    boolean alive = true;

    boolean has(Class<?> type) {
      return parts.stream().anyMatch(type::isInstance);
    }
  }

  /** A query, the same in plain Java, and its members, each with the time at which it joined. */
  private record View(Query query, Predicate<Model> test, Map<Entity, Long> joined) {
    View(Query query, Predicate<Model> test) {
      this(query, test, new LinkedHashMap<>());
    }
  }

  private final class Meddler extends Component {
    @Override
    public void onAttach() {
      assertThat(announced.add(this)).isTrue();
      meddle();
    }

    @Override
    public void onDetach() {
      assertThat(announced.remove(this)).isTrue();
      meddle();
    }
  }

  private final List<View> views =
      Lists.newArrayList(
          new View(Query.of(), m -> true),
          new View(Query.of(Health.class), m -> m.has(Health.class)),
          new View(
              Query.of(Health.class, Badge.class).without(Frozen.class),
              m -> m.has(Health.class) && m.has(Badge.class) && !m.has(Frozen.class)),
          new View(
              Query.of().anyOf(Armour.class, Meddler.class),
              m -> m.has(Armour.class) || m.has(Meddler.class)),
          new View(
              Query.of().withTags("red").withoutTags("blue"), m -> m.tags.equals(Set.of("red"))),
          new View(Query.of().without(Badge.class), m -> !m.has(Badge.class)));
  private final List<Model> models = new ArrayList<>();
  private final Set<Meddler> announced = new HashSet<>();
  private Random random;
  private long clock;
  private int depth;
  private boolean growing;

  static IntStream seeds() {
    return IntStream.range(0, 24);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void queriesLoopsAndHooksFollowTheModel(int seed) {
    random = new Random(seed * 7919L);
    checkQueries(); // opens them, so that each sees its members join
    IdentityHashMap<View, Set<Entity>> told = new IdentityHashMap<>();
    // A change of which no system is told takes a shorter way, so some seeds have none.
    for (View view : views.subList(0, List.of(views.size(), 0, 0, 1).get(seed % 4))) {
      Set<Entity> heard = new HashSet<>();
      told.put(view, heard);
      world.addSystem(
          new Watching(
              view.query(),
              entity -> {
                assertThat(heard.add(entity)).isTrue();
                meddle();
              },
              entity -> {
                assertThat(heard.remove(entity)).isTrue();
                meddle();
              }));
    }
    for (int round = 0; round < 80; round++) {
      if (round == 30) {
        openLateView();
      }
      growing = round % 20 < 14;
      for (int i = 0; i < 8; i++) {
        change();
      }
      stepWith(this::loop);
      models.removeIf(model -> !model.alive);
      checkQueries();
      told.forEach((view, heard) -> assertThat(heard).isEqualTo(view.joined().keySet()));
      assertThat(announced)
          .isEqualTo(
              Set.copyOf(
                  models.stream()
                      .flatMap(m -> m.parts.stream())
                      .filter(Meddler.class::isInstance)
                      .toList()));
    }
  }

  private void openLateView() {
    View late = new View(Query.of(Frozen.class), m -> m.has(Frozen.class));
    models.stream()
        .filter(model -> model.alive && model.active && late.test().test(model))
        .sorted(Comparator.comparing(model -> model.entity.id()))
        .forEach(model -> late.joined().put(model.entity, clock++));
    views.add(late);
    checkQueries();
  }

  private void meddle() {
    if (depth < 3 && random.nextInt(8) == 0) {
      depth++;
      checkQueries();
      change();
      depth--;
    }
  }

  private void checkQueries() {
    for (View view : views) {
      assertThat(world.entities(view.query()).toList())
          .isEqualTo(List.copyOf(view.joined().keySet()));
    }
  }

  private void loop() {
    View view = pick(views);
    Map<Entity, Long> atStart = new LinkedHashMap<>(view.joined());
    Iterator<Entity> order = atStart.keySet().iterator();
    Supplier<Entity> due =
        () -> {
          while (order.hasNext()) {
            Entity next = order.next();
            if (atStart.get(next).equals(view.joined().get(next))) {
              return next;
            }
          }
          return null;
        };
    Consumer<Entity> body =
        entity -> {
          assertThat(entity).isSameAs(due.get());
          for (int i = random.nextInt(growing ? 2 : 6); i > 0; i--) {
            change();
          }
          if (depth == 0 && random.nextInt(40) == 0) {
            depth++;
            loop();
            depth--;
          }
        };
    Entities entities = world.entities(view.query());
    if (random.nextBoolean()) {
      entities.iterator().forEachRemaining(body);
    } else if (view.query().requires(Health.class)) {
      entities.each(
          Health.class,
          (entity, health) -> {
            assertThat(health).isSameAs(entity.get(Health.class));
            body.accept(entity);
          });
    } else {
      entities.forEach(body);
    }
    assertThat(due.get()).isNull();
  }

  /** Changes the model first, since the real change runs hooks that look at both. */
  private void change() {
    List<Model> living = models.stream().filter(model -> model.alive).toList();
    int choice = random.nextInt(10);
    if (living.isEmpty() || (choice < 3 && growing && living.size() < 80)) {
      create();
      return;
    }
    Model model = pick(living);
    Entity entity = model.entity;
    if (choice < 4) {
      model.alive = false;
      apply(model, entity::destroy);
    } else if (choice < 7) {
      addOrSet(model);
    } else if (choice == 7 && !model.parts.isEmpty()) {
      remove(model);
    } else if (choice == 8) {
      model.active = !model.active;
      apply(model, () -> entity.setActive(model.active));
    } else {
      String tag = random.nextBoolean() ? "red" : "blue";
      boolean adding = !model.tags.remove(tag) && model.tags.add(tag);
      apply(model, adding ? () -> entity.addTag(tag) : () -> entity.removeTag(tag));
    }
  }

  private void create() {
    Model model = new Model();
    if (random.nextInt(3) > 0) {
      models.add(model);
      apply(model, () -> world.add(model.entity));
      for (int i = random.nextInt(4); i > 0 && model.alive; i--) {
        addOrSet(model);
      }
      return;
    }
    Stream.of(new Meddler(), new Health(), new Badge())
        .filter(part -> random.nextBoolean())
        .forEach(model.parts::add);
    model.parts.forEach(model.entity::add);
    models.add(model);
    apply(model, () -> world.add(model.entity));
  }

  private void remove(Model model) {
    Component part = model.parts.remove(random.nextInt(model.parts.size()));
    Class<? extends Component> type = part instanceof Health ? Health.class : part.getClass();
    boolean byClass = random.nextBoolean() && !model.has(type);
    apply(model, byClass ? () -> model.entity.remove(type) : () -> model.entity.remove(part));
  }

  private void addOrSet(Model model) {
    Component part =
        pick(List.of(new Health(), new Armour(), new Frozen(), new Badge(), new Meddler()));
    int old =
        model.parts.stream().<Class<?>>map(Object::getClass).toList().indexOf(part.getClass());
    if (old < 0 || part instanceof Badge) {
      model.parts.add(part);
      apply(model, () -> model.entity.add(part));
    } else {
      model.parts.set(old, part);
      apply(model, () -> model.entity.set(part));
    }
  }

  private void apply(Model model, Runnable realChange) {
    for (View view : views) {
      if (model.alive && model.active && view.test().test(model)) {
        view.joined().putIfAbsent(model.entity, clock++);
      } else {
        view.joined().remove(model.entity);
      }
    }
    realChange.run();
    // Inside a hook, parts that are leaving follow the attached ones.
    assertThat(model.entity.all(Component.class).subList(0, model.parts.size()))
        .isEqualTo(model.parts);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
