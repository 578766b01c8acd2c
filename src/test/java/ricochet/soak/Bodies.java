package ricochet.soak;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import ricochet.actor.Actor;
import ricochet.actor.ChildOf;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Collisions;
import ricochet.collision.Response;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.motion.CharacterMover;
import ricochet.spatial.ScreenWrap;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/** The soak's entities, and its deeds to them, their components and their colliders. */
final class Bodies {
  static final int ROOM = 120;

  private static final int MOST_PARTS = 9;
  private static final List<String> CHANNELS = List.of("red", "green", "blue");
  private static final List<Response> RESPONSES =
      List.of(Response.IGNORE, Response.OVERLAP, Response.OVERLAP, Response.BLOCK);
  private static final List<Shape> SHAPES =
      List.of(
          Shape.circle(0),
          Shape.circle(8),
          Shape.circle(16),
          Shape.rect(30, 20),
          Shape.rect(1, 60),
          Shape.capsule(12, 30),
          Shape.regularPolygon(5, 14),
          Shape.polygon(0, 0, 30, 0, 30, 10, 10, 10, 10, 30, 0, 30));

  private final Mischief mischief;
  private final Entity[] seats = new Entity[16];

  Bodies(Mischief mischief) {
    this.mischief = mischief;
    Arrays.setAll(seats, seat -> new Entity());
  }

  /** Returns one of the latest entities, dead or alive. */
  Entity any() {
    return seats[mischief.below(seats.length)];
  }

  /** Spawns an actor or a plain entity. */
  void spawn() {
    Actor actor = mischief.oneIn(3) ? null : new Troupe.Agent(mischief);
    Entity entity = actor == null ? new Entity() : actor.entity();
    entity.set(new Transform(coordinate(), coordinate())).add(collider()).add(new ScreenWrap());
    entity.set(component()).set(component());
    seat(entity);
    if (actor == null || mischief.oneIn(8)) {
      mischief.game.world().add(entity);
    } else {
      mischief.game.spawn(actor);
    }
  }

  /** Destroys the one whose seat it takes, so that the world stays small. */
  void seat(Entity entity) {
    int seat = mischief.below(seats.length);
    while (seats[seat].isAlive()) {
      seats[seat].destroy(); // Its hooks may fill the seat again.
    }
    seats[seat] = entity;
  }

  void offerDeeds() {
    mischief.offer(12, (owner, target) -> spawn());
    mischief.offer(4, (owner, target) -> target.destroy());
    mischief.offer(3, (owner, target) -> target.setActive(!mischief.oneIn(3)));
    mischief.offer(1, (owner, target) -> target.addTag("marked"));
    mischief.offer(1, (owner, target) -> target.removeTag("marked"));
    mischief.offer(1, (owner, target) -> target.setName(mischief.pick(CHANNELS)));
    mischief.offer(5, (owner, target) -> target.set(component()));
    mischief.offer(3, (owner, target) -> attach(target, collider()));
    offer(3, Component.class, part -> part.entity().remove(part));
    offer(2, ColliderComponent.class, this::handOver);
    offer(1, Troupe.Gadget.class, this::handOver);
    offer(
        6, Transform.class, it -> it.moveBy(mischief.between(-40, 40), mischief.between(-40, 40)));
    offer(2, Transform.class, it -> it.teleport(coordinate(), coordinate()));
    offer(1, Transform.class, it -> it.rotateBy(mischief.between(-3, 3)));
    offer(1, Transform.class, it -> it.scaleTo(mischief.between(-2, 2), mischief.between(-2, 2)));
    offer(1, Transform.class, it -> mischief.game.camera().follow(it.entity()));
    offer(3, ColliderComponent.class, this::refilter);
    offer(2, ColliderComponent.class, it -> it.setEnabled(!mischief.oneIn(3)));
    offer(2, ColliderComponent.class, it -> it.setContinuous(mischief.oneIn(2)));
    offer(1, ColliderComponent.class, it -> it.setOneWay(mischief.oneIn(3)));
    offer(1, ColliderComponent.class, it -> it.offset(mischief.between(-9, 9), 0));
    offer(1, ColliderComponent.class, it -> it.ignore(any()));
    offer(1, ColliderComponent.class, it -> it.stopIgnoring(any()));
    offer(2, ColliderComponent.class, this::reshape);
    offer(2, CharacterMover.class, it -> it.moveBy(mischief.between(-30, 30), 9));
    offer(1, CharacterMover.class, CharacterMover::dropThrough);
    offerFamilyDeeds();
    mischief.offer(4, (owner, target) -> query(target));
  }

  /** Children, swept turns and wraps. */
  private void offerFamilyDeeds() {
    offer(1, ColliderComponent.class, it -> it.setSweepsTurns(mischief.oneIn(2)));
    offer(2, ScreenWrap.class, it -> it.setSeamless(mischief.oneIn(2)));
    offer(1, ScreenWrap.class, it -> it.setWaitsForShape(mischief.oneIn(2)));
    mischief.offer(4, (owner, target) -> adopt(target));
    offer(1, ChildOf.class, it -> it.offset(mischief.between(-20, 20), 5).rotation(1));
    offer(1, ChildOf.class, it -> it.setCollidesWithParent(mischief.oneIn(2)));
  }

  /** Offers a deed to one of the target's components of a class, if it is in a world with one. */
  private <C> void offer(int weight, Class<C> type, Consumer<C> deed) {
    mischief.offer(
        weight,
        (owner, target) -> {
          List<C> parts = target.all(type);
          if (!parts.isEmpty() && target.id() != 0) {
            deed.accept(mischief.pick(parts));
          }
        });
  }

  private Component component() {
    return switch (mischief.below(12)) {
      case 0 -> new Transform(coordinate(), coordinate());
      case 1 ->
          new CharacterMover()
              .setTopDown(mischief.oneIn(2))
              .stepHeight(mischief.below(6))
              .cornerNudge(mischief.below(3));
      case 2 -> refilter(tiles());
      case 3, 4 -> collider();
      case 5, 6, 7 -> new Troupe.Gadget(mischief);
      default -> new Velocity(mischief.between(-400, 400), mischief.between(-400, 400));
    };
  }

  private ColliderComponent collider() {
    return refilter(new ColliderComponent(mischief.pick(SHAPES)).setContinuous(mischief.oneIn(4)));
  }

  private ColliderComponent refilter(ColliderComponent collider) {
    return collider
        .channel(mischief.pick(CHANNELS))
        .respond(mischief.pick(CHANNELS), mischief.pick(RESPONSES));
  }

  private TileLayer tiles() {
    TileLegend legend =
        new TileLegend()
            .solid('#')
            .oneWay('-')
            .slope('/', 0, 1)
            .spawn('!', at -> mischief.strike("tile", mischief.game.world(), null));
    return new TileLayer(12, legend, "#-!", "/##");
  }

  private void reshape(ColliderComponent collider) {
    if (collider instanceof TileLayer layer) {
      layer.setSymbol(mischief.below(3), mischief.below(2), " #-/!".charAt(mischief.below(5)));
    } else {
      collider.shape(mischief.pick(SHAPES));
    }
  }

  private void attach(Entity target, Component component) {
    if (target.all(Component.class).size() < MOST_PARTS) {
      if (component instanceof ColliderComponent) {
        target.add(component);
      } else {
        target.set(component);
      }
    }
  }

  private void adopt(Entity child) {
    try {
      attach(child, new ChildOf(any()).offset(mischief.between(-20, 20), 0));
    } catch (IllegalArgumentException refused) {
      if (!refused.getMessage().matches(".*(the loop|one level)\\.")) {
        throw refused;
      }
    }
  }

  /** Checks that each child is where its parent holds it, and no more present than that. */
  void expectChildrenInPlace() {
    for (Entity child : seats) {
      ChildOf link = child.isAlive() && child.id() != 0 ? child.get(ChildOf.class) : null;
      if (link == null || link.parent().id() == 0) {
        continue;
      }
      Entity parent = link.parent();
      mischief.ledger.expect(parent.isAlive(), "It outlived its parent", child);
      mischief.ledger.expect(parent.isActive() || !child.isActive(), "It is awake alone", child);
      if (child.has(Transform.class) && parent.isAlive() && parent.has(Transform.class)) {
        Vec2 held = parent.require(Transform.class).toWorld(link.offset());
        double astray = held.distanceTo(child.require(Transform.class).position());
        mischief.ledger.expect(astray < 1e-3, "It lags behind its parent", child);
      }
    }
  }

  /** Detaches a component and attaches the same object again, there or elsewhere. */
  private void handOver(Component component) {
    Entity from = component.entity();
    Entity to = mischief.oneIn(2) ? from : any();
    from.remove(component);
    try {
      if (to.isAlive()) {
        attach(to, component);
      }
    } catch (IllegalStateException refused) {
      // It is still leaving, or a hook has handed it over first.
      if (!refused.getMessage().contains("is already on")) {
        throw refused;
      }
    }
  }

  private void query(Entity target) {
    Collisions collisions = mischief.game.collisions();
    Vec2 at = Vec2.of(coordinate(), coordinate());
    Vec2 direction = Vec2.fromAngle(mischief.between(0, 7));
    switch (mischief.below(7)) {
      case 0 -> collisions.at(at).forEach(this::expectLive);
      case 1 -> collisions.overlaps(target).forEach(this::expectLive);
      case 2 -> collisions.query(mischief.pick(SHAPES), at).forEach(this::expectLive);
      case 3 -> collisions.raycastAll(at, direction, 90).forEach(hit -> expectLive(hit.collider()));
      case 4 -> collisions.shapeCast(mischief.pick(SHAPES), at, direction, 90);
      case 5 -> collisions.distance(target, any());
      default -> collisions.explain(target, any());
    }
  }

  private void expectLive(ColliderComponent found) {
    boolean live = found.isEnabled() && found.entity().isActive();
    mischief.ledger.expect(live, "A query found what is out of play", found);
  }

  private double coordinate() {
    return mischief.between(0, ROOM);
  }
}
