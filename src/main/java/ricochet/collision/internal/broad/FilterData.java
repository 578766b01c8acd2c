package ricochet.collision.internal.broad;

import java.util.Map;
import ricochet.collision.Response;

/** A channel with a table, resolved for one world and shared by all that have the same two. */
public final class FilterData {
  final ChannelGrids channelGrids;
  final Map<String, Response> own;

  /** The channels that it does not ignore, and its answer to each. */
  ChannelGrids[] asked = {};

  Response[] answers = {};

  /** Whether a collider has had it, so that its channels are linked. */
  boolean linked;

  FilterData(ChannelGrids channelGrids, Map<String, Response> own) {
    this.channelGrids = channelGrids;
    this.own = own;
  }

  Response answer(ChannelGrids to) {
    for (int i = 0; i < asked.length; i++) {
      if (asked[i] == to) {
        return answers[i];
      }
    }
    return Response.IGNORE;
  }

  public Response resolve(FilterData other) {
    return stronger(answer(other.channelGrids), other.answer(channelGrids));
  }

  /** Returns the strongest response that it has with anything, whichever side asks for it. */
  public Response strongest() {
    Response strongest = channelGrids.strongestAnswer;
    for (Response answer : answers) {
      strongest = stronger(strongest, answer);
    }
    return strongest;
  }

  void link() {
    linked = true;
    for (int i = 0; i < asked.length; i++) {
      channelGrids.link(asked[i]);
      asked[i].strongestAnswer = stronger(asked[i].strongestAnswer, answers[i]);
    }
  }

  private static Response stronger(Response a, Response b) {
    return a.compareTo(b) >= 0 ? a : b;
  }
}
