package ricochet.internal.testwriter;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.Set;
import ricochet.internal.util.Names;

/**
 * The words for a contact's two sides, in ASCII letters and digits, as a file's name needs them.
 *
 * @param words a's and b's, capitalised
 */
record SideNames(List<String> words) {
  private static final int LONGEST = 30;

  /** The test's own variables, the roots of full names, and the keywords of Java and Processing. */
  private static final Set<String> TAKEN =
      Set.of(
          ("test sketch event events each sounds java org ricochet processing color var abstract assert"
                  + " boolean break byte case catch char class const continue default do double else enum extends"
                  + " false final finally float for goto if implements import instanceof int interface long native"
                  + " new null package private protected public return short static strictfp super switch"
                  + " synchronized this throw throws transient true try void volatile while yield")
              .split(" ", -1));

  /** Names a side after its actor, or one of its own components, or its channel. */
  static String word(Capture capture, int side, String channel, SketchScope scope) {
    String name =
        scope
            .find(capture.actors.get(side))
            .or(
                () ->
                    capture.before.keySet().stream()
                        .filter(fact -> fact.side() == side && fact.kind() == Fact.Kind.COMPONENTS)
                        .flatMap(fact -> scope.find(fact.owner()).stream())
                        .filter(OwnFields::isGames)
                        .findFirst())
            .map(Names::of)
            .orElse(channel.substring(channel.lastIndexOf('-') + 1));
    name =
        Ascii.truncate(name.replaceAll("[^A-Za-z0-9]", "").replaceFirst("^\\d+", ""), LONGEST, "");
    return name.isEmpty() ? "Thing" : Ascii.toUpperCase(name.substring(0, 1)) + name.substring(1);
  }

  static String uncapitalised(String word) {
    return Ascii.toLowerCase(word.substring(0, 1)) + word.substring(1);
  }

  String variable(int side) {
    String name = uncapitalised(words.get(side));
    boolean clashes = words.get(0).equals(words.get(1)) || TAKEN.contains(name);
    return clashes ? name + (side == 0 ? "A" : "B") : name;
  }
}
