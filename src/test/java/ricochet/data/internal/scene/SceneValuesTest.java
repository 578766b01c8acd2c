package ricochet.data.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import processing.core.PImage;
import processing.core.PVector;
import processing.data.FloatList;
import processing.data.IntList;
import processing.data.StringList;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.render.ShapeComponent;
import ricochet.render.TextComponent;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

class SceneValuesTest extends SceneHarness {
  enum Mood {
    CALM,
    ANGRY {}
  }

  record Waypoint(Vec2 at, float seconds) {}

  static class Item {
    String name = "stick";
    Item next;
  }

  /** An inner class, as in a sketch. */
  @SuppressWarnings("ClassCanBeStatic") // Being inner is what is tested.
  class Everything extends Component {
    boolean flag;
    byte tiny;
    long big;
    float single;
    double[] doubles;
    char letter;
    String text = "default";
    Integer boxed = 1;
    Mood mood;
    Vec2 vec;
    PVector pvector;
    Bounds bounds;
    List<Shape> shapes;
    int[][] grid;
    Set<String> set;
    EnumSet<Mood> moods;
    Deque<Waypoint> route;
    HashMap<Mood, List<Item>> bag;
    Map<Integer, String> byNumber;
    Map<Vec2, Boolean> seen;
    IntList ints;
    FloatList floats;
    StringList strings;
    transient Runnable code;
  }

  static class Pointer extends Component {
    Entity entity;
    Guard guard;
    Transform transform;
    List<Entity> all;
  }

  static class Portrait extends Component {
    PImage face;
  }

  @BeforeEach
  void register() {
    types.add("Everything", Everything::new).add("Item", Item::new);
    types.add("Pointer", Pointer::new).add("Portrait", Portrait::new);
  }

  @Test
  void everySortOfFieldComesBack() {
    Everything all = new Everything();
    all.flag = true;
    all.tiny = -128;
    all.big = Long.MAX_VALUE;
    all.single = 7.038531e-26f;
    all.doubles = new double[] {0.1 + 0.2, 1e300, Double.MIN_VALUE, Double.NEGATIVE_INFINITY};
    all.letter = '\uD800';
    all.text = " \"é\\\r\n\0\u00A0😀\uFFFD ";
    all.boxed = null;
    all.mood = Mood.ANGRY;
    all.vec = Vec2.of(1 / 3.0, 1e9);
    all.pvector = new PVector(0.1f, 2, 3);
    all.bounds = Bounds.of(1, 2, 3, 4);
    all.shapes =
        List.of(
            Shape.circle(0.1),
            Shape.rectFromCorner(0.1, 0.2, 0.3, 0.7),
            Shape.regularPolygon(7, 3));
    all.grid = new int[][] {{1, 2}, null, {}};
    all.set = new LinkedHashSet<>(List.of("z", "a"));
    all.moods = EnumSet.of(Mood.ANGRY);
    all.route = new ArrayDeque<>(List.of(new Waypoint(Vec2.of(1, 2), 0.5f)));
    all.bag = new HashMap<>(Map.of(Mood.CALM, List.of(new Item())));
    all.byNumber = Map.of(-4, "x");
    all.seen = Map.of(Vec2.ZERO, true);
    all.ints = new IntList(new int[] {1, 2});
    all.floats = new FloatList(new float[] {0.1f});
    all.strings = new StringList("e\u0301", "\n\u0303", "a" + "\u0301".repeat(40));
    before.world().create().add(all);

    Everything loaded = roundTrip().get(0).require(Everything.class);
    assertThat(loaded)
        .usingRecursiveComparison()
        .ignoringFields("entity", "ints", "floats", "strings")
        .isEqualTo(all);
    assertThat(List.of(loaded.ints, loaded.floats, loaded.strings))
        .hasToString(List.of(all.ints, all.floats, all.strings).toString());
  }

  @Test
  void aMissingFieldKeepsItsDefaultAndSpellingIsForgiven() {
    Entity entity =
        load("""
            // A comment
            {'Entities':\u00A0[{'components': {
              'everything': {'Mood': ' angry', 'single': '2.5', 'flag': 'TRUE', 'boxed': '#102030'},
              'ShapeComponent': {'fill': 128,},
              'Velocity': null
            }}]}""")
            .get(0);
    Everything loaded = entity.require(Everything.class);
    assertThat(List.of(loaded.text, loaded.mood, loaded.single, loaded.flag, loaded.boxed))
        .containsExactly("default", Mood.ANGRY, 2.5f, true, 0xFF102030);
    assertThat(entity.require(ShapeComponent.class).fill()).isEqualTo(0xFF808080);
    assertThat(entity.has(Velocity.class)).isTrue();
  }

  @Test
  void pastedAndReorderedTextMeansTheSame() {
    Entity entity =
        load("""
            ```json
            {'entities': [{'id': '7', 'name': ' e\u0301pe\u0301e\u00A0', 'tags': null, 'components': {
              'Collider#2': {'channel': 'second'}, 'Collider': {'channel': 'first ', 'ignored': ['7']}
            }}]}
            ```
            """)
            .get(0);
    assertThat(entity.name()).isEqualTo("épée");
    assertThat(entity.all(ColliderComponent.class))
        .extracting(ColliderComponent::channel)
        .containsExactly("first", "second");
    assertThat(entity.require(ColliderComponent.class).ignored()).containsExactly(entity);
  }

  @Test
  void referencesPointAtTheLoadedEntitiesEvenForwardsAndInCircles() {
    Pointer pointer = new Pointer();
    pointer.entity = before.world().create().add(pointer);
    pointer.guard = before.level().spawn(new Guard(), 1, 2);
    pointer.guard.target = pointer.entity;
    pointer.transform = pointer.guard.transform();
    Entity dead = before.world().create();
    pointer.all = List.of(pointer.guard.entity(), dead);
    dead.destroy();

    List<Entity> loaded = roundTrip();
    Pointer again = loaded.get(0).require(Pointer.class);
    assertThat(loaded).containsExactly(again.entity, again.guard.entity());
    assertThat(again.guard.target).isSameAs(again.entity);
    assertThat(again.transform).isSameAs(again.guard.transform());
    assertThat(again.all).extracting(Entity::isAlive).containsExactly(true, false);
  }

  @Test
  void aFieldThatCannotBeSavedIsRefusedByNameAndTheOldFileStays() throws IOException {
    String old = save(before);
    Entity hero = before.world().create("hero").add(new Portrait());
    assertThatThrownBy(() -> save(before))
        .hasMessageContainingAll("hero #1", "Portrait.face", "PImage", "transient");

    Everything loop = new Everything();
    Item item = new Item();
    item.next = item;
    loop.bag = new HashMap<>(Map.of(Mood.CALM, List.of(item)));
    hero.remove(Portrait.class).add(loop);
    assertThatThrownBy(() -> save(before)).hasMessageContainingAll("Item.next", "holds itself");

    hero.remove(loop).add(new TextComponent(() -> "live"));
    assertThatThrownBy(() -> save(before)).hasMessageContaining("TextComponent.text");

    hero.remove(TextComponent.class);
    for (int i = 0; i <= SceneReader.MAX_TAGS; i++) {
      hero.addTag("t" + i);
    }
    assertThatThrownBy(() -> save(before)).hasMessageContaining("limit of 100");

    assertThat(file).hasContent(old);
    try (var files = Files.list(file.getParent())) {
      assertThat(files).containsExactly(file);
    }
  }

  @Test
  void aClassThatWasNotAddedIsRefusedUnlessItIsSkipped() {
    class Spark extends Actor {}
    class Glow extends Component {}
    before.world().create().add(new Glow());
    before.level().spawn(new Spark());
    assertThatThrownBy(() -> save(before)).hasMessageContaining("add(\"Glow\", Glow::new)");
    types.skip(Glow.class).skip(Actor.class);
    before.level().spawn(new Guard());
    assertThat(roundTrip()).extracting(e -> e.has(Guard.class)).containsExactly(false, true);
  }

  @Test
  void aNameIsTakenOnceAndAFactoryMustMakeNewObjects() {
    assertThatThrownBy(() -> types.add("guard", Guard::new)).hasMessageContaining("already");
    assertThatThrownBy(() -> types.add("Shape", Guard::new)).hasMessageContaining("built-in");
    assertThatThrownBy(() -> types.add("A#2", Guard::new)).hasMessageContaining("letters");
    Guard only = new Guard();
    types.add("Same", () -> only);
    assertThatThrownBy(() -> load("{'entities': [{'actor': 'Same'}, {'actor': 'Same'}]}"))
        .hasMessageContaining("new object each time");
  }
}
