package ricochet.data.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.collision.internal.Channels;
import ricochet.collision.internal.CollisionWorld;
import ricochet.data.BadFileException;

class SceneFaultsTest extends SceneHarness {
  /** Puts a second entity, on line 2, after a good one. */
  private static Arguments entity(String json, String words) {
    return arguments(
        "{'entities': [{'id': 1, 'name': 'first', 'actor': 'Guard'},\n" + json + "]}", 2, words);
  }

  private static Arguments part(String json, String words) {
    return entity("{'components': {" + json + "}}", words);
  }

  private static Arguments tiles(String legend, String rows, String words) {
    return part(
        "'TileLayer': {'tiles': {'size': 8, 'legend': {%s}, 'rows': [%s]}}".formatted(legend, rows),
        words);
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments("", 1, "is empty"),
        arguments("[]", 1, "must start with {"),
        arguments("{}", 1, "lacks \"entities\""),
        arguments("{'entities': {}}", 1, "a list in [ ]"),
        arguments("{'entities': [{'new': 1}],\n'version': 2}", 2, "Update Ricochet"),
        arguments("{'entities': [\n{'name': 'cu", 2, "cut short"),
        arguments("{'entities': [\n{},\n", 2, "cut short"),
        arguments("{'entities': []}\n{}", 2, "more after"),
        entity("{} {}", "comma"),
        entity("{name: 1}", "double quotes"),
        entity("{'name': 'a', 'name': 'b'}", "repeated"),
        entity("{'nmae': 'a'}", "Did you mean \"name\"?"),
        entity("{'name': ' '}", "a name"),
        entity("{'id': 1}", "Another entity has the id 1"),
        entity("{'actor': 'Gaurd'}", "Did you mean \"Guard\"?"),
        entity("{'actor': 'java.lang.Thread'}", "There is no type"),
        entity("{'actor': 'Velocity'}", "is no actor"),
        entity("{'fields': {}}", "is for actors"),
        entity("{'actor': 'Guard', 'fields': {'helth': 1}}", "Did you mean \"health\"?"),
        entity("{'actor': 'Guard', 'fields': {'health': 1.5}}", "a whole number"),
        entity("{'actor': 'Guard', 'fields': {'health': null}}", "nothing where it needs"),
        entity("{'actor': 'Guard', 'fields': {'target': 'frist'}}", "Did you mean \"first\"?"),
        entity("{'actor': 'Guard', 'fields': {'target': 9}}", "has the id 9"),
        entity("{'actor': 'Guard', 'fields': {'body': 'Shape'}}", "lists no component"),
        part("'Guard': {}", "is no component"),
        part("'Velocity': {}, 'Velocity#2': {}", "only one Velocity"),
        part("'Shape': {}, 'shape#1': {}", "repeated"),
        part("'Transform': {'x': '1,5'}", "a number such as 1.5"),
        part("'Transform': {'x': NaN}", "not a JSON value"),
        part("'Transform': {'x': 1e999}", "a smaller number"),
        part("'Transform': {'x': 1e99999999999}", "exponent"),
        part("'Shape': {'fill': 'red'}", "#RRGGBB"),
        part("'Shape': {'shape': {'circle': -1}}", "0 or more"),
        part("'Shape': {'shape': {'rect': [1]}}", "[width, height]"),
        part("'Shape': {'shape': {'polygon': [[0,0],[9,9],[9,0],[0,9]]}}", "cross"),
        part("'Collider': {'channel': 'rok'}", "Did you mean \"rock\"?"),
        part("'Collider': {'responses': {'rock': 'bounce'}}", "ignore, overlap or block"),
        tiles("'#': 'solid'", "'#x'", "\"x\", number 2 of this row"),
        tiles("'c': {'spawn': 'Coin'}", "", "There is no type"),
        tiles("", "'" + " ".repeat(4097) + "'" + ",''".repeat(1024), "4,194,304 tiles"),
        // Tiles are counted as composed: the first row is half as long then, and the second twice.
        tiles("", "'" + "e\u0301".repeat(2100) + "'" + ",''".repeat(1024), "number 1 of this row"),
        tiles("", "'" + "\u0958".repeat(2100) + "'" + ",''".repeat(1024), "4,194,304 tiles"),
        tiles("'g': {'spawn': 'Guard'}", "'" + "g".repeat(50_000) + "'", "50,000 entities"),
        part("'Shape': {'shape': {'polygon': [" + "[0,0],".repeat(10_001) + "]}}", "10,000 points"),
        entity("{'name': 'e" + "\u0301\u0323".repeat(16) + "'}", "31 accents"),
        part("'Shape': {'shape': {'regularPolygon': [65, 1]}}", "from 3 to 64"),
        entity("[".repeat(100_000), "32 levels"),
        entity("{},".repeat(50_000), "50,000 entities"),
        entity("{'tags': [" + "0,".repeat(250_000) + "]}", "250,000 values"));
  }

  @ParameterizedTest(name = "{index}: {2}")
  @MethodSource("faults")
  void aBadSceneGivesFileLineCauseAndFixAndLoadsNothing(String json, int line, String words) {
    CollisionWorld.of(after.world()).setChannels(Channels.of(Map.of("rock", Map.of())));
    assertThatThrownBy(() -> load(json))
        .isInstanceOf(BadFileException.class)
        .hasMessageContainingAll("scene.json, line " + line + ": ", words);
    assertThat(after.world().create().id()).as("the first id ever given").isEqualTo(1);
  }
}
