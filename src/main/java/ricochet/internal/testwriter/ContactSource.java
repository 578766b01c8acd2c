package ricochet.internal.testwriter;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ricochet.actor.Actor;
import ricochet.audio.SoundStarted;
import ricochet.collision.ColliderComponent;
import ricochet.collision.CollisionEvent;
import ricochet.collision.Hit;
import ricochet.collision.ManifoldEvent;
import ricochet.collision.OverlapEnd;
import ricochet.ecs.Entity;
import ricochet.geometry.Vec2;
import ricochet.internal.testwriter.Fact.Kind;
import ricochet.internal.testwriter.FactCode.Variable;
import ricochet.render.internal.history.ContactRecord;
import ricochet.spatial.Transform;

/** Composes the test of one contact: a method on the two alone, one that replays, or both. */
final class ContactSource {
  private static final String KIT = "ricochet.testing.";

  private final long step;
  private final CollisionEvent event;
  private final Capture capture;
  private final Source source;
  private final SideNames names;

  /** The side that the test speaks of first: the one that moves, if only one does. */
  private final int self;

  ContactSource(ContactRecord contact, Capture capture, SketchScope scope) {
    step = contact.step;
    event = contact.event;
    this.capture = capture;
    source = new Source(scope);
    names =
        new SideNames(
            List.of(
                SideNames.word(capture, 0, event.colliderA().channel(), scope),
                SideNames.word(capture, 1, event.colliderB().channel(), scope)));
    self = moves(1) && !moves(0) ? 1 : 0;
  }

  /** Returns a name such as {@code BallHitsPaddle}. */
  String title() {
    return names.words().get(self) + EventKind.of(event).verb + names.words().get(1 - self);
  }

  String finish(String className) {
    return source.finish(
        className,
        "The contact of step " + step + ". It expects what the game did, be that right or wrong.");
  }

  /** Adds the method that does what a rehearsal did. */
  void addAlone(Rehearsal rehearsal) {
    source.beginTest(SideNames.uncapitalised(title()));
    List<Variable> sides = List.of(variable(0, true), variable(1, true));
    FactCode code = new FactCode(source, sides, Optional.empty());
    start(rehearsal.inSketch ? "start(" + newSketch(code) + ")" : "startWith()");
    for (int side = 0; side < 2; side++) {
      spawn(rehearsal.recipes.get(side), sides.get(side).name(), code);
    }
    rehearsal.settings.forEach(code::set);
    if (!rehearsal.notRebuilt.isEmpty()) {
      source.comment(
          rehearsal.notRebuilt.stream()
              .map(fact -> sides.get(fact.side()).name() + "'s " + describe(fact))
              .collect(joining(", ", "Not as in the game: ", ".")));
    }
    Map<Fact, Object> expected = assertable(rehearsal.confirmed, code);
    record(expected, code);
    source.gap();
    build(sides, code);
    source.line("test.deliver(event);" + calls());
    source.gap();
    if (expected.isEmpty()) {
      source.comment("The handlers changed none of this.");
      rehearsal.before.entrySet().stream()
          .filter(entry -> isBasic(entry.getKey()))
          .forEach(entry -> code.check(entry.getKey(), entry.getValue()));
    }
    check(expected, code);
    source.endTest();
  }

  /** Adds the method that plays a replay, named from the sketch's folder, to the contact. */
  void addReplay(String replay) {
    source.beginTest(SideNames.uncapitalised(title()) + "InTheGame");
    List<Variable> sides = List.of(replayed(0), replayed(1));
    FactCode code =
        new FactCode(
            source,
            sides,
            Optional.ofNullable(event instanceof ManifoldEvent touch ? touch.tile() : null));
    String path = source.name(Path.class);
    start(
        "startReplayInputs(\n        %s, %s.of(\"\"), %2$s.of(%s))"
            .formatted(newSketch(code), path, Literals.text(replay)));
    source.line("test.replayTo(" + (step - 1) + ");");
    String type = source.name(event.getClass());
    source.line("%s<%s> events = test.record(%2$s.class);".formatted(kit("Recording"), type));
    Map<Fact, Object> expected = assertable(capture.afterStep, code);
    expected
        .values()
        .removeIf(
            value -> value instanceof Values.Link link && link.isSide() && !isThere(link.side()));
    record(expected, code);
    source.gap();
    source.line("test.replayTo(" + step + ");" + calls());
    source.gap();
    source.line(type + " event = events.events().stream()");
    source.line(
        "    .filter(each -> each.a().id() == %s && each.b().id() == %s)"
            .formatted(event.a().id(), event.b().id()));
    source.line("    .findFirst()");
    source.line(
        "    .orElseThrow(() -> new AssertionError(\"The two no longer meet in this step.\"));");
    for (int side = 0; side < 2; side++) {
      if (mentions(expected, side)) {
        declare(side, sides.get(side));
      }
    }
    check(expected, code);
    if (expected.isEmpty()) {
      source.comment("No change by a handler is known, so this holds the contact itself.");
    }
    if (expected.isEmpty() && event instanceof ManifoldEvent touch) {
      code.near(touch.manifold().normal().x(), "event.manifold().normal().x()");
      code.near(touch.manifold().normal().y(), "event.manifold().normal().y()");
      code.near(touch.manifold().depth(), "event.manifold().depth()");
    } else if (expected.isEmpty()) {
      source.check("assertEquals", reason(), "event.reason()");
    }
    source.endTest();
  }

  private void start(String call) {
    source.line("%s test = %1$s.%s;".formatted(kit("TestGame"), call));
  }

  private String newSketch(FactCode code) {
    if (!source.scope.tabs()) {
      source.line("%s sketch = new %1$s();".formatted(source.name(source.scope.sketch())));
    }
    return code.sketch();
  }

  private void spawn(Recipe recipe, String name, FactCode code) {
    if (recipe.constructor() == null) {
      source.line(
          "%s %s = test.world().create().add(new %s()).add(new %s());"
              .formatted(
                  source.name(Entity.class),
                  name,
                  source.name(Transform.class),
                  source.name(ColliderComponent.class)));
      return;
    }
    Class<?> type = recipe.constructor().getDeclaringClass();
    source.line(
        "%s %s = test.spawn(%s(%s));"
            .formatted(
                source.name(type),
                name,
                recipe.needsSketch() && !source.scope.tabs()
                    ? "sketch.new " + type.getSimpleName()
                    : "new " + source.name(type),
                recipe.arguments().stream().map(code::value).collect(joining(", "))));
  }

  /** Writes the event as the test kit builds it, seen from {@link #self}. */
  private void build(List<Variable> sides, FactCode code) {
    boolean actors = sides.stream().allMatch(Variable::isActor);
    List<String> calls = new ArrayList<>();
    for (int side = 0; side < 2; side++) {
      if (sides.get(side).collider() > 0) {
        calls.add("collider(" + code.collider(side) + ")");
      }
    }
    if (event instanceof ManifoldEvent touch) {
      Vec2 normal = touch.manifold().normal().times(self == 0 ? -1 : 1);
      calls.add("normal(" + Literals.pair(normal) + ")");
      calls.add("depth(" + Literals.number(touch.manifold().depth()) + ")");
      calls.add("point(" + Literals.pair(touch.manifold().point()) + ")");
      if (touch.time() != 1) {
        calls.add("time(" + Literals.number(touch.time()) + ")");
      }
    }
    if (event instanceof Hit hit && hit.impactSpeed() != 0) {
      calls.add("impactSpeed(" + Literals.number(hit.impactSpeed()) + ")");
    }
    calls.add(
        EventKind.of(event).builder + "(" + (event instanceof OverlapEnd ? reason() : "") + ")");
    source.line(
        "%s event = %s.between(%s, %s)"
            .formatted(
                source.name(event.getClass()),
                kit("Contacts"),
                actors ? sides.get(self).name() : sides.get(self).entity(),
                actors ? sides.get(1 - self).name() : sides.get(1 - self).entity()));
    for (int i = 0; i < calls.size(); i++) {
      source.line("    ." + calls.get(i) + (i == calls.size() - 1 ? ";" : ""));
    }
  }

  private String reason() {
    return source.name(OverlapEnd.Reason.class) + "." + ((OverlapEnd) event).reason().name();
  }

  private String calls() {
    return capture.hooks.isEmpty()
        ? ""
        : " // " + Source.plain("Calls " + String.join(" and ", capture.hooks) + ".");
  }

  /** Starts a recording for each event that is expected. */
  private void record(Map<Fact, Object> expected, FactCode code) {
    expected.keySet().stream()
        .filter(Fact::isEvent)
        .map(
            fact ->
                "%s<%s> %s = test.record(%2$s.class);"
                    .formatted(
                        kit("Recording"),
                        fact.kind() == Kind.PLAYED
                            ? source.name(SoundStarted.class)
                            : code.type(fact.owner()),
                        recording(fact, code)))
        .distinct()
        .forEach(source::line);
  }

  private void check(Map<Fact, Object> expected, FactCode code) {
    expected.forEach(
        (fact, value) -> {
          if (fact.kind() == Kind.PLAYED) {
            source.check(
                "assertTrue",
                "sounds.events().stream().anyMatch(each -> each.name().equals(%s))"
                    .formatted(Literals.text(fact.name())));
          } else if (fact.kind() == Kind.POSTED) {
            source.check("assertNotEquals", "0", recording(fact, code) + ".count()");
          } else {
            code.check(fact, value);
          }
        });
  }

  private static String recording(Fact fact, FactCode code) {
    return fact.kind() == Kind.PLAYED
        ? "sounds"
        : "posted" + code.type(fact.owner()).replace(".", "");
  }

  private static Map<Fact, Object> assertable(Map<Fact, Object> changes, FactCode code) {
    Map<Fact, Object> kept = new LinkedHashMap<>(changes);
    kept.entrySet().removeIf(entry -> !code.canAssert(entry.getKey(), entry.getValue()));
    return kept;
  }

  private static boolean mentions(Map<Fact, Object> expected, int side) {
    return expected.keySet().stream().anyMatch(fact -> fact.side() == side)
        || expected.values().stream()
            .anyMatch(v -> v instanceof Values.Link link && link.isSide() && link.side() == side);
  }

  private void declare(int side, Variable variable) {
    String entity = side == 0 ? "event.a()" : "event.b()";
    if (variable.isActor()) {
      String type = source.name(source.scope.visible(capture.actors.get(side)).orElse(Actor.class));
      source.line("%s %s = %s.require(%1$s.class);".formatted(type, variable.name(), entity));
    } else {
      source.line("%s %s = %s;".formatted(source.name(Entity.class), variable.name(), entity));
    }
  }

  private Variable replayed(int side) {
    return variable(side, isThere(side));
  }

  /** An entity that was destroyed has lost its actor by the end of the step. */
  private boolean isThere(int side) {
    return capture.survivors.contains(side);
  }

  private Variable variable(int side, boolean readable) {
    return new Variable(
        names.variable(side),
        readable && !capture.actors.get(side).isEmpty(),
        capture.colliders.get(side));
  }

  private boolean moves(int side) {
    return capture.before.get(Fact.of(Trait.VELOCITY, side)) instanceof Vec2 velocity
        && velocity.length() > 0;
  }

  private static boolean isBasic(Fact fact) {
    return fact.kind() == Kind.ALIVE
        || fact.equals(Fact.of(Trait.POSITION, fact.side()))
        || fact.equals(Fact.of(Trait.VELOCITY, fact.side()));
  }

  private static String describe(Fact fact) {
    return fact.kind() == Kind.TRAIT ? Ascii.toLowerCase(fact.name()) : fact.name();
  }

  private String kit(String type) {
    return source.library(KIT + type);
  }
}
