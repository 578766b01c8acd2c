package ricochet.testing;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.internal.host.EditorLink;
import ricochet.internal.loop.CrashReport;
import ricochet.internal.util.Check;
import ricochet.testing.internal.TestFunctions;

/**
 * Runs a tab of tests in the Processing editor, which has no JUnit. A test is a {@code void}
 * function of the sketch, named {@code testSomething}, that takes a {@link TestGame} or nothing.
 *
 * <pre>{@code
 * void testACoinScores(TestGame test) {
 *   Coin coin = test.spawn(new Coin());
 *   test.deliver(Contacts.between(coin, new Player()).overlapBegin());
 *   SketchTests.checkEquals(10, game.state().score());
 * }
 * }</pre>
 */
public final class SketchTests {
  /** Far below a pixel, and above what a {@code float} loses in a few hundred steps. */
  private static final double TOLERANCE = 0.01;

  private SketchTests() {}

  /**
   * Runs the sketch's tests in order of name, and prints a summary. Call it in {@code setup}.
   *
   * <p>Each test gets a new copy of the sketch, with no window, just after its {@code setup}. So
   * the global {@code game} is the test's own, and the game on screen is untouched. In such a copy
   * this call does nothing.
   *
   * @return false if a test failed, or there is none
   */
  public static boolean run(PApplet sketch) {
    if (isUnderTest()) {
      return true;
    }
    List<Method> tests = TestFunctions.of(Check.given(sketch, "The sketch").getClass());
    if (tests.isEmpty()) {
      System.out.println(
          "There are no tests. Write one outside every class: void testJump(TestGame test) { ... }");
      return false;
    }
    int failed = 0;
    for (Method test : tests) {
      try {
        TestFunctions.run(test, Path.of(sketch.sketchPath()));
        System.out.println("passed  " + test.getName());
      } catch (Throwable failure) {
        failed++;
        System.out.println("FAILED  " + test.getName());
        System.out.print(EditorLink.withoutGeneratedLines(sketch, describe(failure)).indent(8));
      }
    }
    System.out.println((tests.size() - failed) + " of " + tests.size() + " tests passed.");
    return failed == 0;
  }

  /** Fails the test unless a condition holds. {@code expected} says what should be so. */
  public static void check(boolean condition, String expected) {
    if (!condition) {
      throw new AssertionError("Expected: " + expected);
    }
  }

  /** Fails the test unless two values are equal. Numbers of any type may differ by 0.01. */
  public static void checkEquals(@Nullable Object expected, @Nullable Object actual) {
    boolean equal =
        Objects.deepEquals(expected, actual)
            || (expected instanceof Number a && actual instanceof Number b && isClose(a, b));
    if (!equal) {
      throw new AssertionError("Expected " + expected + ", but it is " + actual + ".");
    }
  }

  private static boolean isClose(Number a, Number b) {
    // Two longs can differ by less than a double shows.
    return !(a instanceof Long && b instanceof Long)
        && Math.abs(a.doubleValue() - b.doubleValue()) <= TOLERANCE;
  }

  private static String describe(Throwable failure) {
    return failure instanceof AssertionError && failure.getMessage() != null
        ? failure.getMessage()
        : CrashReport.of(failure);
  }

  private static boolean isUnderTest() {
    List<String> hosts = List.of(TestGame.class.getName(), TestFunctions.class.getName());
    return StackWalker.getInstance()
        .walk(calls -> calls.anyMatch(call -> hosts.contains(call.getClassName())));
  }
}
