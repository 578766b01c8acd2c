package ricochet.internal.testwriter;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PVector;
import ricochet.actor.Actor;
import ricochet.actor.MatchState;
import ricochet.actor.Phase;
import ricochet.audio.internal.AudioAccess;
import ricochet.collision.ColliderComponent;
import ricochet.collision.CollisionEvent;
import ricochet.collision.Hit;
import ricochet.collision.ManifoldEvent;
import ricochet.collision.OverlapEnd;
import ricochet.collision.internal.CollisionAccess;
import ricochet.collision.internal.CollisionWorld;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.Engine;
import ricochet.event.internal.Handler;
import ricochet.internal.host.GameParts;
import ricochet.internal.host.HeadlessSketch;
import ricochet.internal.host.Launch;
import ricochet.internal.host.Settings;
import ricochet.internal.loop.Simulation;
import ricochet.internal.testwriter.Fact.Kind;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/**
 * Does what a test of the two sides alone would do, call for call, on fresh classes in a game with
 * no window. That is how to know that such a test passes, and what it can assert.
 */
final class Rehearsal {
  /** A setting that is off by less than this is left as the constructor made it. */
  private static final double SAME = 1e-4;

  final List<Recipe> recipes;

  /** Whether the sketch's {@code setup} runs first, for its globals and its subscriptions. */
  final boolean inSketch;

  /** What must be set after the spawning, in order. */
  final Map<Fact, Object> settings = new LinkedHashMap<>();

  /** How things stood once that was done. */
  final Map<Fact, Object> before = new LinkedHashMap<>();

  /** The facts that differed in the game and cannot be set. */
  final List<Fact> notRebuilt = new ArrayList<>();

  /** The changes that the game saw too. */
  final Map<Fact, Object> confirmed = new LinkedHashMap<>();

  /** Whether it changed anything that the game's handlers did not, or not so. */
  boolean strayed;

  private final Capture capture;
  private final SketchScope scope;
  private final ClassLoader classes;
  private final List<Entity> sides = new ArrayList<>();

  private Rehearsal(Capture capture, List<Recipe> recipes, SketchScope scope, boolean inSketch) {
    this.capture = capture;
    this.recipes = recipes;
    this.scope = scope;
    this.inSketch = inSketch;
    classes = new FreshClasses(scope.sketch());
  }

  /** Returns nothing if the sides cannot be built, or if the game's code throws. */
  static Optional<Rehearsal> run(
      CollisionEvent event,
      Capture capture,
      SketchScope scope,
      boolean inSketch,
      Function<Object, GameParts> partsOfGame) {
    List<Recipe> recipes = new ArrayList<>();
    Recipe.of(capture, 0, scope).ifPresent(recipes::add);
    Recipe.of(capture, 1, scope).ifPresent(recipes::add);
    if (recipes.size() < 2
        || (event instanceof ManifoldEvent touch && touch.tile() != null)
        || (!inSketch && recipes.stream().anyMatch(Recipe::needsSketch))) {
      return Optional.empty();
    }
    Rehearsal rehearsal = new Rehearsal(capture, recipes, scope, inSketch);
    try {
      rehearsal.start(event, partsOfGame);
      return Optional.of(rehearsal);
    } catch (ReflectiveOperationException
        | RuntimeException
        | LinkageError
        | AssertionError
        | StackOverflowError e) {
      return Optional.empty(); // They need more of the game than a test of the two has.
    }
  }

  /** Says whether it showed every change but sounds, which a game often leaves to a third party. */
  boolean isWhole() {
    return !strayed
        && capture.changes.keySet().stream()
            .allMatch(fact -> fact.kind() == Kind.PLAYED || confirmed.containsKey(fact))
        && !capture.afterStep.containsKey(Fact.of(Kind.LEVEL, Fact.GAME));
  }

  private void start(CollisionEvent event, Function<Object, GameParts> partsOfGame)
      throws ReflectiveOperationException {
    if (!inSketch) {
      Simulation simulation = new GameParts(null, new Settings(), new Launch()).simulation;
      simulation.engine.warnings.setEnabled(false);
      AudioAccess.INSTANCE.acceptAnyName(simulation.level().audio());
      play(event, simulation, null);
      return;
    }
    Constructor<?> constructor =
        classes.loadClass(scope.sketch().getName()).getDeclaredConstructor();
    constructor.setAccessible(true);
    PApplet sketch = (PApplet) constructor.newInstance();
    Launch launch = new Launch().setSeed(Settings.SEED_WITHOUT_SKETCH);
    try (HeadlessSketch run = HeadlessSketch.start(sketch, scope.folder(), launch)) {
      play(event, partsOfGame.apply(requireNonNull(launch.game())).simulation, run.sketch());
    }
  }

  private void play(CollisionEvent event, Simulation simulation, @Nullable PApplet sketch)
      throws ReflectiveOperationException {
    List<ColliderComponent> colliders = new ArrayList<>();
    for (int side = 0; side < 2; side++) {
      Entity built = build(recipes.get(side), simulation, sketch);
      sides.add(built);
      colliders.add(built.all(ColliderComponent.class).get(capture.colliders.get(side)));
    }
    Meeting meeting = new Meeting(sides, colliders, null, simulation, sketch);
    arrange(meeting);

    Engine engine = simulation.engine;
    List<Fact> heard = new ArrayList<>();
    engine
        .events
        .everyone()
        .add(
            Handler.of(
                Object.class,
                any -> Optional.ofNullable(Meeting.heard(any)).ifPresent(heard::add),
                false));
    CollisionEvent copy = copy(event, meeting);
    engine.guard.run(engine.events::drain);
    // An event that the spawning posts would satisfy an assertion whatever the handler does.
    List<Fact> early = List.copyOf(heard);
    before.putAll(meeting.facts());
    CollisionWorld.of(simulation.level().world()).deliver(copy);
    simulation.director.settle();

    Map<Fact, Object> changes = Capture.difference(before, meeting.facts());
    heard.stream().filter(fact -> !early.contains(fact)).forEach(fact -> changes.put(fact, true));
    if (copy instanceof Hit hit && hit.isVetoed()) {
      changes.put(Fact.of(Kind.VETOED, Fact.GAME), true);
    }
    changes.forEach(this::compare);
  }

  private void compare(Fact fact, Object value) {
    Object real = capture.changes.get(fact);
    boolean same =
        (fact.isCount() && real != null)
            ? Capture.count(real) - Capture.count(capture.before.get(fact))
                == Capture.count(value) - Capture.count(before.get(fact))
            : Values.agree(real, value, Values.TOLERANCE);
    if (same) {
      confirmed.put(fact, value);
    } else {
      strayed = true;
    }
  }

  private Entity build(Recipe recipe, Simulation simulation, @Nullable PApplet sketch)
      throws ReflectiveOperationException {
    Constructor<?> original = recipe.constructor();
    if (original == null) {
      return simulation.level().world().create().add(new Transform()).add(new ColliderComponent());
    }
    Constructor<?> fresh =
        Arrays.stream(
                classes.loadClass(original.getDeclaringClass().getName()).getDeclaredConstructors())
            .filter(each -> each.toString().equals(original.toString()))
            .findFirst()
            .orElseThrow();
    List<@Nullable Object> arguments = new ArrayList<>();
    if (recipe.needsSketch()) {
      arguments.add(sketch);
    }
    for (Object argument : recipe.arguments()) {
      arguments.add(revive(argument));
    }
    fresh.setAccessible(true);
    return simulation.level().spawn((Actor) fresh.newInstance(arguments.toArray())).entity();
  }

  /** Gives the sides all their old values, and the game those that the handlers changed. */
  private void arrange(Meeting meeting) throws ReflectiveOperationException {
    for (int side = 0; side < 2; side++) {
      Fact moves = new Fact(Kind.COMPONENTS, side, Velocity.class.getName(), "");
      if (capture.before.containsKey(moves) && !sides.get(side).has(Velocity.class)) {
        sides.get(side).add(new Velocity());
        settings.put(moves, 1);
      }
    }
    before.putAll(meeting.facts());
    for (Map.Entry<Fact, Object> old : capture.before.entrySet()) {
      Fact fact = old.getKey();
      Object built = before.get(fact);
      if (fact.isCount()
          || (fact.side() == Fact.GAME && !capture.changes.containsKey(fact))
          || Values.agree(old.getValue(), built, SAME)) {
        continue;
      }
      if (built != null && isSettable(fact, old.getValue()) && set(fact, old.getValue(), meeting)) {
        settings.put(fact, old.getValue());
        if (fact.equals(Fact.of(Trait.TAGS, fact.side()))) {
          settings.put(fact, new TagChange((List<?>) built, (List<?>) old.getValue()));
        }
      } else if (fact.side() != Fact.GAME) {
        notRebuilt.add(fact);
      }
    }
    before.clear();
  }

  /** The tags that a constructor gave, and those that are wanted. */
  record TagChange(List<?> from, List<?> to) {}

  private boolean isSettable(Fact fact, Object value) {
    return Values.isWritable(value)
        && !(value instanceof Values.Constant each && scope.visible(each.type()).isEmpty())
        && (fact.kind() != Kind.COMPONENT_FIELD || scope.visible(fact.owner()).isPresent());
  }

  private boolean set(Fact fact, Object value, Meeting meeting)
      throws ReflectiveOperationException {
    MatchState state = meeting.simulation().level().state();
    Object live = revive(value);
    switch (fact.kind()) {
      case TRAIT -> {
        if (live == null) {
          return false;
        }
        fact.trait().write.accept(requireNonNull(meeting.holder(fact.trait(), fact.side())), live);
      }
      case SCORE -> state.player(Integer.parseInt(fact.name())).setScore((int) value);
      case LIVES -> state.player(Integer.parseInt(fact.name())).setLives((int) value);
      case PHASE -> state.setPhase((Phase) requireNonNull(live));
      case ACTOR_FIELD, COMPONENT_FIELD ->
          write(sides.get(fact.side()).require(classes.loadClass(fact.owner())), fact, live);
      case MODE_FIELD -> write(meeting.simulation().level().mode(), fact, live);
      case SKETCH_FIELD -> write(requireNonNull(meeting.sketch()), fact, live);
      default -> {
        return false;
      }
    }
    return true;
  }

  private static void write(Object holder, Fact fact, @Nullable Object value)
      throws IllegalAccessException {
    OwnFields.named(holder.getClass(), fact.name()).set(holder, value);
  }

  private @Nullable Object revive(Object value) throws ReflectiveOperationException {
    if (value instanceof Values.Constant constant) {
      return Arrays.stream(classes.loadClass(constant.type()).getEnumConstants())
          .filter(each -> ((Enum<?>) each).name().equals(constant.name()))
          .findFirst()
          .orElseThrow();
    } else if (value instanceof Values.Link link) {
      Entity entity = link.isSide() ? sides.get(link.side()) : null;
      return entity != null && link.isActor() ? entity.require(Actor.class) : entity;
    }
    return value instanceof PVector vector ? vector.copy() : value;
  }

  private static CollisionEvent copy(CollisionEvent event, Meeting meeting) {
    Entity a = meeting.sides().get(0);
    Entity b = meeting.sides().get(1);
    ColliderComponent ofA = meeting.colliders().get(0);
    ColliderComponent ofB = meeting.colliders().get(1);
    if (event instanceof Hit hit) {
      return CollisionAccess.GET.hit(
          a, ofA, b, ofB, hit.manifold(), hit.time(), null, hit.impactSpeed());
    }
    return event instanceof ManifoldEvent begin
        ? CollisionAccess.GET.begin(a, ofA, b, ofB, begin.manifold(), begin.time(), null)
        : CollisionAccess.GET.end(a, ofA, b, ofB, ((OverlapEnd) event).reason());
  }
}
