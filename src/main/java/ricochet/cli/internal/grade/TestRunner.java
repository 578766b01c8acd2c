package ricochet.cli.internal.grade;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import ricochet.cli.internal.grade.TestLog.Kind;
import ricochet.internal.loop.CrashReport;
import ricochet.testing.internal.TestFunctions;

/** The test process. Its working folder is the sketch's. */
final class TestRunner {
  private TestRunner() {}

  /** Takes the sketch's class, the file of its {@link Selection}, and the {@link TestLog}'s. */
  public static void main(String[] args) throws IOException, ClassNotFoundException {
    Runtime jvm = Runtime.getRuntime();
    TestLog log = new TestLog(Path.of(args[2]));
    jvm.addShutdownHook(new Thread(() -> log.add(Kind.EXITED, "", "")));
    // A launcher that is killed cannot enforce the time limit.
    ProcessHandle.current()
        .parent()
        .ifPresent(
            launcher -> {
              var unused = launcher.onExit().thenRun(() -> jvm.halt(1));
            });
    Class<?> sketch = Class.forName(args[0], false, TestRunner.class.getClassLoader());
    List<String> chosen = Files.readAllLines(Path.of(args[1]));
    List<Method> functions =
        TestFunctions.of(sketch).stream()
            .filter(function -> chosen.contains(Selection.FUNCTION + function.getName()))
            .toList();
    functions.forEach(function -> log.add(Kind.PLANNED, function.getName(), ""));
    runJUnit(sketch, chosen, log);
    functions.forEach(function -> run(function, log));
    log.add(Kind.FINISHED, "", "");
    System.out.flush();
    jvm.halt(0); // Whatever threads and shutdown hooks the sketch has left.
  }

  private static void runJUnit(Class<?> sketch, List<String> chosen, TestLog log) {
    List<DiscoverySelector> selectors = new ArrayList<>();
    for (String choice : chosen) {
      if (choice.startsWith(Selection.CLASS)) {
        selectors.add(DiscoverySelectors.selectClass(choice.substring(Selection.CLASS.length())));
      }
    }
    for (Method method : sketch.getDeclaredMethods()) {
      if (chosen.contains(Selection.METHOD + method.getName())) {
        selectors.add(DiscoverySelectors.selectMethod(sketch, method));
      }
    }
    if (!selectors.isEmpty()) {
      LauncherFactory.create()
          .execute(
              LauncherDiscoveryRequestBuilder.request().selectors(selectors).build(),
              new JUnitListener(sketch, log));
    }
  }

  private static void run(Method function, TestLog log) {
    log.add(Kind.STARTED, function.getName(), "");
    try {
      TestFunctions.run(function, Path.of(""));
      log.add(Kind.PASSED, function.getName(), "");
    } catch (Throwable failure) {
      log.add(Kind.FAILED, function.getName(), CrashReport.of(failure));
    }
  }
}
