package ricochet.collision;

import com.google.common.collect.ImmutableMap;

/** A channel with a table, resolved for one world and shared by all that have the same two. */
final class Profile {
  final Layer layer;
  final ImmutableMap<String, Response> own;

  /** The channels that it does not ignore, and its answer to each. */
  Layer[] asked = {};

  Response[] answers = {};

  /** Whether a collider has had it, so that its layers are linked. */
  boolean linked;

  Profile(Layer layer, ImmutableMap<String, Response> own) {
    this.layer = layer;
    this.own = own;
  }

  Response answer(Layer to) {
    for (int i = 0; i < asked.length; i++) {
      if (asked[i] == to) {
        return answers[i];
      }
    }
    return Response.IGNORE;
  }

  Response resolve(Profile other) {
    return answer(other.layer).orStronger(other.answer(layer));
  }

  /** Returns the strongest response that it has with anything, whichever side asks for it. */
  Response strongest() {
    Response strongest = layer.strongestAnswer;
    for (Response answer : answers) {
      strongest = strongest.orStronger(answer);
    }
    return strongest;
  }

  void link() {
    linked = true;
    for (int i = 0; i < asked.length; i++) {
      layer.link(asked[i]);
      asked[i].strongestAnswer = asked[i].strongestAnswer.orStronger(answers[i]);
    }
  }
}
