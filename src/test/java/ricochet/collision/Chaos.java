package ricochet.collision;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import ricochet.collision.AllPairs.Body;
import ricochet.collision.internal.Channels;
import ricochet.collision.internal.CollisionWorld;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Transform;

/** Makes random changes of every kind to a world, and keeps the oracle's list of bodies. */
final class Chaos {
  static final List<String> CHANNELS = List.of("default", "red", "green", "blue");

  final Random random;
  private final World world;
  private final AllPairs oracle;
  private final boolean sweeping;
  private final Vec2 centre;
  private final double spread;
  private final double largest;
  private final int population;
  private final Map<Entity, Vec2> drifts = new LinkedHashMap<>();
  private int serials;

  /** The seed also picks the scene. A sweeping one has continuous colliders, and no blocks. */
  Chaos(World world, AllPairs oracle, int seed, boolean sweeping) {
    this.world = world;
    this.oracle = oracle;
    this.sweeping = sweeping;
    random = new Random(seed * 104_729L + 1);
    centre = seed % 2 == 0 ? Vec2.ZERO : Vec2.of(1e6, -1e6);
    spread = new double[] {25, 300, 4000}[seed % 3];
    largest = new double[] {12, 400, 5000}[seed % 3];
    population = seed % 3 == 0 ? 60 : 36;
    while (drifts.size() < population) {
      spawn();
    }
  }

  /** Moves what has a drift steadily on, as most things in a game move. */
  void drift() {
    drifts.forEach((entity, drift) -> transformOf(entity).moveBy(drift));
  }

  void change() {
    oracle.bodies.removeIf(body -> !body.attached || !body.entity.isAlive());
    if (drifts.size() < population && (drifts.size() < 4 || random.nextInt(6) == 0)) {
      spawn();
    } else if (random.nextInt(200) == 0) {
      changeDefaults();
    } else if (random.nextInt(3) == 0 && !oracle.bodies.isEmpty()) {
      changeCollider(pick(oracle.bodies));
    } else {
      changeEntity(entity());
    }
  }

  Entity entity() {
    return pick(List.copyOf(drifts.keySet()));
  }

  Vec2 place() {
    return centre.plus(vector(spread));
  }

  Vec2 vector(double limit) {
    return Vec2.of(random.nextDouble(-limit, limit), random.nextDouble(-limit, limit));
  }

  double spread() {
    return spread;
  }

  Shape shape() {
    double w = Math.pow(largest, random.nextDouble());
    double h = Math.max(1, w * random.nextDouble(0.05, 1));
    return switch (random.nextInt(15) / 2) {
      case 0, 1 -> Shape.circle(w / 2);
      case 2 -> Shape.rect(w, h);
      case 3 -> Shape.rectFromCorner(0, 0, h, w);
      case 4 -> Shape.capsule(h, w);
      case 5 -> Shape.regularPolygon(3 + random.nextInt(9), w / 2);
      case 6 -> Shape.polygon(0, 0, w, 0, w, h / 3, w / 3, h / 3, w / 3, h, 0, h);
      default -> Shape.rect(0, w);
    };
  }

  Response response() {
    Response response = pick(List.of(Response.values()));
    return sweeping && response == Response.BLOCK ? Response.OVERLAP : response;
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private void spawn() {
    Entity entity = new Entity().add(new Transform().moveTo(place()));
    drifts.put(entity, random.nextBoolean() ? Vec2.ZERO : vector(spread / 60));
    attach(entity);
    world.add(entity);
  }

  private void attach(Entity entity) {
    ColliderComponent collider = new ColliderComponent(shape(), pick(CHANNELS));
    collider.respond(pick(CHANNELS), response()).respond(pick(CHANNELS), Response.OVERLAP);
    collider.setContinuous(sweeping && random.nextInt(20) == 0);
    oracle.bodies.add(new Body(entity, collider, transformOf(entity), serials++));
    entity.add(collider);
  }

  private void changeEntity(Entity entity) {
    Transform transform = transformOf(entity);
    switch (random.nextInt(14)) {
      case 0, 1 -> transform.moveBy(vector(spread / 30));
      case 2, 3 -> transform.moveTo(place());
      case 4 -> {
        transform.teleport(place());
        bodiesOf(entity).forEach(Body::settle);
      }
      case 5, 6 -> transform.rotateBy(random.nextGaussian());
      case 7 -> transform.scaleTo(random.nextDouble(-2, 2), random.nextDouble(-2, 2));
      case 8 -> drifts.put(entity, random.nextBoolean() ? Vec2.ZERO : vector(spread / 20));
      case 9 -> switchOn(bodiesOf(entity), () -> entity.setActive(random.nextInt(3) > 0));
      case 10 -> attach(entity);
      case 11 -> swapTransform(entity);
      default -> {
        drifts.remove(entity);
        entity.destroy();
      }
    }
  }

  private void swapTransform(Entity entity) {
    boolean losing = random.nextInt(3) == 0;
    Transform replacement =
        losing ? new Transform() : new Transform().moveTo(place()).rotateTo(random.nextInt(2));
    for (Body body : bodiesOf(entity)) {
      body.transform = replacement;
      body.settle();
    }
    if (losing) {
      entity.remove(Transform.class);
    } else {
      entity.set(replacement);
    }
  }

  private void changeCollider(Body body) {
    ColliderComponent collider = body.collider;
    switch (random.nextInt(10)) {
      case 0 -> collider.shape(shape());
      case 1 -> collider.channel(pick(CHANNELS));
      case 2, 3 -> collider.respond(pick(CHANNELS), response());
      case 4 -> collider.ignore(partner(body));
      case 5 -> collider.ignored().forEach(collider::stopIgnoring);
      case 6 -> switchOn(List.of(body), () -> collider.setEnabled(random.nextInt(3) > 0));
      case 7 -> collider.offset(random.nextGaussian() * spread / 10, 0);
      case 8 -> {
        boolean on = random.nextInt(4) == 0;
        collider.setContinuous(on && sweeping).setOneWay(on && !sweeping);
      }
      default -> {
        body.attached = false;
        body.entity.remove(collider);
      }
    }
  }

  private void changeDefaults() {
    Map<String, Map<String, Response>> tables = new LinkedHashMap<>();
    CHANNELS.forEach(channel -> tables.put(channel, Map.of(pick(CHANNELS), response())));
    oracle.defaults = tables;
    CollisionWorld.of(world).setChannels(Channels.of(tables));
  }

  /** Prefers an entity that it overlaps, for which a veto makes a difference. */
  private Entity partner(Body body) {
    return oracle.overlapping.stream()
        .filter(pair -> pair.a().equals(body))
        .map(pair -> pair.b().entity)
        .findFirst()
        .orElseGet(this::entity);
  }

  /** What comes back into play has no path behind it. */
  private static void switchOn(List<Body> bodies, Runnable change) {
    bodies.stream().filter(body -> !body.isLive()).forEach(Body::settle);
    change.run();
  }

  private List<Body> bodiesOf(Entity entity) {
    return oracle.bodies.stream().filter(body -> body.entity.equals(entity)).toList();
  }

  /** Without one, an entity stands at the origin, and moving this stand-in does nothing. */
  private static Transform transformOf(Entity entity) {
    return entity.has(Transform.class) ? entity.get(Transform.class) : new Transform();
  }
}
