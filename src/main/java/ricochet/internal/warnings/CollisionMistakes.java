package ricochet.internal.warnings;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.collision.Hit;
import ricochet.collision.OverlapBegin;
import ricochet.collision.Response;
import ricochet.collision.internal.Channels;
import ricochet.collision.internal.CollisionWorld;
import ricochet.collision.internal.PairRoute;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.Warnings;

/** Handlers and hooks that the colliders' channels will never call. */
final class CollisionMistakes {
  private record Pair(Class<?> event, Class<?> a, Class<?> b) {}

  private final Warnings warnings;
  private final Cast cast;
  private final Set<Pair> handled = new LinkedHashSet<>();
  private Set<String> channelNames = Set.of();
  private int namesCompared;

  CollisionMistakes(Warnings warnings, Cast cast) {
    this.warnings = warnings;
    this.cast = cast;
  }

  void opening(CollisionWorld world) {
    channelNames = world.channelNames();
    namesCompared = 0;
  }

  /** Notes a handler, and says whether it is the first of its kind. */
  boolean add(PairRoute route) {
    return handled.add(new Pair(route.event(), route.a(), route.b()));
  }

  /** A channels file refuses a name that it lacks, so names that it has are meant. */
  void checkChannelCase(@Nullable Channels file) {
    if (file != null || channelNames.size() == namesCompared) {
      return;
    }
    namesCompared = channelNames.size();
    Map<String, String> spellings = new LinkedHashMap<>();
    for (String name : channelNames.stream().sorted().toList()) {
      String other = spellings.putIfAbsent(name.toLowerCase(Locale.ROOT), name);
      if (other != null) {
        warnings.raise(
            "\"%s\" and \"%s\" are two different channels, since capitals count. Spell them alike."
                .formatted(other, name));
      }
    }
  }

  void review() {
    handled.forEach(this::checkHandler);
    cast.roles().forEach(this::checkOnHit);
  }

  private void checkHandler(Pair pair) {
    Role a = cast.role(pair.a);
    Role b = cast.role(pair.b);
    // A collider may come later, as a bomb's does.
    if (a == null || b == null || a.tables.isEmpty() || b.tables.isEmpty()) {
      return;
    }
    boolean hit = pair.event == Hit.class;
    Set<Response> said = answers(a, b);
    if (said.contains(hit ? Response.BLOCK : Response.OVERLAP)
        || said.contains(Response.IGNORE)
        || ((mayVary(a) || mayVary(b)) && (hasAnswers(a) || hasAnswers(b)))) {
      return;
    }
    String call = hit ? "onHit" : pair.event == OverlapBegin.class ? "onOverlap" : "onOverlapEnd";
    String lead = "%s(%s.class, %s.class, ...) is never called: ".formatted(call, a, b);
    String fix =
        "%s(\"%s\") on %s's collider."
            .formatted(hit ? "blocks" : "overlaps", b.tables.iterator().next().channel(), a);
    if (said.isEmpty()) {
      warnings.raise(lead + "neither collider names the other's channel. Call " + fix);
    } else if (!isHandled(a, b, !hit)) {
      warnings.raise(
          lead
              + (hit
                  ? "the two overlap, and only a block is a hit. Use onOverlap, or call "
                  : "the two block each other. Use onHit, or in place of blocks call ")
              + fix);
    }
  }

  /** It has an {@code onHit} that nothing calls, and an overlap that nothing hears. */
  private void checkOnHit(Role role) {
    if (role.blocks || !role.declares("onHit") || hearsOverlaps(role)) {
      return;
    }
    List<Role> met = cast.roles().stream().filter(other -> !other.equals(role)).toList();
    if (cast.roles().stream().anyMatch(other -> answers(role, other).contains(Response.BLOCK))
        || role.tables.stream().anyMatch(table -> table.answers().containsValue(Response.BLOCK))) {
      role.blocks = true;
      return;
    }
    met.stream()
        .filter(other -> answers(role, other).contains(Response.OVERLAP))
        .filter(other -> !hearsOverlaps(other) && !isHandled(role, other, /* hit= */ false))
        .findFirst()
        .ifPresent(
            other ->
                warnings.raise(
                    ("%s.onHit is never called: it overlaps %s, and only a block is a hit. Rename"
                            + " it onOverlapBegin, or use blocks in place of overlaps.")
                        .formatted(role, other)));
  }

  private boolean isHandled(Role a, Role b, boolean hit) {
    return handled.stream()
        .filter(pair -> (pair.event == Hit.class) == hit)
        .anyMatch(
            pair ->
                (pair.a.isAssignableFrom(a.type) && pair.b.isAssignableFrom(b.type))
                    || (pair.a.isAssignableFrom(b.type) && pair.b.isAssignableFrom(a.type)));
  }

  /** Returns all that two classes, or their subclasses, have said of each other's channels. */
  private Set<Response> answers(Role a, Role b) {
    Set<Response> said = EnumSet.noneOf(Response.class);
    for (Role.Table one : tablesUnder(a)) {
      for (Role.Table other : tablesUnder(b)) {
        addAnswers(one, other, said);
        addAnswers(other, one, said);
      }
    }
    return said;
  }

  /** A name in the wrong case counts: it has a warning of its own. */
  private static void addAnswers(Role.Table from, Role.Table to, Set<Response> said) {
    from.answers()
        .forEach(
            (channel, answer) -> {
              if (channel.equalsIgnoreCase(to.channel())) {
                said.add(answer);
              }
            });
  }

  private List<Role.Table> tablesUnder(Role parent) {
    return cast.roles().stream()
        .filter(role -> parent.type.isAssignableFrom(role.type))
        .flatMap(role -> role.tables.stream())
        .toList();
  }

  private static boolean hearsOverlaps(Role role) {
    return role.declares("onOverlapBegin", "onOverlapEnd");
  }

  private static boolean hasAnswers(Role role) {
    return role.tables.stream().anyMatch(table -> !table.answers().isEmpty());
  }

  /** A bullet that is told whose it is may yet come on a channel that has not been seen. */
  private static boolean mayVary(Role role) {
    return Arrays.stream(role.type.getDeclaredConstructors())
        .flatMap(constructor -> Arrays.stream(constructor.getParameterTypes()))
        .anyMatch(
            type ->
                type == String.class
                    || type == boolean.class
                    || type == Entity.class
                    || type.isEnum()
                    || Actor.class.isAssignableFrom(type));
  }
}
