package ricochet.internal.testwriter;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.CollisionEvent;
import ricochet.collision.ContactListener;
import ricochet.collision.Hit;
import ricochet.collision.ManifoldEvent;
import ricochet.collision.internal.PairRoute;
import ricochet.ecs.Entity;
import ricochet.ecs.EntitySystem;
import ricochet.ecs.internal.EcsAccess;
import ricochet.event.internal.Observer;
import ricochet.internal.loop.Simulation;
import ricochet.internal.util.Names;
import ricochet.render.internal.history.ContactRecord;
import ricochet.render.internal.history.Recorder;

/**
 * Reads the facts before a contact's first handler, after its last, and after its step. It runs
 * only while the history is recorded, and what it keeps is dropped with that.
 */
final class HandlerWatcher implements Observer {
  private static final int MOST_PER_STEP = 32;
  private static final int MOST_EVENTS = 16;

  /** An estimate, in bytes. */
  private static final int FACT = 100;

  /** A contact of the running step, with the events that have followed it. */
  private record Open(
      ContactRecord contact, Meeting meeting, Capture capture, Set<Fact> laterEvents) {}

  private final Recorder recorder;
  private final Simulation simulation;
  private final PApplet sketch;
  private final List<Open> open = new ArrayList<>();
  private @Nullable Open delivering;
  private int depth;
  private int contactDepth = -1;

  HandlerWatcher(Recorder recorder, Simulation simulation, PApplet sketch) {
    this.recorder = recorder;
    this.simulation = simulation;
    this.sketch = sketch;
  }

  @Override
  public void enter(Kind kind, Object subject) {
    settle();
    depth++;
    ContactRecord contact = recorder.contact();
    if (kind == Kind.EVENT && contact != null && contactDepth < 0) {
      contactDepth = depth;
    } else if (kind == Kind.EVENT && !open.isEmpty()) {
      note(Meeting.heard(subject));
    } else if (kind == Kind.HANDLER && contact != null && depth == contactDepth + 1) {
      handlerStarting(contact, subject);
    }
  }

  @Override
  public void leave() {
    if (depth-- != contactDepth) {
      return;
    }
    contactDepth = -1;
    if (delivering != null) {
      Capture capture = delivering.capture();
      capture.changes.putAll(Capture.difference(capture.before, delivering.meeting().facts()));
      delivering.laterEvents().forEach(event -> capture.changes.put(event, true));
      if (delivering.contact().event instanceof Hit hit && hit.isVetoed()) {
        capture.changes.put(Fact.of(Fact.Kind.VETOED, Fact.GAME), true);
      }
      recorder.charge((long) FACT * (capture.before.size() + 2 * capture.changes.size()));
      delivering = null;
    }
  }

  /** Takes the last look at the contacts of a step that has ended, before the next one acts. */
  void settle() {
    if (open.isEmpty() || simulation.steps() < open.get(0).contact().step) {
      return;
    }
    for (Open each : open) {
      if (simulation.steps() == each.contact().step) {
        close(each);
      }
    }
    open.clear();
  }

  private static void close(Open ended) {
    Capture capture = ended.capture();
    for (int side = 0; side < 2; side++) {
      if (ended.meeting().sides().get(side).isAlive()) {
        capture.survivors.add(side);
      }
    }
    Capture.difference(capture.before, ended.meeting().facts())
        .forEach(
            (fact, value) -> {
              // A level that a handler asks for opens as the step ends.
              if (capture.deferred
                  || capture.changes.containsKey(fact)
                  || fact.kind() == Fact.Kind.LEVEL
                  || (fact.kind() == Fact.Kind.ALIVE && changedSide(capture, fact.side()))) {
                capture.afterStep.put(fact, value);
              }
            });
    capture.changes.keySet().stream()
        .filter(fact -> fact.isEvent() || fact.kind() == Fact.Kind.VETOED)
        .forEach(fact -> capture.afterStep.put(fact, true));
    if (capture.deferred) {
      ended.laterEvents().forEach(event -> capture.afterStep.put(event, true));
    }
  }

  private static boolean changedSide(Capture capture, int side) {
    return capture.changes.keySet().stream().anyMatch(fact -> fact.side() == side);
  }

  private void note(@Nullable Fact event) {
    for (int i = 0; event != null && i < open.size(); i++) {
      Set<Fact> events = open.get(i).laterEvents();
      if (events.size() < MOST_EVENTS) {
        events.add(event);
      }
    }
  }

  private void handlerStarting(ContactRecord contact, Object handler) {
    CollisionEvent event = contact.event;
    if (delivering == null
        && open.size() < MOST_PER_STEP
        && runs(handler, event)
        && EcsAccess.GET.isReadable(event.a())
        && EcsAccess.GET.isReadable(event.b())) {
      delivering = begin(contact);
      open.add(delivering);
    }
    if (delivering == null) {
      return;
    }
    Capture capture = delivering.capture();
    capture.deferred |= handler.getClass().getNestHost() == EntitySystem.class;
    String hook = EventKind.of(event).hook;
    if (handler instanceof ContactListener && capture.hooks.size() < MOST_EVENTS) {
      capture.hooks.add(Names.of(handler.getClass()) + "." + hook);
    }
  }

  /** A subscription to a pair of classes hears every contact, and acts on few. */
  private static boolean runs(Object handler, CollisionEvent event) {
    return !(handler instanceof PairRoute route)
        || event.match(route.a(), route.b(), (a, b, contact) -> {});
  }

  private Open begin(ContactRecord contact) {
    CollisionEvent event = contact.event;
    Meeting meeting =
        new Meeting(
            List.of(event.a(), event.b()),
            List.of(event.colliderA(), event.colliderB()),
            event instanceof ManifoldEvent touch ? touch.tile() : null,
            simulation,
            sketch);
    Map<Fact, Object> before = meeting.facts();
    Capture capture =
        new Capture(
            List.of(actorOf(event.a()), actorOf(event.b())),
            List.of(
                event.a().all(ColliderComponent.class).indexOf(event.colliderA()),
                event.b().all(ColliderComponent.class).indexOf(event.colliderB())),
            before);
    contact.capture = capture;
    return new Open(contact, meeting, capture, new LinkedHashSet<>());
  }

  private static String actorOf(Entity entity) {
    Actor actor = entity.get(Actor.class);
    return actor == null ? "" : actor.getClass().getName();
  }
}
