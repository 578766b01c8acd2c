package ricochet.collision;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

/** A value in a file of cases, read strictly: a missing, unknown or mistyped key fails. */
record CaseNode(JsonNode json, String path) {
  /** Requires an object that has no keys but these. */
  CaseNode only(String... keys) {
    for (String key : keys()) {
      require(List.of(keys).contains(key), "has the unknown key \"" + key + "\"");
    }
    return this;
  }

  List<String> keys() {
    require(json.isObject(), "must be an object");
    return ImmutableList.copyOf(json.fieldNames());
  }

  boolean has(String key) {
    return json.has(key);
  }

  CaseNode get(String key) {
    require(has(key), "lacks the key \"" + key + "\"");
    return new CaseNode(json.get(key), path + "." + key);
  }

  void ifPresent(String key, Consumer<CaseNode> use) {
    if (has(key)) {
      use.accept(get(key));
    }
  }

  List<CaseNode> items() {
    require(json.isArray(), "must be a list");
    List<CaseNode> items = new ArrayList<>();
    json.forEach(item -> items.add(new CaseNode(item, path + "[" + items.size() + "]")));
    return items;
  }

  List<CaseNode> items(int count) {
    require(items().size() == count, "must have " + count + " items");
    return items();
  }

  String text() {
    require(json.isTextual(), "must be text");
    return json.textValue();
  }

  List<String> texts() {
    return items().stream().map(CaseNode::text).toList();
  }

  double number() {
    require(json.isNumber(), "must be a number");
    return json.doubleValue();
  }

  boolean flag() {
    require(json.isBoolean(), "must be true or false");
    return json.booleanValue();
  }

  Vec2 vector() {
    return Vec2.of(items(2).get(0).number(), items(2).get(1).number());
  }

  Shape shape() {
    require(only("circle", "rect", "polygon").keys().size() == 1, "must name one shape");
    if (has("circle")) {
      return Shape.circle(get("circle").number());
    } else if (has("rect")) {
      return Shape.rect(get("rect").vector().exactX(), get("rect").vector().exactY());
    }
    return Shape.polygon(get("polygon").items().stream().map(CaseNode::vector).toList());
  }

  Map<String, Response> responses() {
    Map<String, Response> table = new LinkedHashMap<>();
    for (String channel : keys()) {
      String response = get(channel).text();
      require(
          List.of("ignore", "overlap", "block").contains(response),
          "has the unknown response \"" + response + "\"");
      table.put(channel, Response.valueOf(response.toUpperCase(Locale.ROOT)));
    }
    return table;
  }

  void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(path + " " + otherwise);
    }
  }
}
