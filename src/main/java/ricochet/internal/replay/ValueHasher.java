package ricochet.internal.replay;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import processing.core.PVector;
import processing.data.FloatList;
import processing.data.IntList;
import processing.data.StringList;
import ricochet.actor.Actor;
import ricochet.actor.PlayerState;
import ricochet.ecs.Component;
import ricochet.ecs.Countdown;
import ricochet.ecs.Entity;
import ricochet.ecs.Owner;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Digest;

/**
 * Hashes objects with all that they hold. Arrays, collections and the game's plain objects are read
 * once each, from a queue, so that neither a cycle nor a long chain can overflow the stack.
 */
final class ValueHasher {
  /** Members of a set are hashed apart, so each gets few objects: all might lead to one graph. */
  private static final int OBJECTS_PER_MEMBER = 16;

  private static final int MOST_NESTED_SETS = 2;

  final Digest digest = new Digest();
  private final IdentityHashMap<Object, Integer> seen = new IdentityHashMap<>(4);
  private final Deque<Object> waiting = new ArrayDeque<>(4);
  private final int nesting;

  /** The class of the object in hand, which tells the game's classes from other libraries'. */
  private Class<?> root;

  ValueHasher() {
    this(Object.class, 0);
  }

  private ValueHasher(Class<?> root, int nesting) {
    this.root = root;
    this.nesting = nesting;
  }

  /** Adds the state of a part, system or the like. Where a field holds one, only its id counts. */
  void addObject(Object object) {
    root = object.getClass();
    for (EngineState.Row<?> row : EngineState.rows(root)) {
      for (int i = 0; i < row.readers().size(); i++) {
        Object value = row.read(i, object);
        if (!isUnset(value)) {
          digest.add(i);
          add(value);
        }
      }
      digest.add(-1);
    }
    if (GameFields.mayBeGames(root) && !(object instanceof Enum)) {
      addFields(object);
    } else if (!EngineState.isOurs(root)) {
      add(object);
    }
    drain(Integer.MAX_VALUE);
  }

  private static boolean isUnset(@Nullable Object value) {
    return value == null
        || value.equals(false)
        || (value instanceof Number number && number.doubleValue() == 0);
  }

  private void add(@Nullable Object value) {
    if (value == null) {
      digest.add(Long.MIN_VALUE);
    } else if (value instanceof Float || value instanceof Double) {
      digest.addReal(((Number) value).doubleValue());
    } else if (value instanceof Number whole) {
      digest.add(whole.longValue());
    } else if (value instanceof String || value instanceof Boolean || value instanceof Character) {
      digest.addText(value.toString());
    } else if (value instanceof Enum<?> constant) {
      digest.addText(constant.name());
    } else if (value instanceof Vec2 vector) {
      digest.addReal(vector.exactX()).addReal(vector.exactY());
    } else if (value instanceof PVector vector) {
      digest.addReal(vector.x).addReal(vector.y).addReal(vector.z);
    } else if (value instanceof Bounds box) {
      digest.addReal(box.left()).addReal(box.top()).addReal(box.width()).addReal(box.height());
    } else if (value instanceof Shape shape) {
      digest.addText(shape.kind().name()).addReal(shape.width()).addReal(shape.height());
      if (shape.kind() == Shape.Kind.POLYGON) {
        shape.points().forEach(this::add);
      }
    } else if (value instanceof Countdown timer) {
      digest.addReal(timer.remaining());
    } else {
      addReference(value);
    }
  }

  private void addReference(Object value) {
    if (EngineState.isCosmetic(value.getClass())) {
      return;
    }
    if (value instanceof Entity entity) {
      digest.add(entity.id());
    } else if (value instanceof Actor actor) {
      add(actor.entity());
    } else if (value instanceof Component component) {
      add(EcsAccess.GET.entityOf(component));
    } else if (value instanceof PlayerState player) {
      digest.add(player.index());
    } else if (isContainer(value)
        || (!(value instanceof Owner) && GameFields.isBeside(value.getClass(), root))) {
      Integer earlier = seen.putIfAbsent(value, seen.size());
      digest.add(earlier == null ? -1 : earlier);
      if (earlier == null) {
        waiting.add(value);
      }
    }
  }

  private static boolean isContainer(Object value) {
    return value.getClass().isArray()
        || value instanceof Collection
        || value instanceof Map
        || value instanceof IntList
        || value instanceof FloatList
        || value instanceof StringList;
  }

  private void drain(int most) {
    for (int i = 0; i < most && !waiting.isEmpty(); i++) {
      addContents(waiting.remove());
    }
  }

  private void addContents(Object value) {
    if (value.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) {
        add(Array.get(value, i));
      }
    } else if (value instanceof Map<?, ?> map) {
      if (map instanceof LinkedHashMap || map instanceof SortedMap) {
        map.forEach(this::addPair);
      } else {
        digest.add(map.entrySet().stream().mapToLong(e -> apart(e.getKey(), e.getValue())).sum());
      }
    } else if (value instanceof Collection<?> members
        && !(value instanceof List || value instanceof Deque || value instanceof LinkedHashSet)) {
      digest.add(members.stream().mapToLong(member -> apart(member, null)).sum());
    } else if (isContainer(value)) {
      ((Iterable<?>) value).forEach(this::add);
    } else {
      addFields(value);
    }
    digest.add(-2);
  }

  /** Hashes a member of a collection whose order may differ from run to run. */
  private long apart(@Nullable Object key, @Nullable Object value) {
    ValueHasher member = new ValueHasher(root, nesting + 1);
    member.addPair(key, value);
    member.drain(nesting < MOST_NESTED_SETS ? OBJECTS_PER_MEMBER : 0);
    return member.digest.value();
  }

  private void addPair(@Nullable Object key, @Nullable Object value) {
    add(key);
    add(value);
  }

  private void addFields(Object owner) {
    for (Field field : GameFields.of(owner.getClass())) {
      add(GameFields.read(field, owner));
    }
  }
}
