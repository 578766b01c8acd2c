package ricochet.collision;

import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the cases in the file that {@code -Dcases=FILE} names, or else the project's own. */
class CollisionCasesTest {
  @TestFactory
  List<DynamicTest> everyCaseHolds() throws IOException {
    return read(Path.of(System.getProperty("cases", "src/test/resources/collision-cases.json")));
  }

  static List<DynamicTest> read(Path file) throws IOException {
    JsonNode json =
        JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build()
            .readTree(Files.readAllBytes(file));
    CaseNode root = new CaseNode(json, file.getFileName().toString());
    root.only("schema", "tolerance", "cases");
    root.require(root.get("schema").number() == 1, "must have schema 1");
    root.require(!root.get("cases").items().isEmpty(), "has no cases");
    double tolerance = root.get("tolerance").number();
    List<DynamicTest> tests = new ArrayList<>();
    for (CaseNode spec : root.get("cases").items()) {
      String name = spec.get("name").text();
      tests.add(
          DynamicTest.dynamicTest(
              name, () -> new CaseRun(tolerance).play(new CaseNode(spec.json(), name))));
    }
    return tests;
  }
}
