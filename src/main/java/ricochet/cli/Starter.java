package ricochet.cli;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import ricochet.internal.util.AtomicFiles;

/** The starter project under one name. Its templates are the resources in {@code starter/}. */
final class Starter {
  private static final String MAIN = "src/main/java/__package__/";
  private static final String TEST = "src/test/java/__package__/";

  /** Each file's template has the same name, less a leading dot. */
  private static final List<String> FILES =
      List.of(
          "pom.xml",
          "README.md",
          ".gitignore",
          MAIN + "__Name__.java",
          MAIN + "Rules.java",
          MAIN + "Ball.java",
          MAIN + "Paddle.java",
          MAIN + "Wall.java",
          TEST + "BallTest.java",
          TEST + "__Name__Test.java");

  private static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_-]{0,63}");

  /**
   * Packages that belong to others, folders that {@code run} skips, and folders that Windows cannot
   * make.
   */
  private static final Pattern RESERVED =
      Pattern.compile("javax?|processing|ricochet|test|target|con|prn|aux|nul|(com|lpt)\\d");

  private static final Pattern COMMENT_OR_STRING = Pattern.compile("(?s)/\\*.*?\\*/|\"[^\"]*\"");

  private final String className;
  private final String packageName;

  /** Takes "my-game" for the class {@code mygame.MyGame}, and refuses what would not compile. */
  Starter(String name) {
    if (!NAME.matcher(name).matches()) {
      throw refusal(
          name, "a name starts with a letter, and has up to 64 of A to Z, digits, - and _");
    }
    className =
        Pattern.compile("(?:^|[-_]+)(.?)")
            .matcher(name)
            .replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT));
    packageName = className.toLowerCase(Locale.ROOT);
    if (SourceVersion.isKeyword(packageName) || RESERVED.matcher(packageName).matches()) {
      throw refusal(name, "\"" + packageName + "\" is reserved, so it cannot be the package");
    }
    if (FILES.stream().anyMatch(this::usesClassName)) {
      throw refusal(name, "its code already uses the name " + className);
    }
  }

  /** Makes the folder and fills it. It never writes into one that exists. */
  void writeTo(Path folder) {
    try {
      Files.createDirectory(folder);
    } catch (FileAlreadyExistsException e) {
      throw new UncheckedIOException(
          folder + " already exists, and was left as it is. Choose another name.", e);
    } catch (NoSuchFileException e) {
      throw new UncheckedIOException(
          "There is no folder " + folder.getParent() + ". Make it, or give only a name.", e);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot make the folder " + folder + ". Choose a place that you can write to.", e);
    }
    try {
      for (String file : FILES) {
        AtomicFiles.write(folder.resolve(fill(file)), fill(template(file)));
      }
    } catch (UncheckedIOException failure) {
      try {
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
      } catch (IOException e) {
        failure.addSuppressed(e);
      }
      throw failure;
    }
  }

  /** Ignores case, as the file systems of Windows and macOS do. A qualified name is no clash. */
  private boolean usesClassName(String file) {
    if (!file.endsWith(".java")) {
      return false;
    }
    String code = COMMENT_OR_STRING.matcher(template(file)).replaceAll(" ");
    return Pattern.compile("(?<!\\.)\\b(?=[A-Z])(?i:" + className + ")\\b").matcher(code).find();
  }

  private String fill(String text) {
    return text.replace("__Name__", className).replace("__package__", packageName);
  }

  private static String template(String file) {
    String name = file.replaceFirst("^.*/|^\\.", "");
    try {
      return Resources.toString(
          Resources.getResource(Starter.class, "starter/" + name), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the template " + name + " from the jar.", e);
    }
  }

  private static IllegalArgumentException refusal(String name, String reason) {
    return new IllegalArgumentException(
        "A project cannot be called \"%s\": %s. Try a name like MyGame.".formatted(name, reason));
  }
}
