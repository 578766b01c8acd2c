package ricochet.internal.testwriter;

import java.lang.reflect.Field;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.actor.Actor;
import ricochet.actor.PlayerState;
import ricochet.actor.RunningLevel;
import ricochet.audio.SoundStarted;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Tile;
import ricochet.collision.TileLayer;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.internal.loop.Simulation;
import ricochet.internal.testwriter.Fact.Kind;

/** The two sides of a contact in their game, real or rehearsed. It reads their facts. */
record Meeting(
    List<Entity> sides,
    List<ColliderComponent> colliders,
    @Nullable Tile tile,
    Simulation simulation,
    @Nullable PApplet sketch) {
  private static final int MOST_COMPONENTS = 16;
  private static final int MOST_PLAYERS = 8;
  private static final int MOST_TAGS = 32;

  /** Returns the fact that an event has come, or null for one that other facts tell of. */
  static @Nullable Fact heard(Object event) {
    if (event instanceof SoundStarted sound) {
      return new Fact(Kind.PLAYED, Fact.GAME, "", sound.name());
    }
    Class<?> type = event instanceof Enum<?> each ? each.getDeclaringClass() : event.getClass();
    return OwnFields.isGames(type) || event instanceof String
        ? new Fact(Kind.POSTED, Fact.GAME, type.getName(), "")
        : null;
  }

  /** Returns how things stand. It calls none of the game's code. */
  Map<Fact, Object> facts() {
    Map<Fact, Object> facts = new LinkedHashMap<>();
    readSide(0, facts);
    readSide(1, facts);
    RunningLevel level = simulation.level();
    List<PlayerState> players = level.state().players();
    for (int i = 0; i < Math.min(players.size(), MOST_PLAYERS); i++) {
      facts.put(new Fact(Kind.SCORE, Fact.GAME, "", "" + i), players.get(i).score());
      facts.put(new Fact(Kind.LIVES, Fact.GAME, "", "" + i), players.get(i).lives());
    }
    facts.put(Fact.of(Kind.PHASE, Fact.GAME), Values.keep(level.state().phase(), sides));
    facts.put(Fact.of(Kind.LEVEL, Fact.GAME), level.name());
    facts.put(Fact.of(Kind.ENTITIES, Fact.GAME), level.world().entityCount());
    readFields(Kind.MODE_FIELD, Fact.GAME, level.mode(), facts);
    if (sketch != null) {
      readFields(Kind.SKETCH_FIELD, Fact.GAME, sketch, facts);
    }
    return facts;
  }

  /** Returns the object that has a trait, if the side has one. */
  @Nullable Object holder(Trait trait, int side) {
    Entity entity = sides.get(side);
    if (trait.part == ColliderComponent.class) {
      ColliderComponent collider = colliders.get(side);
      return entity.all(ColliderComponent.class).contains(collider) ? collider : null;
    }
    return trait.part == Entity.class ? entity : entity.get(trait.part);
  }

  private void readSide(int side, Map<Fact, Object> facts) {
    Entity entity = sides.get(side);
    facts.put(Fact.of(Kind.ALIVE, side), entity.isAlive());
    if (!entity.isAlive()) {
      return;
    }
    for (Trait trait : Trait.values()) {
      Object holder = holder(trait, side);
      if (holder instanceof TileLayer && trait == Trait.SHAPE) {
        continue;
      }
      if (holder != null && trait != Trait.TAGS) {
        facts.put(Fact.of(trait, side), Values.keep(trait.read.apply(holder), sides));
      } else if (holder != null && entity.tags().size() <= MOST_TAGS) {
        facts.put(Fact.of(trait, side), trait.read.apply(holder));
      }
    }
    if (tile != null
        && colliders.get(side) instanceof TileLayer layer
        && tile.column() < layer.columns()
        && tile.row() < layer.rows()) {
      facts.put(Fact.of(Kind.TILE, side), layer.id(tile.column(), tile.row()));
    }
    Actor actor = entity.get(Actor.class);
    if (actor != null) {
      readFields(Kind.ACTOR_FIELD, side, actor, facts);
    }
    for (Component part : entity.all(Component.class).stream().limit(MOST_COMPONENTS).toList()) {
      List<? extends Component> alike = entity.all(part.getClass());
      facts.put(new Fact(Kind.COMPONENTS, side, part.getClass().getName(), ""), alike.size());
      if (alike.get(0) == part) {
        readFields(Kind.COMPONENT_FIELD, side, part, facts);
      }
    }
  }

  private void readFields(Kind kind, int side, Object holder, Map<Fact, Object> facts) {
    for (Field field : OwnFields.of(holder.getClass())) {
      facts.put(
          new Fact(kind, side, holder.getClass().getName(), field.getName()),
          Values.keep(OwnFields.read(field, holder), sides));
    }
  }
}
