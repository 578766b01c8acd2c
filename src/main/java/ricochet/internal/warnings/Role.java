package ricochet.internal.warnings;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Response;
import ricochet.collision.internal.Channels;
import ricochet.internal.util.Names;

/** What has been seen of one class of actor, over all levels. */
final class Role {
  /** A collider's channel and its answers, those of the channels file included. */
  record Table(String channel, Map<String, Response> answers) {}

  final Class<?> type;
  final Set<Table> tables = new LinkedHashSet<>();

  /** One that is in the world, to stand for the rest. */
  @Nullable Actor specimen;

  /** Whether it has ever blocked anything, or been blocked. */
  boolean blocks;

  /** Whether a specimen has been seen to the end of its life. */
  boolean hasEnded;

  Role(Class<?> type) {
    this.type = type;
  }

  void noteColliders(Actor actor, @Nullable Channels file) {
    for (ColliderComponent collider : actor.entity().all(ColliderComponent.class)) {
      Map<String, Response> answers = collider.responses();
      if (file != null) {
        answers = new LinkedHashMap<>(file.table(collider.channel()));
        answers.putAll(collider.responses());
      }
      tables.add(new Table(collider.channel(), answers));
    }
  }

  /** Returns its class and those above it, up to {@code Actor}. */
  List<Class<?>> lineage() {
    List<Class<?>> classes = new ArrayList<>();
    for (Class<?> c = type; c != null && c != Actor.class; c = c.getSuperclass()) {
      classes.add(c);
    }
    return classes;
  }

  List<Method> methods() {
    return lineage().stream().flatMap(c -> Arrays.stream(c.getDeclaredMethods())).toList();
  }

  boolean declares(String... names) {
    return methods().stream().map(Method::getName).anyMatch(List.of(names)::contains);
  }

  @Override
  public String toString() {
    return Names.of(type);
  }
}
