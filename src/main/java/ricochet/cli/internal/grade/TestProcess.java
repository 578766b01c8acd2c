package ricochet.cli.internal.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import ricochet.cli.internal.compile.CompiledSketch;

/** Starts a {@link TestRunner} in a JVM of its own, and holds it to its limits. */
final class TestProcess {
  private static final int MOST_OUTPUT_BYTES = 64 * 1024;

  /** How the process ended. */
  record End(boolean timedOut, int status, List<TestLog.Entry> log, String output) {}

  private TestProcess() {}

  /** Runs the chosen tests. {@code scratch} is an empty folder for the process's files. */
  static End run(CompiledSketch sketch, List<String> chosen, Grader.Limits limits, Path scratch)
      throws IOException, InterruptedException {
    Path classes = scratch.resolve("classes");
    sketch.classes().writeTo(classes);
    Path log = Files.createFile(scratch.resolve("log"));
    String main = sketch.constructor().getDeclaringClass().getName();
    List<String> command = jvm(limits);
    if (sketch.classes().mention("org/mockito/")) {
      command.add("-javaagent:" + mockitoAgent(scratch));
    }
    command.add("-Dricochet.sketch=" + main);
    command.addAll(List.of("-cp", classes + File.pathSeparator + classPath()));
    command.addAll(List.of(TestRunner.class.getName(), main));
    command.add(Files.write(scratch.resolve("chosen"), chosen).toString());
    command.add(log.toString());

    Process process =
        new ProcessBuilder(command)
            .directory(sketch.folder().toFile())
            .redirectErrorStream(true)
            .start();
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    Thread reader = new Thread(() -> keepStart(process.getInputStream(), output));
    reader.setDaemon(true);
    reader.start();
    boolean ended;
    try {
      process.getOutputStream().close();
      ended = process.waitFor(limits.seconds(), TimeUnit.SECONDS);
    } finally {
      // By its handle, which leaves the output open to be read to its end.
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.toHandle().destroyForcibly();
    }
    int status = process.waitFor();
    Uninterruptibles.joinUninterruptibly(reader, Duration.ofSeconds(2));
    return new End(!ended, status, new TestLog(log).read(), output.toString(UTF_8));
  }

  private static List<String> jvm(Grader.Limits limits) {
    return new ArrayList<>(
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx" + limits.megabytes() + "m",
            "-XX:+ExitOnOutOfMemoryError",
            // These two halve a short run.
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            // Mockito's agent would earn a warning about class sharing.
            "-XX:-PrintWarnings",
            "-ea",
            "-Djava.awt.headless=true",
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8"));
  }

  /** The process has another working folder. */
  private static String classPath() {
    return Splitter.on(File.pathSeparator)
        .splitToStream(System.getProperty("java.class.path"))
        .map(entry -> Path.of(entry).toAbsolutePath().toString())
        .collect(Collectors.joining(File.pathSeparator));
  }

  /** Without an agent Mockito starts one more JVM to attach itself, which newer Javas warn of. */
  private static Path mockitoAgent(Path scratch) throws IOException {
    Manifest manifest = new Manifest();
    Attributes main = manifest.getMainAttributes();
    main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    main.putValue("Premain-Class", "org.mockito.internal.PremainAttach");
    main.putValue("Can-Retransform-Classes", "true");
    Path jar = scratch.resolve("agent.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return jar;
  }

  /** Reads all, so that the process never waits to print, but keeps little. */
  private static void keepStart(InputStream from, ByteArrayOutputStream kept) {
    byte[] chunk = new byte[8192];
    try (from) {
      for (int n = from.read(chunk); n >= 0; n = from.read(chunk)) {
        if (kept.size() < MOST_OUTPUT_BYTES) {
          kept.write(chunk, 0, n);
          if (kept.size() >= MOST_OUTPUT_BYTES) {
            kept.writeBytes("\n(The rest of the output is left out.)\n".getBytes(UTF_8));
          }
        }
      }
    } catch (IOException endOfTheProcess) {
      // What was read is all that there is.
    }
  }
}
