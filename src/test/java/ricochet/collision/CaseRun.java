package ricochet.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ricochet.Game;
import ricochet.actor.Actor;
import ricochet.geometry.Bounds;
import ricochet.geometry.Manifold;
import ricochet.geometry.Vec2;

/** Plays one case in a game of its own, through the public API. */
final class CaseRun {
  private static final class Prop extends Actor {}

  private final Game game = new Game();
  private final Collisions collisions = Collisions.of(game.world());
  private final Map<String, Actor> actors = new HashMap<>();
  private final Map<String, ColliderComponent> colliders = new HashMap<>();
  private final Map<ColliderComponent, String> names = new HashMap<>();
  private final List<CollisionEvent> events = new ArrayList<>();
  private final double tolerance;

  CaseRun(double tolerance) {
    this.tolerance = tolerance;
  }

  void play(CaseNode spec) {
    spec.only("name", "actors", "steps");
    game.on(CollisionEvent.class, events::add);
    spec.get("actors").items().forEach(this::spawn);
    spec.require(!spec.get("steps").items().isEmpty(), "has no steps");
    spec.get("steps").items().forEach(this::perform);
  }

  private void spawn(CaseNode spec) {
    String name = spec.only("name", "at", "rotation", "scale", "colliders").get("name").text();
    Actor actor = new Prop();
    spec.require(actors.put(name, actor) == null, "repeats the name " + name);
    spec.ifPresent("rotation", angle -> actor.transform().rotateTo(angle.number()));
    spec.ifPresent(
        "scale",
        scale -> actor.transform().scaleTo(scale.vector().exactX(), scale.vector().exactY()));
    List<CaseNode> parts = spec.get("colliders").items();
    for (int i = 0; i < parts.size(); i++) {
      ColliderComponent collider = actor.attach(newCollider(parts.get(i)));
      names.put(collider, i == 0 ? name : name + "." + i);
      colliders.put(names.get(collider), collider);
    }
    Vec2 at = spec.get("at").vector();
    game.spawn(actor, at.exactX(), at.exactY());
  }

  private static ColliderComponent newCollider(CaseNode spec) {
    spec.only("shape", "channel", "responses", "offset", "continuous");
    ColliderComponent collider = new ColliderComponent(spec.get("shape").shape());
    spec.ifPresent("channel", channel -> collider.channel(channel.text()));
    spec.ifPresent("responses", table -> table.responses().forEach(collider::respond));
    spec.ifPresent("offset", at -> collider.offset(at.vector().exactX(), at.vector().exactY()));
    spec.ifPresent("continuous", on -> collider.setContinuous(on.flag()));
    return collider;
  }

  private void perform(CaseNode step) {
    String action = step.get("do").text();
    switch (action) {
      case "move" ->
          actor(step.only("do", "actor", "to")).transform().moveTo(step.get("to").vector());
      case "rotate" ->
          actor(step.only("do", "actor", "to")).transform().rotateTo(step.get("to").number());
      case "destroy" -> actor(step.only("do", "actor")).destroy();
      case "set" -> set(step.only("do", "collider", "enabled", "shape", "respond"));
      case "pass" -> expectEvents(step, () -> game.step(1));
      case "close" -> expectEvents(step, game::close);
      case "bounds" -> {
        Bounds box =
            find(colliders, step.only("do", "collider", "expect").get("collider")).bounds();
        expectNumbers(step.get("expect"), box.left(), box.top(), box.width(), box.height());
      }
      case "overlaps" ->
          expectColliders(
              step, collisions.overlaps(actor(step.only("do", "actor", "expect")).entity()));
      case "query" -> {
        step.only("do", "shape", "at", "channel", "responses", "ignore", "expect");
        expectColliders(
            step,
            collisions.query(step.get("shape").shape(), step.get("at").vector(), filter(step)));
      }
      case "ray", "rayAll" -> ray(step, action.equals("rayAll"));
      default -> step.require(false, "is the unknown step \"" + action + "\"");
    }
  }

  private void set(CaseNode step) {
    ColliderComponent collider = find(colliders, step.get("collider"));
    step.ifPresent("enabled", on -> collider.setEnabled(on.flag()));
    step.ifPresent("shape", shape -> collider.shape(shape.shape()));
    step.ifPresent("respond", table -> table.responses().forEach(collider::respond));
  }

  private void ray(CaseNode step, boolean all) {
    step.only("do", "from", "dir", "max", "channel", "responses", "ignore", "expect");
    Vec2 from = step.get("from").vector();
    Vec2 direction = step.get("dir").vector();
    double range = step.get("max").number();
    CaseNode expected = step.get("expect");
    if (all) {
      expectHits(
          step, expected.items(), collisions.raycastAll(from, direction, range, filter(step)));
    } else {
      CastHit hit = collisions.raycast(from, direction, range, filter(step));
      expectHits(
          step,
          expected.json().isNull() ? List.of() : List.of(expected),
          hit == null ? List.of() : List.of(hit));
    }
  }

  private Filter filter(CaseNode step) {
    Filter filter =
        step.has("channel") ? Filter.any().channel(step.get("channel").text()) : Filter.any();
    if (step.has("responses")) {
      for (Map.Entry<String, Response> entry : step.get("responses").responses().entrySet()) {
        filter =
            switch (entry.getValue()) {
              case BLOCK -> filter.blocks(entry.getKey());
              case OVERLAP -> filter.overlaps(entry.getKey());
              case IGNORE -> filter.ignores(entry.getKey());
            };
      }
    }
    if (step.has("ignore")) {
      for (CaseNode name : step.get("ignore").items()) {
        filter = filter.ignore(find(actors, name).entity());
      }
    }
    return filter;
  }

  private void expectEvents(CaseNode step, Runnable action) {
    List<CaseNode> expected = step.only("do", "expect").get("expect").items();
    action.run();
    assertThat(events).as(step.path()).hasSameSizeAs(expected);
    for (int i = 0; i < events.size(); i++) {
      expectEvent(expected.get(i), events.get(i));
    }
    events.clear();
  }

  private void expectEvent(CaseNode expected, CollisionEvent event) {
    String kind = event instanceof Hit ? "hit" : event instanceof OverlapEnd ? "end" : "begin";
    assertThat(List.of(kind, names.get(event.colliderA()), names.get(event.colliderB())))
        .as(expected.path())
        .containsExactly(
            expected.get("event").text(), expected.get("a").text(), expected.get("b").text());
    if (!(event instanceof ManifoldEvent measured)) {
      expected.only("event", "a", "b");
      return;
    }
    Manifold manifold = measured.manifold();
    expected.only("event", "a", "b", "normal", "depth", "pointIn");
    expected.ifPresent("normal", normal -> expectVector(normal, manifold.normal()));
    expected.ifPresent("depth", depth -> expectNumber(depth, manifold.depth()));
    expected.ifPresent("pointIn", box -> expectInside(box, manifold.point()));
  }

  private void expectHits(CaseNode step, List<CaseNode> expected, List<CastHit> hits) {
    assertThat(hits).as(step.path()).hasSameSizeAs(expected);
    for (int i = 0; i < hits.size(); i++) {
      CastHit hit = hits.get(i);
      CaseNode wanted = expected.get(i).only("collider", "distance", "point", "normal");
      assertThat(names.get(hit.collider()))
          .as(wanted.path())
          .isEqualTo(wanted.get("collider").text());
      wanted.ifPresent("distance", distance -> expectNumber(distance, hit.distance()));
      wanted.ifPresent("point", point -> expectVector(point, hit.point()));
      wanted.ifPresent("normal", normal -> expectVector(normal, hit.normal()));
    }
  }

  private void expectColliders(CaseNode step, List<ColliderComponent> found) {
    assertThat(found.stream().map(names::get).toList())
        .as(step.path())
        .isEqualTo(step.get("expect").texts());
  }

  private void expectInside(CaseNode box, Vec2 point) {
    for (int i = 0; i < 4; i++) {
      CaseNode side = box.items(4).get(i);
      if (!side.json().isNull()) {
        double beyond = side.number() - (i % 2 == 0 ? point.exactX() : point.exactY());
        side.require((i < 2 ? beyond : -beyond) <= tolerance, "leaves out the point " + point);
      }
    }
  }

  private void expectVector(CaseNode expected, Vec2 actual) {
    expectNumbers(expected, actual.exactX(), actual.exactY());
  }

  private void expectNumbers(CaseNode expected, double... actual) {
    for (int i = 0; i < actual.length; i++) {
      CaseNode coordinate = expected.items(actual.length).get(i);
      if (!coordinate.json().isNull()) {
        expectNumber(coordinate, actual[i]);
      }
    }
  }

  private void expectNumber(CaseNode expected, double actual) {
    assertThat(actual).as(expected.path()).isCloseTo(expected.number(), within(tolerance));
  }

  private Actor actor(CaseNode step) {
    return find(actors, step.get("actor"));
  }

  private static <T> T find(Map<String, T> known, CaseNode name) {
    name.require(known.containsKey(name.text()), "names nothing in this case");
    return known.get(name.text());
  }
}
