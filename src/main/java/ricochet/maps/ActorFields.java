package ricochet.maps;

import static ricochet.data.internal.text.Wording.quote;

import com.google.common.reflect.TypeToken;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.data.internal.scene.ActorFactory;
import ricochet.data.internal.text.KnownKeys;
import ricochet.data.internal.text.Node;
import ricochet.data.internal.tiled.Properties;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Names;

/** Fills an actor's fields from its object's properties. A field's type says how each is read. */
record ActorFields(
    ActorFactory factory, Map<Integer, MapObject> objects, BiConsumer<Node, String> warn) {
  private static final TypeToken<ArrayList<Vec2>> POINTS = new TypeToken<>() {};

  void fill(Actor actor, MapObject object) {
    Map<String, Field> fields = fieldsOf(actor);
    Node at = object.source.at();
    fillSize(actor, fields.get("width"), object.source.size().exactX(), at);
    fillSize(actor, fields.get("height"), object.source.size().exactY(), at);
    for (Node value : object.source.properties().values().values()) {
      String name = KnownKeys.match(value.key(), fields.keySet());
      if (name != null) {
        fill(actor, Objects.requireNonNull(fields.get(name)), value);
      } else if (Names.isNear(value.key(), fields.keySet())) {
        warn.accept(
            value,
            "%s has no field %s.%s"
                .formatted(
                    Names.of(actor.getClass()),
                    quote(value.key()),
                    Names.suggest(value.key(), fields.keySet())));
      }
    }
  }

  private void fill(Actor actor, Field field, Node value) {
    Class<?> type = field.getType();
    boolean refers = refers(field);
    if (value.isText() && type != String.class && value.text().isEmpty()) {
      return; // Tiled's unset colour or file.
    } else if (refers && value.isText() && value.text().equals("0")) {
      return; // Its unset reference.
    }
    if (type == Vec2.class && value.isMap()) {
      MapProperties members = new MapProperties(new Properties(value.entries()), objects);
      set(actor, field, Vec2.of(members.getFloat("x", 0), members.getFloat("y", 0)), value);
    } else if (refers && value.isText()) {
      MapObject target = MapProperties.target(value, objects);
      set(
          actor,
          field,
          isPath(field) ? new ArrayList<>(target.points()) : resolve(value, type),
          value);
    } else if (!Modifier.isTransient(field.getModifiers())) {
      factory.set(actor, value, this::resolve);
    }
  }

  private void fillSize(Actor actor, @Nullable Field field, double pixels, Node at) {
    Class<?> type = field == null || pixels == 0 ? void.class : field.getType();
    if (field != null && (type == int.class || type == float.class || type == double.class)) {
      String size = type == int.class ? String.valueOf(Math.round(pixels)) : String.valueOf(pixels);
      fill(actor, field, new Node(at.file(), at.line(), field.getName(), size));
    }
  }

  private static boolean refers(Field field) {
    Class<?> type = field.getType();
    return List.of(MapObject.class, Vec2.class, Bounds.class, Entity.class).contains(type)
        || Actor.class.isAssignableFrom(type)
        || Component.class.isAssignableFrom(type)
        || isPath(field);
  }

  private static boolean isPath(Field field) {
    return field.getType() != Object.class && POINTS.isSubtypeOf(field.getGenericType());
  }

  private Object resolve(Node reference, Class<?> wanted) {
    MapObject target = MapProperties.target(reference, objects);
    List<Object> views =
        new ArrayList<>(List.of(target, target.entity(), target.position(), target.bounds()));
    if (target.actor != null) {
      views.add(target.actor);
    }
    views.addAll(target.entity().all(Component.class));
    return views.stream()
        .filter(wanted::isInstance)
        .findFirst()
        .orElseThrow(
            () ->
                reference.fault(
                    "%s needs a %s, but points at %s, of the class %s. Point it at one."
                        .formatted(
                            quote(reference.key()),
                            Names.of(wanted),
                            target,
                            quote(target.type()))));
  }

  private static void set(Actor actor, Field field, Object value, Node at) {
    try {
      field.trySetAccessible();
      field.set(actor, value);
    } catch (IllegalAccessException e) {
      throw at.fault("The field " + field.getName() + " is in a closed module. Open its package.");
    }
  }

  /** Returns the fields that the game declared, without the library's. */
  private static Map<String, Field> fieldsOf(Actor actor) {
    Map<String, Field> fields = new LinkedHashMap<>();
    for (Class<?> type = actor.getClass();
        ActorFactory.isGames(type);
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
          fields.putIfAbsent(field.getName(), field);
        }
      }
    }
    return fields;
  }
}
