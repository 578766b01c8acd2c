package ricochet.collision;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.Channels;
import ricochet.collision.internal.broad.ColliderRegistry;
import ricochet.collision.internal.broad.ProxyGeometry;
import ricochet.ecs.Entity;
import ricochet.ecs.EntityHolder;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.geometry.internal.Placed;
import ricochet.geometry.internal.TileGrid;
import ricochet.internal.util.Check;
import ricochet.spatial.Attachment;

/**
 * A shape that collides. It is on one channel and answers other channels with ignore, overlap or
 * block; a pair takes the stronger of its two answers, so one side's word is enough. Everything
 * here may change at any time. Colliders of one entity never meet.
 */
public sealed class ColliderComponent extends Attachment<ColliderComponent> permits TileLayer {
  private Shape shape;
  String channel;
  ImmutableMap<String, Response> table = ImmutableMap.of();
  private ImmutableList<Entity> vetoed = ImmutableList.of();
  private boolean continuous;
  private boolean sweepsTurns;
  private boolean oneWay;

  /** Set while it is on a living entity of a world. */
  transient @Nullable ColliderRegistry registry;

  transient int proxy;

  /** Creates one with no area, on the default channel. */
  public ColliderComponent() {
    this(Shape.circle(0));
  }

  /** Creates one on the default channel. */
  public ColliderComponent(Shape shape) {
    this(shape, Channels.DEFAULT);
  }

  /** Creates one on a channel. It ignores everything that the channels file does not say else. */
  public ColliderComponent(Shape shape, String channel) {
    this.shape = Check.given(shape, "The collider's shape");
    this.channel = Channels.name(channel);
  }

  /** Returns its shape, in the entity's own coordinates. */
  public final Shape shape() {
    return shape;
  }

  /** Gives it another shape. */
  public ColliderComponent shape(Shape shape) {
    checkThread();
    this.shape = Check.given(shape, "The collider's shape");
    onChanged();
    return this;
  }

  /** Returns its channel. */
  public final String channel() {
    return channel;
  }

  /** Moves it to another channel. */
  public final ColliderComponent channel(String channel) {
    return refilter(Channels.name(channel), table);
  }

  /** Answers these channels with {@link Response#BLOCK}. */
  public final ColliderComponent blocks(String... channels) {
    return refilter(channel, ResponseTables.with(table, Response.BLOCK, channels));
  }

  /** Answers these channels with {@link Response#OVERLAP}. */
  public final ColliderComponent overlaps(String... channels) {
    return refilter(channel, ResponseTables.with(table, Response.OVERLAP, channels));
  }

  /** Answers these channels with {@link Response#IGNORE}. The other side may still ask for more. */
  public final ColliderComponent ignores(String... channels) {
    return refilter(channel, ResponseTables.with(table, Response.IGNORE, channels));
  }

  /** Answers a channel with a response that is only known at run time. */
  public final ColliderComponent respond(String channel, Response response) {
    return refilter(this.channel, ResponseTables.with(table, response, channel));
  }

  /** Returns a snapshot of its own answers, which override those of its channel's table. */
  public final Map<String, Response> responses() {
    return table;
  }

  /** Never meets this entity, whatever the tables say: a bullet and its shooter. */
  public final ColliderComponent ignore(Entity entity) {
    stopIgnoring(Check.given(entity, "The entity to ignore"));
    vetoed = ImmutableList.<Entity>builder().addAll(vetoed).add(entity).build();
    return refilter(channel, table);
  }

  /** Does {@link #ignore(Entity)} for an actor. */
  public final ColliderComponent ignore(EntityHolder actor) {
    return ignore(Check.given(actor, "What to ignore").entity());
  }

  /** Takes back {@link #ignore}. */
  public final ColliderComponent stopIgnoring(Entity entity) {
    checkThread();
    vetoed =
        ImmutableList.copyOf(
            vetoed.stream().filter(kept -> !kept.equals(entity) && kept.isAlive()).toList());
    return refilter(channel, table);
  }

  /** Does {@link #stopIgnoring(Entity)} for an actor. */
  public final ColliderComponent stopIgnoring(EntityHolder actor) {
    return stopIgnoring(Check.given(actor, "What to stop ignoring").entity());
  }

  /** Returns a snapshot of the entities that it {@linkplain #ignore ignores}. */
  public final List<Entity> ignored() {
    return vetoed;
  }

  /** Says whether it is swept. */
  public final boolean isContinuous() {
    return continuous;
  }

  /** Sweeps it along each step's movement, so that it skips nothing at any speed. */
  public final ColliderComponent setContinuous(boolean continuous) {
    checkThread();
    this.continuous = continuous;
    onChanged();
    return this;
  }

  /** Says whether its turns are swept. */
  public final boolean sweepsTurns() {
    return sweepsTurns;
  }

  /**
   * Sweeps it through each step's rotation as well as along its movement, so that a sword or a
   * flipper skips nothing. It then counts as {@linkplain #setContinuous continuous}.
   */
  public final ColliderComponent setSweepsTurns(boolean sweepsTurns) {
    checkThread();
    this.sweepsTurns = sweepsTurns;
    onChanged();
    return this;
  }

  /** Says whether it is one-way. */
  public final boolean isOneWay() {
    return oneWay;
  }

  /** Makes it meet only what began the step above it, as a jump-through platform does. */
  public final ColliderComponent setOneWay(boolean oneWay) {
    checkThread();
    this.oneWay = oneWay;
    onChanged();
    return this;
  }

  /** Returns the smallest upright box around it, in the world. */
  public final Bounds bounds() {
    Placed placed = ProxyGeometry.placeAnew(this);
    return Bounds.of(
        placed.minX(), placed.minY(), placed.maxX() - placed.minX(), placed.maxY() - placed.minY());
  }

  /** Returns its channel and entity. */
  @Override
  public String toString() {
    Entity entity = EcsAccess.GET.entityOf(this);
    return "\"" + channel + "\" collider" + (entity == null ? "" : " of " + entity);
  }

  @Override
  protected final void onChanged() {
    if (registry != null) {
      registry.reshaped(proxy);
    }
  }

  /** Returns the cells that stand in for the shape, if it is a tile layer. */
  @Nullable TileGrid grid() {
    return null;
  }

  /** Returns the tile of a cell, if it is a tile layer. */
  @Nullable Tile tile(int piece) {
    return null;
  }

  /** Has its pairs tested again. Call it just before a cell changes: it checks the thread. */
  final void contentChanged() {
    checkThread();
    if (registry != null) {
      registry.proxies.touch(proxy);
    }
  }

  final ColliderComponent refilter(String newChannel, ImmutableMap<String, Response> newTable) {
    checkThread();
    if (registry != null) {
      registry.refiltered(proxy, registry.filters.of(newChannel, newTable));
    }
    channel = newChannel;
    table = newTable;
    return this;
  }

  private void checkThread() {
    if (registry != null) {
      registry.guard.checkThread();
    }
  }
}
