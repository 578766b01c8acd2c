package ricochet.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import processing.core.PApplet;
import ricochet.Game;
import ricochet.GameOptions;
import ricochet.actor.Level;
import ricochet.data.internal.save.SaveFolder;
import ricochet.spatial.Transform;
import ricochet.testing.TestGame;

class StorageTest {
  private static final Path FROZEN = Path.of("src/test/resources/ricochet/data");
  private static final SceneTypes TYPES = new SceneTypes();
  private static final Level EMPTY = Level.of("empty", level -> {});

  @TempDir Path folder;

  /** Counts its runs in the folder that it names. */
  public class Counter extends PApplet {
    @Override
    public void setup() {
      Game game = new Game(this, new GameOptions().withStorageFolder(folder.resolve("real")));
      game.storage().put("runs", game.storage().getInt("runs", 0) + 1);
    }
  }

  private Storage newRun() {
    return new Game(new GameOptions().withStorageFolder(folder)).storage();
  }

  @Test
  void valuesComeBackExactlyInALaterRun() {
    Storage first = newRun();
    String text = " \"Zoe\u0301\" \\ \n\uD83D\uDE00 true";
    first.put("best", 120);
    first.put("ticks", Long.MAX_VALUE - 1);
    first.put("volume", 0.1f);
    first.put("muted", true);
    first.put(" Name", text);
    first.put("digits", "12");
    first.put("gone", 1);
    first.remove("gone");

    Storage later = newRun();
    assertThat(later.keys()).containsExactly(" Name", "best", "digits", "muted", "ticks", "volume");
    assertThat(later.getInt("best", 0)).isEqualTo(120);
    assertThat(later.getLong("ticks", 0)).isEqualTo(Long.MAX_VALUE - 1);
    assertThat(later.getFloat("volume", 0)).isEqualTo(0.1f);
    assertThat(later.getBoolean("muted", false)).isTrue();
    assertThat(later.getString(" Name", "")).isEqualTo(text);
    assertThat(later.getInt("gone", 7)).isEqualTo(7);
    assertThat(later.problems()).isEmpty();
    assertThat(later.getInt("digits", 5)).isEqualTo(5);
    assertThat(later.problems()).singleElement().asString().contains("is not a number");
  }

  @Test
  void valuesOfVersionOneOpen() throws IOException {
    Files.copy(FROZEN.resolve("values-v1.json"), folder.resolve("values.json"));
    Storage storage = newRun();
    assertThat(storage.getInt("best", 0)).isEqualTo(1200);
    assertThat(storage.getFloat("volume", 0)).isEqualTo(0.25f);
    assertThat(storage.getBoolean("muted", false)).isTrue();
    assertThat(storage.getString("name", "")).isEqualTo("Zoë");
  }

  @Test
  void twoCopiesOfAGameKeepEachOthersKeys() {
    Storage one = newRun();
    Storage other = newRun();
    one.put("a", 1);
    other.put("b", 2);
    one.put("c", 3);
    assertThat(newRun().keys()).containsExactly("a", "b", "c");
  }

  @Test
  void readingMakesNoFile() {
    Storage storage = newRun();
    assertThat(storage.has("best") || storage.hasSlot("a")).isFalse();
    assertThat(storage.load("a", TYPES, EMPTY)).isFalse();
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "\0\0\0\0", "{\"version\": 1, \"val", "{\"version\": 2}", "{\"values\": [1]}"})
  void aDamagedFileIsSetAsideEvenIfTheGameOnlyWrites(String damaged) throws IOException {
    for (int round = 1; round <= 2; round++) {
      Files.writeString(folder.resolve("values.json"), damaged);
      Files.writeString(folder.resolve("slot-a.json"), damaged);
      Storage storage = newRun();
      storage.put("best", round);
      assertThat(storage.save("a", TYPES)).isTrue();

      assertThat(folder.resolve("values.json.damaged-" + round)).hasContent(damaged);
      assertThat(folder.resolve("slot-a.json.damaged-" + round)).hasContent(damaged);
      assertThat(storage.problems()).hasSize(2).allMatch(text -> text.contains("set aside as"));
      assertThat(newRun().getInt("best", 0)).isEqualTo(round);
    }
  }

  @Test
  void noDamageToASlotStopsTheGameOrLosesTheFile() throws IOException {
    Game game = new Game(new GameOptions().withStorageFolder(folder));
    game.open(EMPTY.withOption("depth", 2));
    game.world().create("gate").addTag("exit").add(new Transform(3, 4));
    game.storage().save("a", TYPES);
    Path file = folder.resolve("slot-a.json");
    byte[] whole = Files.readAllBytes(file);
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 150; i++) {
      byte[] damaged = Arrays.copyOf(whole, i % 10 == 0 ? 1 + i : whole.length);
      damaged[random.nextInt(damaged.length)] = (byte) "0-9e\"[{x ".charAt(random.nextInt(9));
      Files.write(file, damaged);
      Storage storage = newRun();
      if (!storage.load("a", TYPES, EMPTY)) {
        refused++;
        assertThat(storage.problems()).isNotEmpty();
        Path aside = folder.resolve("slot-a.json.damaged-1");
        assertThat(Files.exists(file) ? file : aside).hasBinaryContent(damaged);
        Files.deleteIfExists(aside);
      }
    }
    assertThat(refused).isBetween(75, 149);
  }

  @Test
  void aFolderThatCannotBeWrittenIsReportedAndTheRunGoesOn() throws IOException {
    Path blocked = Files.writeString(folder.resolve("file"), "x").resolve("saves");
    Storage storage = new Game(new GameOptions().withStorageFolder(blocked)).storage();
    storage.put("best", 3);

    assertThat(storage.save("a", TYPES)).isFalse();
    assertThat(storage.getInt("best", 0)).isEqualTo(3);
    assertThat(storage.load("a", TYPES, EMPTY)).isTrue();
    assertThat(storage.problems()).hasSize(2).allMatch(text -> text.contains("Cannot write"));
  }

  @Test
  void anySlotNameStaysInTheFolderAndIgnoresCase() {
    List<String> names = List.of("../up", "a*b?.", "con", "my game", "über");
    names.forEach(name -> newRun().save(name.toUpperCase(Locale.ROOT), TYPES));
    assertThat(newRun().slots()).isEqualTo(names);
    assertThat(folder.toFile().list())
        .hasSize(5)
        .allMatch(name -> name.matches("[\\w%+-]+\\.json"));
    names.forEach(newRun()::deleteSlot);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void whatIsOverALimitIsRefused() throws IOException {
    Storage storage = newRun();
    assertThatThrownBy(() -> storage.put("k".repeat(101), 1)).hasMessageContaining("limit of 100");
    assertThatThrownBy(() -> storage.put("k", "x".repeat(100_001))).hasMessageContaining("100,000");
    assertThatThrownBy(() -> storage.put("k", Double.NaN)).hasMessageContaining("finite");
    assertThatThrownBy(() -> storage.put("k", "\uD83D")).hasMessageContaining("half");
    assertThatThrownBy(() -> storage.save("é".repeat(40), TYPES)).hasMessageContaining("too long");
    for (int i = 0; i < 11; i++) {
      storage.put("k" + i, "x".repeat(100_000));
    }
    assertThat(storage.problems()).singleElement().asString().contains("1 MiB");
    assertThat(newRun().keys()).hasSize(10);

    Files.write(folder.resolve("slot-a.json"), new byte[(16 << 20) + 1]);
    Files.write(
        folder.resolve("slot-b.json"), ("{\"a\": [" + "0,".repeat(500_000)).getBytes(UTF_8));
    assertThat(storage.slots()).isEmpty();
    assertThat(String.join("\n", storage.problems())).contains("16 MiB", "500,000 values");
  }

  @Test
  void aTestLeavesTheSketchsFolderAloneAndCanGiveValuesOrAFolder() {
    try (TestGame plain = TestGame.start(new Counter());
        TestGame given = TestGame.startWithStorage(new Counter(), folder, Map.of("runs", 4))) {
      assertThat(plain.game().storage().getInt("runs", 0)).isEqualTo(1);
      assertThat(plain.game().storage().folder()).isNull();
      assertThat(given.game().storage().getInt("runs", 0)).isEqualTo(5);
    }
    assertThat(folder).isEmptyDirectory();
    TestGame.startWithStorage(new Counter(), folder, folder).close();
    TestGame.startWithStorage(new Counter(), folder, folder).close();
    assertThat(newRun().getInt("runs", 0)).isEqualTo(2);
    assertThat(new Game().storage().folder()).isNull();
    assertThat(new Game(new GameOptions().withStoredValue("a", "b")).storage().getString("a", ""))
        .isEqualTo("b");
  }

  @Test
  void eachSystemHasItsOwnPlace() {
    Path home = folder.resolve("home");
    Map<String, String> set = Map.of("APPDATA", folder + "/app", "XDG_DATA_HOME", folder + "/xdg");
    assertThat(SaveFolder.ofUser("Pong", "Windows 11", home, set::get))
        .isEqualTo(folder.resolve("app/Ricochet/Pong"));
    assertThat(SaveFolder.ofUser("Aux", "Windows 11", home, name -> null))
        .isEqualTo(home.resolve("AppData/Roaming/Ricochet/Aux_"));
    assertThat(SaveFolder.ofUser("Pong", "Mac OS X", home, set::get))
        .isEqualTo(home.resolve("Library/Application Support/Ricochet/Pong"));
    assertThat(SaveFolder.ofUser("Pong", "Linux", home, set::get))
        .isEqualTo(folder.resolve("xdg/Ricochet/Pong"));
    assertThat(SaveFolder.ofUser("..", "Linux", home, name -> ""))
        .isEqualTo(home.resolve(".local/share/Ricochet/%2E%2E"));
  }
}
