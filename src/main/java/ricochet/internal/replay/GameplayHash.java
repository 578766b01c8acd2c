package ricochet.internal.replay;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.actor.RunningLevel;
import ricochet.actor.internal.ActorAccess;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Response;
import ricochet.collision.internal.Channels;
import ricochet.data.internal.replay.Replay;
import ricochet.data.internal.replay.Replay.Topic;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.Engine;
import ricochet.ecs.internal.WorldContext;
import ricochet.internal.util.Digest;
import ricochet.internal.util.Names;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/**
 * The hash in replays of version 2: what a game's future depends on, and nothing that only changes
 * looks or sound. It is made of one sub-hash for each {@link Topic}.
 *
 * <p>Stored replays hold these hashes, so a new feature must add nothing for a game that does not
 * use it. {@link EngineState} lists what counts of the library's classes.
 */
final class GameplayHash {
  private final Map<Topic, ValueHasher> topics = new EnumMap<>(Topic.class);

  private GameplayHash() {}

  static Replay.Hash of(RunningLevel level, @Nullable Channels channels) {
    GameplayHash hash = new GameplayHash();
    WorldContext world = WorldContext.of(level.world());
    Engine engine = world.engine();
    world.everyEntity().forEach(hash::addEntity);
    hash.addLevel(level);
    if (channels != null) {
      hash.addChannels(channels);
    }
    ActorAccess.GET.digest(level.state(), hash.digest(Topic.SCORE));
    hash.topic(Topic.CHANCE).addObject(engine.random);
    hash.digest(Topic.EVENTS).add(engine.events.gameplayHistory());
    engine.timers.digest(hash.digest(Topic.TIMERS));
    return hash.result();
  }

  private void addEntity(Entity entity) {
    Digest digest = digest(Topic.OBJECTS);
    digest.add(entity.id()).add(entity.isActive() ? 2 : entity.isAlive() ? 1 : 0);
    digest.addText(String.valueOf(entity.name()));
    entity.tags().stream().sorted().forEach(digest::addText);
    for (Object part : entity.all(Object.class)) {
      if (!EngineState.isCosmetic(part.getClass())) {
        digest.addText(Names.of(part.getClass()));
        topic(topicOf(part)).addObject(part);
      }
    }
  }

  private void addLevel(RunningLevel level) {
    ValueHasher objects = topic(Topic.OBJECTS);
    objects.addObject(level);
    for (List<?> group :
        List.of(
            List.of(level.mode()),
            EngineState.controllers(level),
            EngineState.systems(level.world()),
            EngineState.services(level.world()))) {
      objects.digest.add(group.size());
      for (Object member : group) {
        objects.digest.addText(
            EngineState.isOurs(member.getClass()) ? "" : Names.of(member.getClass()));
        objects.addObject(member);
      }
    }
  }

  /** Neither the file's order counts, nor whether it spells out an {@code ignore}. */
  private void addChannels(Channels channels) {
    List<String> names = channels.names().stream().sorted().toList();
    for (String from : names) {
      channels.table(from).entrySet().stream()
          .filter(to -> to.getValue() != Response.IGNORE)
          .sorted(Map.Entry.comparingByKey())
          .forEach(
              to ->
                  digest(Topic.COLLIDERS)
                      .addText(from)
                      .addText(to.getKey())
                      .addText(to.getValue().name()));
    }
  }

  private static Topic topicOf(Object part) {
    if (part instanceof Transform || part instanceof Velocity) {
      return Topic.POSITIONS;
    }
    return part instanceof ColliderComponent ? Topic.COLLIDERS : Topic.OBJECTS;
  }

  private Replay.Hash result() {
    List<Long> values = Arrays.stream(Topic.values()).map(topic -> digest(topic).value()).toList();
    Digest whole = new Digest();
    values.forEach(whole::add);
    return new Replay.Hash(whole.value(), values.stream().map(v -> (int) (v >>> 48)).toList());
  }

  private ValueHasher topic(Topic topic) {
    return topics.computeIfAbsent(topic, unused -> new ValueHasher());
  }

  private Digest digest(Topic topic) {
    return topic(topic).digest;
  }
}
