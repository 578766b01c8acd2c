package ricochet.cli.internal.grade;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import ricochet.cli.internal.grade.TestLog.Kind;
import ricochet.internal.loop.CrashReport;

/** Writes what JUnit does into the log, under names that are the same for every sketch. */
@SuppressWarnings("NullAway.Init") // JUnit gives the plan first.
final class JUnitListener implements TestExecutionListener {
  private final Class<?> sketch;
  private final TestLog log;
  private final Map<TestIdentifier, String> names = new HashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final Set<TestIdentifier> ended = new HashSet<>();
  private TestPlan plan;

  JUnitListener(Class<?> sketch, TestLog log) {
    this.sketch = sketch;
    this.log = log;
  }

  @Override
  public void testPlanExecutionStarted(TestPlan started) {
    plan = started;
    for (TestIdentifier root : plan.getRoots()) {
      waitingIn(root).forEach(test -> log.add(Kind.PLANNED, name(test), ""));
    }
  }

  @Override
  public void executionStarted(TestIdentifier node) {
    if (node.isTest()) {
      log.add(Kind.STARTED, name(node), "");
    }
  }

  @Override
  public void executionSkipped(TestIdentifier node, String reason) {
    end(node, Kind.SKIPPED, reason);
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    Kind kind =
        switch (result.getStatus()) {
          case SUCCESSFUL -> Kind.PASSED;
          case ABORTED -> Kind.SKIPPED;
          case FAILED -> Kind.FAILED;
        };
    if (node.isTest() || kind != Kind.PASSED) {
      end(node, kind, result.getThrowable().map(CrashReport::of).orElse(""));
    }
  }

  /** A class that fails or is skipped as a whole takes its tests with it. */
  private void end(TestIdentifier node, Kind kind, String detail) {
    List<TestIdentifier> waiting = waitingIn(node);
    for (TestIdentifier test : waiting.isEmpty() ? List.of(node) : waiting) {
      ended.add(test);
      log.add(kind, name(test), detail);
    }
  }

  private List<TestIdentifier> waitingIn(TestIdentifier node) {
    return plan.getDescendants(node).stream()
        .filter(each -> each.isTest() && !ended.contains(each))
        .toList();
  }

  private String name(TestIdentifier node) {
    return names.computeIfAbsent(
        node,
        unused -> {
          String path = path(node);
          String wanted = path.isEmpty() ? node.getDisplayName() : path;
          String name = wanted;
          for (int n = 2; !taken.add(name); n++) {
            name = wanted + " (" + n + ")";
          }
          return name;
        });
  }

  /** Leaves out the engine, and the sketch's class around the classes of a tab. */
  private String path(TestIdentifier node) {
    boolean isSketch =
        node.getSource().orElse(null) instanceof ClassSource type
            && type.getClassName().equals(sketch.getName());
    if (isSketch || plan.getParent(node).isEmpty()) {
      return "";
    }
    String above = path(plan.getParent(node).get());
    String own = node.getDisplayName().replaceFirst("^(\\w+)\\(.*\\)$", "$1");
    return above.isEmpty() ? own : above + "." + own;
  }
}
