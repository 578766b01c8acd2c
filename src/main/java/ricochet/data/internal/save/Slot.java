package ricochet.data.internal.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.actor.Level;
import ricochet.actor.Pawn;
import ricochet.actor.Phase;
import ricochet.actor.PlayerState;
import ricochet.actor.RunningLevel;
import ricochet.actor.internal.ActorAccess;
import ricochet.actor.internal.Resumption;
import ricochet.actor.internal.SavedMatch;
import ricochet.data.BadFileException;
import ricochet.data.SceneTypes;
import ricochet.data.internal.scene.LevelRestorer;
import ricochet.data.internal.scene.LevelSnapshot;
import ricochet.data.internal.text.JsonWriter;
import ricochet.data.internal.text.KnownKeys;
import ricochet.data.internal.text.Node;
import ricochet.data.internal.text.Wording;
import ricochet.ecs.Entity;

/** A saved game that is well formed: its level, its match and its scene. */
public final class Slot {
  static final int MAX_MEBIBYTES = 16;
  private static final int VERSION = 1;
  private static final int MAX_PLAYERS = 10_000;
  private static final List<String> KEYS =
      List.of("version", "level", "options", "match", "camera", "mode", "origins", "entities");

  private final byte[] bytes;
  private final KnownKeys parts;
  private final String level;
  private final SavedMatch match;
  private final SavedCamera camera;

  /** Each player's pawn, as a reference or null. */
  private final List<Node> pawns = new ArrayList<>();

  private Slot(Path file, byte[] bytes) {
    this.bytes = bytes;
    Node root = LevelRestorer.parse(file, bytes);
    KnownKeys.checkVersion(root, VERSION);
    parts = new KnownKeys(root, "A slot", KEYS);
    level = parts.require("level").text();
    parts.require("options").entries().values().forEach(SavedOptions::read);
    match = readMatch(parts.require("match"));
    camera = new SavedCamera(parts.require("camera"));
    LevelRestorer scene = LevelRestorer.withoutTypes(parts);
    pawns.forEach(scene::entity);
    scene.entity(camera.target);
  }

  /** Checks all that can be checked without the game's types, or throws BadFileException. */
  static Slot read(Path file, byte[] bytes) {
    return new Slot(file, bytes);
  }

  /** Takes a level as it stands, or throws IllegalArgumentException for what cannot be saved. */
  static Slot of(Path file, RunningLevel level, LevelSnapshot scene) {
    SavedMatch match = ActorAccess.GET.match(level);
    List<Object> players = new ArrayList<>();
    for (PlayerState player : level.state().players()) {
      Pawn pawn = player.pawn();
      Map<String, @Nullable Object> written = new LinkedHashMap<>();
      written.put("score", match.players().get(player.index()).points());
      written.put("lives", player.lives());
      written.put("pawn", pawn == null ? null : scene.id(pawn.entity()));
      players.add(written);
    }
    Map<String, Object> root = new LinkedHashMap<>();
    root.put("version", VERSION);
    root.put("level", level.name());
    root.put("options", SavedOptions.write(ActorAccess.GET.options(ActorAccess.GET.recipe(level))));
    root.put(
        "match",
        ImmutableMap.of(
            "phase", Wording.word(match.phase()), "time", match.seconds(), "players", players));
    root.put("camera", SavedCamera.write(level.camera(), scene));
    root.putAll(scene.parts());
    StringBuilder text = new StringBuilder();
    JsonWriter.write(text, root, 0, 2);
    byte[] bytes = text.append('\n').toString().getBytes(UTF_8);
    if (bytes.length > MAX_MEBIBYTES << 20) {
      throw new IllegalArgumentException(
          "Cannot save %s. It is over the limit of %s MiB. Skip some classes."
              .formatted(file, MAX_MEBIBYTES));
    }
    try { // Never write what could not be loaded.
      return new Slot(file, bytes);
    } catch (BadFileException e) {
      throw new IllegalArgumentException(
          "Cannot save %s. It would not load: %s".formatted(file, e.getMessage()), e);
    }
  }

  byte[] bytes() {
    return bytes;
  }

  String level() {
    return level;
  }

  /** Returns a level's recipe with the options that it had. */
  Level withOptions(Level recipe) {
    return SavedOptions.apply(parts.require("options"), recipe);
  }

  /** Tries it on spare objects, and throws BadFileException if it does not fit the game. */
  Resumption resumption(Level recipe, SceneTypes types, RunningLevel current) {
    LevelRestorer trial =
        LevelRestorer.trial(parts, types, current.world(), ActorAccess.GET.newMode(recipe));
    pawns.forEach(pawn -> pawn(trial, pawn));
    return new Resumption(match, opened -> restore(opened, types));
  }

  private void restore(RunningLevel opened, SceneTypes types) {
    List<PlayerState> players = opened.state().players();
    List<PlayerState> hadPawns = players.stream().filter(player -> player.pawn() != null).toList();
    LevelRestorer scene = LevelRestorer.onto(opened, parts, types);
    for (PlayerState player : players.subList(0, Math.min(players.size(), pawns.size()))) {
      Pawn pawn = pawn(scene, pawns.get(player.index()));
      if (pawn != null && player.controller() != null) {
        player.controller().possess(pawn);
      }
    }
    scene.place();
    ActorAccess.GET.setMatch(opened, match);
    camera.apply(opened.camera(), scene.entity(camera.target));
    // The timer that would have brought a dead player back is not saved.
    for (PlayerState player : hadPawns) {
      if (player.pawn() == null && player.lives() > 0 && !opened.state().isOver()) {
        ActorAccess.GET.respawnIfAble(opened, player);
      }
    }
  }

  private static @Nullable Pawn pawn(LevelRestorer scene, Node reference) {
    Entity entity = scene.entity(reference);
    if (entity != null && !(entity.get(Actor.class) instanceof Pawn)) {
      throw reference.mustBe("the id of a pawn");
    }
    return entity == null ? null : (Pawn) Objects.requireNonNull(entity.get(Actor.class));
  }

  private SavedMatch readMatch(Node node) {
    KnownKeys given = new KnownKeys(node, "A match", List.of("phase", "time", "players"));
    List<SavedMatch.Standing> players = new ArrayList<>();
    for (Node item : given.require("players").items(MAX_PLAYERS)) {
      KnownKeys player = new KnownKeys(item, "A player", List.of("score", "lives", "pawn"));
      players.add(
          new SavedMatch.Standing(
              player.require("score").number(),
              (int) player.require("lives").whole(0, Integer.MAX_VALUE)));
      pawns.add(player.require("pawn"));
    }
    Node time = given.require("time");
    if (time.number() < 0) {
      throw time.mustBe("0 or more seconds");
    }
    return new SavedMatch(given.require("phase").choice(Phase.values()), time.number(), players);
  }
}
