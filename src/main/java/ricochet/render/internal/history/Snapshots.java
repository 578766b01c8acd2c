package ricochet.render.internal.history;

import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.collision.internal.ColliderSettings;
import ricochet.collision.internal.CollisionWorld;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.WorldContext;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.KeptShape;
import ricochet.geometry.internal.Placed;
import ricochet.spatial.Transform;
import ricochet.spatial.internal.SpaceContext;
import ricochet.spatial.internal.SpatialAccess;

/** Copies one world's colliders, sharing with the step before whatever has not changed. */
final class Snapshots {
  /** Of more, those nearest the camera are kept. */
  static final int MOST_COLLIDERS = 4000;

  // In one step, the fields of so many entities are read, and kept until so many have changed.
  private static final int MOST_READ = 1000;
  static final int MOST_CHANGED = 150;

  // Estimates of memory, in bytes.
  private static final int RECORD = 64;
  private static final int SHAPE = 176;
  private static final int SETTINGS = 96;
  private static final int PART = 72;
  private static final int VALUE = 32;

  final World world;
  final CollisionWorld collisions;
  private int read;
  private int changed;

  Snapshots(World world) {
    this.world = world;
    collisions = CollisionWorld.of(world);
  }

  /** Gives a step the camera and every collider, disabled ones too. */
  void finish(StepRecord step, @Nullable StepRecord before) {
    SpatialAccess.GET.readDrawn(SpaceContext.of(world).camera(), 1, step.camera);
    List<ColliderComponent> all = new ArrayList<>();
    for (Entity entity : WorldContext.of(world).everyEntity()) {
      if (entity.isAlive() && entity.has(ColliderComponent.class)) {
        all.addAll(entity.all(ColliderComponent.class));
      }
    }
    if (all.size() > MOST_COLLIDERS) {
      step.partial = true;
      all = nearest(all, step.camera.x, step.camera.y);
    }
    read = 0;
    changed = 0;
    List<ColliderRecord> records = new ArrayList<>(all.size());
    for (ColliderComponent collider : all) {
      records.add(take(collider.entity(), collider, step, before));
    }
    step.colliders = records;
    Set<String> channels = new HashSet<>();
    records.forEach(each -> channels.add(each.channel()));
    step.channels = before != null && before.channels.equals(channels) ? before.channels : channels;
    step.bytes += 4L * records.size();
    read = 0;
    changed = 0;
  }

  /** Copies a collider as it is now, and charges {@code step} for what is new. */
  ColliderRecord take(
      Entity entity, ColliderComponent collider, StepRecord step, @Nullable StepRecord before) {
    ColliderRecord old = before == null ? null : before.find(entity, collider);
    boolean readable = EcsAccess.GET.isReadable(entity);
    Transform transform = readable ? entity.get(Transform.class) : null;
    Vec2 at = transform == null ? Vec2.ZERO : transform.position();
    double x = at.exactX();
    double y = at.exactY();
    Placed placed = CollisionWorld.placeAnew(collider);
    KeptShape shape = old == null ? null : old.shape();
    if (shape == null || !shape.matches(placed, x, y)) {
      shape = new KeptShape(placed, x, y);
      step.bytes += SHAPE;
    }
    ColliderSettings settings = collisions.settings(collider);
    if (old != null && settings.equals(old.settings())) {
      settings = old.settings();
    } else {
      step.bytes += SETTINGS;
    }
    List<Vec2> copies = new ArrayList<>(0);
    if (settings.live() && settings.filter() != null && entity.isAlive()) {
      collisions.forEachCopy(
          collider, copy -> copies.add(Vec2.of(copy.x() - placed.x(), copy.y() - placed.y())));
    }
    String name = old != null && entity.name() == null ? old.name() : entity.toString();
    List<PartRecord> parts =
        readable && read++ < MOST_READ && changed < MOST_CHANGED
            ? parts(entity, old == null ? null : old.parts(), step)
            : null;
    ColliderRecord now =
        new ColliderRecord(
            collider, entity, name, x, y, shape, List.copyOf(copies), settings, parts);
    if (old != null && now.equals(old)) {
      return old;
    }
    step.bytes += RECORD + (long) VALUE * copies.size();
    return now;
  }

  private List<PartRecord> parts(Entity entity, @Nullable List<PartRecord> old, StepRecord step) {
    List<PartRecord> parts = new ArrayList<>(FieldValues.of(entity));
    if (Objects.equals(parts, old) && old != null) {
      return old;
    }
    changed += old == null ? 0 : 1;
    for (int i = 0; i < parts.size(); i++) {
      if (old != null && i < old.size() && old.get(i).equals(parts.get(i))) {
        parts.set(i, old.get(i));
      } else {
        step.bytes += bytes(parts.get(i));
      }
    }
    return List.copyOf(parts);
  }

  static long bytes(PartRecord part) {
    long bytes = PART;
    for (Object value : part.values()) {
      bytes += VALUE + (value instanceof String text ? VALUE + text.length() : 0);
    }
    return bytes;
  }

  /** Keeps the order. Distance is to a collider's box, so that a tile layer counts as near. */
  private static List<ColliderComponent> nearest(List<ColliderComponent> all, double x, double y) {
    double[] distances = new double[all.size()];
    for (int i = 0; i < distances.length; i++) {
      Placed box = CollisionWorld.placeAnew(all.get(i));
      double across = Math.max(box.minX() - x, x - box.maxX());
      distances[i] = Math.max(across, Math.max(box.minY() - y, y - box.maxY()));
    }
    double farthest =
        Quantiles.scale(distances.length - 1).index(MOST_COLLIDERS - 1).compute(distances);
    return IntStream.range(0, distances.length)
        .filter(i -> distances[i] <= farthest)
        .limit(MOST_COLLIDERS)
        .mapToObj(all::get)
        .toList();
  }
}
