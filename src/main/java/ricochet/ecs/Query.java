package ricochet.ecs;

import com.google.common.collect.ImmutableSet;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Check;

/**
 * Describes a set of entities by five filters, all of which must hold. It is immutable: each method
 * returns a narrower query. Classes may be of components or of actors, and include subclasses.
 */
public final class Query {
  private static final Class<?>[] NO_CLASSES = {};

  private final Class<?>[] required;
  private final Class<?>[] excluded;
  private final Class<?>[] anyOf;
  private final Set<String> tags;
  private final Set<String> excludedTags;
  private final boolean tagged;

  private Query(
      Class<?>[] required,
      Class<?>[] excluded,
      Class<?>[] anyOf,
      Set<String> tags,
      Set<String> excludedTags) {
    this.required = required;
    this.excluded = excluded;
    this.anyOf = anyOf;
    this.tags = tags;
    this.excludedTags = excludedTags;
    tagged = !tags.isEmpty() || !excludedTags.isEmpty();
  }

  /** Matches the active entities that have all of these; with none given, every active entity. */
  public static Query of(Class<?>... required) {
    return new Query(join(NO_CLASSES, required), NO_CLASSES, NO_CLASSES, Set.of(), Set.of());
  }

  /** Leaves out entities that have any of these. */
  public Query without(Class<?>... types) {
    return new Query(required, join(excluded, types), anyOf, tags, excludedTags);
  }

  /** Asks for at least one of these. A second call adds to the same choice. */
  public Query anyOf(Class<?>... types) {
    return new Query(required, excluded, join(anyOf, types), tags, excludedTags);
  }

  /** Asks for all of these tags. */
  public Query withTags(String... wanted) {
    return new Query(required, excluded, anyOf, join(tags, wanted), excludedTags);
  }

  /** Leaves out entities that have any of these tags. */
  public Query withoutTags(String... unwanted) {
    return new Query(required, excluded, anyOf, tags, join(excludedTags, unwanted));
  }

  /** Says whether the entity belongs to the set now. */
  public boolean matches(Entity entity) {
    return accepts(entity) && fits(entity, Parts::has);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Query query && filters().equals(query.filters());
  }

  @Override
  public int hashCode() {
    return filters().hashCode();
  }

  /** The half of {@link #matches} that asks about classes, of an entity or of an archetype. */
  <T> boolean fits(T holder, BiPredicate<T, Class<?>> has) {
    for (Class<?> type : required) {
      if (!has.test(holder, type)) {
        return false;
      }
    }
    return !hasAny(holder, has, excluded) && (anyOf.length == 0 || hasAny(holder, has, anyOf));
  }

  /** The other half of {@link #matches}: the entity is active and has the right tags. */
  boolean accepts(Entity entity) {
    return entity.isActive()
        && (!tagged
            || (entity.tags().containsAll(tags)
                && Collections.disjoint(entity.tags(), excludedTags)));
  }

  /** Says whether adding or removing a part of this class can change the answer. */
  boolean dependsOn(Class<?> part) {
    return covers(required, part) || covers(excluded, part) || covers(anyOf, part);
  }

  boolean dependsOnTags() {
    return tagged;
  }

  boolean needsNoPart() {
    return required.length == 0 && anyOf.length == 0;
  }

  boolean requires(Class<?> type) {
    return Arrays.asList(required).contains(type);
  }

  private List<Object> filters() {
    return List.of(List.of(required), List.of(excluded), List.of(anyOf), tags, excludedTags);
  }

  private static <T> boolean hasAny(T holder, BiPredicate<T, Class<?>> has, Class<?>[] types) {
    for (Class<?> type : types) {
      if (has.test(holder, type)) {
        return true;
      }
    }
    return false;
  }

  private static boolean covers(Class<?>[] types, Class<?> part) {
    return Arrays.stream(types).anyMatch(type -> type.isAssignableFrom(part));
  }

  private static Class<?>[] join(Class<?>[] old, Class<?>[] more) {
    Class<?>[] joined = Arrays.copyOf(old, old.length + more.length);
    for (int i = 0; i < more.length; i++) {
      joined[old.length + i] = Check.given(more[i], "A query's class");
    }
    return joined;
  }

  private static Set<String> join(Set<String> old, String[] more) {
    return ImmutableSet.<String>builder().addAll(old).add(more).build();
  }
}
