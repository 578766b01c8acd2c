package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static ricochet.cli.Sketches.write;

import com.sun.jdi.ArrayReference;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.StackFrame;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.ExceptionEvent;
import java.io.File;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs a sketch as the editor does: under a debugger that stops at an uncaught exception. */
@Tag("window")
@EnabledIfEnvironmentVariable(named = "DISPLAY", matches = ".+")
class EditorCrashTest {
  private static final int PATIENCE_MILLIS = 60_000;

  @TempDir Path build;
  @TempDir Path sketch;

  @ParameterizedTest
  @ValueSource(strings = {"tick(float dt)", "beginPlay()"})
  void theEditorFindsTheFailingLineOnceTheReplayIsSaved(String hook) throws Exception {
    Path java =
        write(
            build.resolve("Flap.java"),
            """
            public class Flap extends processing.core.PApplet {
              ricochet.Game game; int[] none = {};
              public void setup() { game = new ricochet.Game(this); game.spawn(new Bird()); }
              public void draw() { game.frame(); }
              class Bird extends ricochet.actor.Actor { public void %s { none[0]++; } }
            }
            """
                .formatted(hook));
    ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", java.toString());
    VirtualMachine vm = debug();
    try {
      assertThat(highlightedLine(firstUncaught(vm))).isEqualTo(5);
      assertThat(sketch.resolve("flap-crash.replay")).isNotEmptyFile();
      InputStream err = vm.process().getErrorStream();
      assertThat(new String(err.readNBytes(err.available()), StandardCharsets.UTF_8))
          .containsSubsequence("ArrayIndexOutOfBoundsException", "at Flap$Bird.", "at Flap.")
          .doesNotContain("Flap.java", "at ricochet.");
    } finally {
      vm.process().destroyForcibly().waitFor();
    }
  }

  private VirtualMachine debug() throws Exception {
    LaunchingConnector connector = Bootstrap.virtualMachineManager().defaultConnector();
    Map<String, Connector.Argument> arguments = connector.defaultArguments();
    String classPath = build + File.pathSeparator + System.getProperty("java.class.path");
    arguments.get("options").setValue("-XX:TieredStopAtLevel=1 -cp \"" + classPath + "\"");
    arguments
        .get("main")
        .setValue("processing.core.PApplet --external \"--sketch-path=" + sketch + "\" Flap");
    VirtualMachine vm = connector.launch(arguments);
    vm.eventRequestManager().createExceptionRequest(null, false, true).enable();
    return vm;
  }

  private static ExceptionEvent firstUncaught(VirtualMachine vm) throws InterruptedException {
    while (true) {
      EventSet events = vm.eventQueue().remove(PATIENCE_MILLIS);
      assertThat(events == null).as("No exception was left uncaught").isFalse();
      for (Event event : events) {
        if (event instanceof ExceptionEvent uncaught) {
          return uncaught;
        }
      }
      events.resume();
    }
  }

  /** The thread's own stack counts first, and then the exception's. */
  private static int highlightedLine(ExceptionEvent event) throws Exception {
    for (StackFrame frame : event.thread().frames()) {
      if (frame.location().declaringType().name().startsWith("Flap")) {
        return frame.location().lineNumber();
      }
    }
    ObjectReference thrown = event.exception();
    var getter = thrown.referenceType().methodsByName("getStackTrace").get(0);
    var stack =
        (ArrayReference)
            thrown.invokeMethod(
                event.thread(), getter, List.of(), ObjectReference.INVOKE_SINGLE_THREADED);
    var top = (ObjectReference) stack.getValue(0);
    return Integer.parseInt(top.getValue(top.referenceType().fieldByName("lineNumber")).toString());
  }
}
