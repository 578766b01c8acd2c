package ricochet.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.Game;
import ricochet.GameOptions;
import ricochet.actor.Level;
import ricochet.internal.GameAccess;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

class StorageReplayTest {
  private static final SceneTypes TYPES = new SceneTypes();
  private static final Level YARD =
      Level.of("yard", l -> l.world().create("ball").add(new Transform()).add(new Velocity(60, 0)));

  @TempDir Path folder;

  /** Plays a game that depends on its storage, and returns all that it was told. */
  private static List<Object> play(GameOptions options) {
    Game game = new Game(options);
    Storage storage = game.storage();
    List<Object> told = new ArrayList<>();
    told.add(storage.getString("player name", ""));
    told.add(storage.slots());
    told.add(storage.hasSlot("broken"));
    game.after(0.1, () -> told.add(storage.load("old", TYPES, YARD)));
    game.after(0.2, () -> game.state().addScore(storage.getInt("best", 0)));
    game.after(0.3, () -> storage.put("best", storage.getInt("best", 0) + 1));
    game.after(0.4, () -> told.add(storage.save("old", TYPES)));
    game.after(0.6, () -> told.add(storage.load("old", TYPES, YARD)));
    game.after(0.7, () -> storage.deleteSlot("spare"));
    game.step(70);
    told.add(storage.getInt("best", 0));
    told.add(storage.problems());
    told.add(game.state().score());
    told.add(game.world().find("ball").require(Transform.class).x());
    game.close();
    return told;
  }

  @Test
  void aReplayHoldsWhatWasReadAndWritesNothing() throws IOException {
    Path saves = folder.resolve("saves");
    Game earlier = new Game(new GameOptions().withStorageFolder(saves));
    earlier.open(YARD);
    earlier.step(600);
    earlier.storage().save("old", TYPES);
    earlier.storage().save("spare", TYPES);
    earlier.storage().put("best", 40);
    earlier.storage().put("player name", "# Zoë 100%");
    earlier.storage().put("unread", "private");
    Files.writeString(saves.resolve("slot-broken.json"), "{");
    String replay = folder.resolve("run.replay").toString();

    List<Object> told = play(new GameOptions().withStorageFolder(saves).withRecording(replay));
    assertThat(told).contains(List.of("old", "spare"), 41, 40);
    assertThat(Path.of(replay))
        .content()
        .doesNotContain("private", folder.getFileName().toString());

    Path other = folder.resolve("other");
    assertThat(play(new GameOptions().withStorageFolder(other).withReplay(replay))).isEqualTo(told);
    assertThat(other).doesNotExist();
    String values = Files.readString(saves.resolve("values.json"));
    Files.writeString(saves.resolve("slot-spare.json"), "damaged since");
    assertThat(play(new GameOptions().withStorageFolder(saves).withReplay(replay))).isEqualTo(told);
    assertThat(saves.resolve("values.json")).hasContent(values);
    assertThat(saves.resolve("slot-spare.json")).hasContent("damaged since");
  }

  @Test
  void aFrozenReplayWithStoredLinesPlays() {
    assertThat(
            play(new GameOptions().withReplay("src/test/resources/ricochet/data/stored-v2.replay")))
        .contains("# Zoë 100%", List.of("old", "spare"), 41, 40);
  }

  @Test
  void aRefusedWriteIsRefusedInTheReplayToo() throws IOException {
    Path blocked = Files.writeString(folder.resolve("file"), "x").resolve("saves");
    String replay = folder.resolve("run.replay").toString();
    Game live = new Game(new GameOptions().withStorageFolder(blocked));
    assertThat(live.storage().save("a", TYPES)).isFalse();
    live.saveReplay(replay);

    Storage replayed = new Game(new GameOptions().withReplay(replay)).storage();
    assertThat(replayed.save("a", TYPES)).isFalse();
    assertThat(replayed.problems()).isEqualTo(live.storage().problems());
  }

  @Test
  void writesReachTheFolderAgainOnceItIsNoLongerDetached() {
    Game game = new Game(new GameOptions().withStorageFolder(folder));
    GameAccess.GET.parts(game).store.setDetached(true);
    game.storage().put("silent", 1);
    GameAccess.GET.parts(game).store.setDetached(false);
    game.storage().put("live", 2);
    assertThat(new Game(new GameOptions().withStorageFolder(folder)).storage().keys())
        .containsExactly("live");
  }
}
