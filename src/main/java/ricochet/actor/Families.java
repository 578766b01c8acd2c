package ricochet.actor;

import com.google.common.collect.Sets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.Stage;
import ricochet.ecs.internal.Watcher;
import ricochet.ecs.internal.WorldContext;
import ricochet.spatial.Transform;
import ricochet.spatial.internal.SpatialAccess;

/**
 * A world's {@link ChildOf} links. It ties their transforms, and passes on destruction and
 * deactivation.
 */
final class Families implements Watcher<ChildOf> {
  /** Poses are passed down a chain by recursion. */
  static final int LONGEST_CHAIN = 256;

  private final WorldContext context;
  private final IdentityHashMap<Entity, Set<ChildOf>> children = new IdentityHashMap<>();

  /** Links that must still be matched to their parents: a queue, so that hooks do not nest. */
  private final ArrayDeque<ChildOf> unmatched = new ArrayDeque<>();

  /** Links to match at the next start or end of a step, as when the parent is yet to come. */
  private final List<ChildOf> postponed = new ArrayList<>();

  private boolean matching;

  /** The child whose presence is being changed from here, and not by the game. */
  private @Nullable Entity obeying;

  private Families(WorldContext context) {
    this.context = context;
  }

  static void install(WorldContext context) {
    Families families = new Families(context);
    context.watch(ChildOf.class, families);
    context.watch(
        Transform.class,
        new Watcher<>() {
          @Override
          public void attached(Entity entity, Transform transform) {
            families.bindAround(entity, true);
          }

          @Override
          public void detached(Entity entity, Transform transform) {
            families.bindAround(entity, false);
          }
        });
    context.addStage(Stage.START, families::matchPostponed);
    context.addStage(Stage.END, families::matchPostponed);
  }

  /** Refuses a loop, and a chain that is too long with {@code below} links under the child. */
  static void checkChain(Entity child, Entity parent, int below) {
    int links = below;
    Set<Entity> chain = Sets.newIdentityHashSet();
    chain.add(child);
    for (Entity above = parent; above != null; above = parentOf(above)) {
      if (!chain.add(above)) {
        throw new IllegalArgumentException(
            "%s cannot be a child of %s: the parents go round. Remove a ChildOf from the loop."
                .formatted(child, parent));
      } else if (++links > LONGEST_CHAIN) {
        throw new IllegalArgumentException(
            "As a child of %s, %s would be in a chain of over %d links. Give it a higher parent."
                .formatted(parent, child, LONGEST_CHAIN));
      }
    }
  }

  @Override
  public void check(Entity entity, ChildOf link) {
    checkParent(entity, link.parent());
  }

  void checkParent(Entity child, Entity parent) {
    if (parent.isAlive() && EcsAccess.GET.worldOf(parent) != null && !isHere(parent)) {
      throw new IllegalArgumentException(
          "The parent %s is in another world. Spawn both in one level.".formatted(parent));
    }
    checkChain(child, parent, linksBelow(child));
  }

  @Override
  public void attached(Entity entity, ChildOf link) {
    context.afterPresence(this::presenceSet);
    link.families = this;
    children.computeIfAbsent(link.parent(), unused -> new LinkedHashSet<>()).add(link);
    bind(link);
  }

  @Override
  public void detached(Entity entity, ChildOf link) {
    link.unbind();
    link.families = null;
    children.computeIfPresent(
        link.parent(), (unused, links) -> links.remove(link) && links.isEmpty() ? null : links);
  }

  /** Destroys, deactivates or wakes a child and its descendants, as its parent's state asks. */
  void matchParent(ChildOf link) {
    unmatched.add(link);
    matchAll();
  }

  private void presenceSet(Entity entity) {
    ChildOf own = EcsAccess.GET.attached(entity, ChildOf.class);
    if (own != null && !entity.equals(obeying)) {
      own.dormant = false;
      unmatched.add(own);
    }
    Set<ChildOf> links = children.get(entity);
    if (links != null) {
      links.stream()
          .sorted(Comparator.comparingLong(link -> link.entity().id()))
          .forEachOrdered(unmatched::add);
    }
    matchAll();
  }

  private void matchAll() {
    if (matching) {
      return;
    }
    matching = true;
    try {
      while (!unmatched.isEmpty()) {
        ChildOf link = unmatched.remove();
        if (link.families != null && link.entity().isAlive() && !context.isClosed()) {
          obeying = link.entity();
          match(link, link.entity(), link.parent());
        }
      }
    } finally {
      matching = false;
      obeying = null;
    }
  }

  private void match(ChildOf link, Entity child, Entity parent) {
    if (!parent.isAlive()) {
      child.destroy();
    } else if (!isHere(parent)) {
      postponed.add(link);
    } else if (parent.isActive() ? link.dormant : child.isActive()) {
      link.dormant = !parent.isActive();
      child.setActive(parent.isActive());
      if (link.dormant && child.isActive()) {
        postponed.add(link); // A hook woke it again, and might do so for ever.
      }
    }
  }

  private void matchPostponed() {
    if (!postponed.isEmpty()) {
      unmatched.addAll(new LinkedHashSet<>(postponed));
      postponed.clear();
      matchAll();
    }
  }

  /** Ties or unties an entity's own link and its children's, as its transform comes or goes. */
  private void bindAround(Entity entity, boolean hasTransform) {
    if (children.isEmpty()) {
      return;
    }
    List<ChildOf> links = new ArrayList<>(children.getOrDefault(entity, Set.of()));
    ChildOf own = EcsAccess.GET.attached(entity, ChildOf.class);
    if (own != null && own.families != null) {
      links.add(own);
    }
    links.forEach(hasTransform ? this::bind : ChildOf::unbind);
  }

  void bind(ChildOf link) {
    Entity parent = link.parent();
    Transform own = EcsAccess.GET.attached(link.entity(), Transform.class);
    Transform above =
        parent.isAlive() && isHere(parent) ? EcsAccess.GET.attached(parent, Transform.class) : null;
    if (own != null && above != null) {
      link.bind(SpatialAccess.GET.frame(own), SpatialAccess.GET.frame(above));
    }
  }

  private boolean isHere(Entity entity) {
    World world = EcsAccess.GET.worldOf(entity);
    return world != null && WorldContext.of(world).equals(context);
  }

  private int linksBelow(Entity entity) {
    int most = 0;
    for (ChildOf link : children.getOrDefault(entity, Set.of())) {
      // The dead count in no chain, so until their teardown one of them may close a loop.
      if (link.entity().isAlive()) {
        most = Math.max(most, 1 + linksBelow(link.entity()));
      }
    }
    return most;
  }

  private static @Nullable Entity parentOf(Entity entity) {
    ChildOf link = entity.isAlive() ? entity.get(ChildOf.class) : null;
    return link == null ? null : link.parent;
  }
}
