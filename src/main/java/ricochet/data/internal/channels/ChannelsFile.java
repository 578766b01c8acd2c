package ricochet.data.internal.channels;

import static ricochet.data.internal.text.Wording.quote;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ricochet.collision.Response;
import ricochet.collision.internal.Channels;
import ricochet.data.internal.text.KnownKeys;
import ricochet.data.internal.text.Node;
import ricochet.data.internal.text.TextFile;
import ricochet.data.internal.text.Wording;
import ricochet.internal.util.Names;

/** Reads a channels file. */
public final class ChannelsFile {
  static final int VERSION = 1;
  static final int MAX_MEBIBYTES = 1;
  static final int MAX_CHANNELS = 2_000;

  private static final List<String> KEYS = List.of("version", "channels");
  private static final String START =
      "Start with the line \"channels:\", and below it indent a line for each, like"
          + " \"ball: {wall: block}\".";

  private ChannelsFile() {}

  /**
   * Returns the channels that a file defines, in its order.
   *
   * @throws ricochet.data.BadFileException for any fault
   */
  public static Channels read(Path file) {
    Node root = YamlReader.read(file, TextFile.read(file, MAX_MEBIBYTES, "a channels file"));
    Node channels = channels(root);
    Map<String, Map<String, Response>> tables = new LinkedHashMap<>();
    for (Node channel : channels.entries().values()) {
      if (tables.size() == MAX_CHANNELS) {
        throw channel.fault(
            "This is over the limit of %s channels. Let things that collide alike share one."
                .formatted(Wording.count(MAX_CHANNELS)));
      }
      checkColon(channel);
      tables.put(channel.key(), table(channel, channels.entries().keySet()));
    }
    return Channels.of(tables);
  }

  private static Node channels(Node root) {
    if (!root.isMap()) {
      throw root.fault((root.isNull() ? "The file is empty. " : "It has no channels. ") + START);
    }
    KnownKeys.checkVersion(root, VERSION);
    for (Node entry : root.entries().values()) {
      if (KnownKeys.match(entry.key(), KEYS) == null) {
        throw entry.fault(
            "%s is at the left margin, where only \"version\" and \"channels\" may be. If it is a channel, indent it below \"channels:\"."
                .formatted(quote(entry.key())));
      }
    }
    Node channels = new KnownKeys(root, "The file", KEYS).get("channels");
    if (channels != null && channels.isList()) {
      throw channels.fault("The channels are written as a list. Drop the dashes or [ ]. " + START);
    }
    if (channels != null && channels.isText()) {
      throw channels.fault(
          quote(channels.text()) + " has no colon with a space after it. " + START);
    }
    if (channels == null || channels.isNull() || channels.entries().isEmpty()) {
      throw (channels == null ? root : channels).fault("The file names no channel. " + START);
    }
    return channels;
  }

  private static Map<String, Response> table(Node channel, Set<String> names) {
    Map<String, Response> table = new LinkedHashMap<>();
    if (channel.isNull()) {
      return table;
    }
    if (!channel.isMap()) {
      throw channel.mustBe("a table like {wall: block, goal: overlap}, or nothing");
    }
    for (Node entry : channel.entries().values()) {
      checkColon(entry);
      if (!names.contains(entry.key()) && !entry.key().equals("default")) {
        throw entry.fault(
            "There is no channel %s.%s If it is new, give it a line of its own, indented like %s."
                .formatted(
                    quote(entry.key()), Names.suggest(entry.key(), names), quote(channel.key())));
      }
      table.put(entry.key(), entry.choice(Response.values()));
    }
    return table;
  }

  /** YAML reads {@code wall:block} as one name. */
  private static void checkColon(Node entry) {
    String name = entry.key();
    if (entry.isNull() && name.matches("(?i).+:(block|overlap|ignore)")) {
      throw entry.fault(quote(name) + " lacks a space after its colon. Add one.");
    }
  }
}
