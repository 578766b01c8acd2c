package ricochet.cli;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import ricochet.collision.Response;
import ricochet.collision.internal.Channels;

/** Says how each pair of channels resolves. Its length follows the file's, not the pairs'. */
final class ChannelsSummary {
  private ChannelsSummary() {}

  static List<String> lines(Channels channels) {
    Set<String> distinct = new LinkedHashSet<>(channels.names());
    List<String> lines = new ArrayList<>();
    lines.add("channels (" + distinct.size() + "): " + String.join(", ", distinct));
    distinct.add("default");
    List<String> names = List.copyOf(distinct);
    for (int i = 0; i < names.size(); i++) {
      for (String other : names.subList(i, names.size())) {
        if (channels.resolve(names.get(i), other) != Response.IGNORE) {
          lines.add(pair(channels, names.get(i), other));
        }
      }
    }
    lines.add("every other pair: ignore");
    return lines;
  }

  private static String pair(Channels channels, String a, String b) {
    Response result = channels.resolve(a, b);
    String line = a + " + " + b + ": " + word(result);
    boolean aLoses = channels.response(a, b) != result;
    Response weaker = aLoses ? channels.response(a, b) : channels.response(b, a);
    return weaker == result || weaker == Response.IGNORE
        ? line
        : line + " (" + (aLoses ? a : b) + " says " + word(weaker) + "; the stronger wins)";
  }

  private static String word(Response response) {
    return response.name().toLowerCase(Locale.ROOT);
  }
}
