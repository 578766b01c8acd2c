package ricochet.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** Compiles the manual's Java. Its .pde blocks are for {@code ricochet.editor.LibraryIT}. */
class ManualTest {
  @Test
  void everyJavaBlockCompiles() throws IOException {
    List<CodeBlock> blocks = CodeBlock.inManual("java");

    assertThat(blocks).isNotEmpty();
    assertThat(errors(blocks)).isEmpty();
  }

  @Test
  void aBrokenBlockIsReportedAtItsLineOfThePage() throws IOException {
    String page = "Text\n\n```java\npublic class A {}\n```\n```java\nclass A {\n  B b;\n}\n```\n";

    assertThat(errors(CodeBlock.in(Path.of("page.md"), page, "java")))
        .singleElement()
        .asString()
        .startsWith("page.md:8: cannot find symbol");
  }

  private static List<String> errors(List<CodeBlock> blocks) throws IOException {
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    List<String> options = List.of("-proc:none", "-cp", System.getProperty("java.class.path"));
    List<Source> sources = blocks.stream().map(Source::new).toList();
    JavacTask task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler().getTask(null, null, found, options, null, sources);
    task.analyze();
    return found.getDiagnostics().stream()
        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
        .map(
            each ->
                "%s:%d: %s"
                    .formatted(
                        each.getSource().getName(),
                        each.getLineNumber(),
                        each.getMessage(Locale.ROOT)))
        .toList();
  }

  /** A block in a package of its own, so that two may name a class alike, at its page's lines. */
  private static final class Source extends SimpleJavaFileObject {
    private final CodeBlock block;

    Source(CodeBlock block) {
      super(URI.create("block:/" + block.identifier()), Kind.SOURCE);
      this.block = block;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      String code = block.code().replaceFirst("(?m)^package [\\w.]+;", "");
      return "package " + block.identifier() + ";" + "\n".repeat(block.line()) + code;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return kind == Kind.SOURCE && !simpleName.endsWith("-info");
    }

    @Override
    public String getName() {
      return block.page().toString();
    }
  }
}
