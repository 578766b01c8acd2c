package ricochet.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.doctree.DocCommentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Doclint checks what the comments say. This checks that they are there. */
class JavadocTest {
  @Test
  void everyPublicTypeAndMethodHasJavadoc() throws IOException {
    assertThat(undocumented(Path.of("src/main/java"))).isEmpty();
  }

  @Test
  void onlyWhatAGameCanSeeAndDoesNotInheritNeedsIt(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("A.java"),
        """
        /** Documented. */
        public class A {
          protected void bare() {}
          /** */ public void blank() {}
          @Override public String toString() { return ""; }
          void hidden() {}
          class Hidden { public void hidden() {} }
          public interface B { void implied(); }
        }
        """);

    assertThat(undocumented(folder)).containsExactly("A.bare", "A.blank", "A.B", "A.B.implied");
  }

  private static List<String> undocumented(Path root) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    List<String> names = new ArrayList<>();
    try (Stream<Path> walk = Files.walk(root);
        StandardJavaFileManager files =
            javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      List<Path> sources =
          walk.filter(path -> path.toString().endsWith(".java"))
              .filter(path -> !root.relativize(path).toString().contains("internal"))
              .sorted()
              .toList();
      assertThat(sources).isNotEmpty();
      JavacTask task =
          (JavacTask)
              javac.getTask(
                  null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources));
      for (CompilationUnitTree unit : task.parse()) {
        for (Tree type : unit.getTypeDecls()) {
          visit(DocTrees.instance(task), new TreePath(new TreePath(unit), type), "", names);
        }
      }
    }
    return names;
  }

  private static void visit(DocTrees docs, TreePath path, String owner, List<String> names) {
    DocCommentTree comment = docs.getDocCommentTree(path);
    boolean bare = comment == null || comment.getFullBody().isEmpty();
    if (path.getLeaf() instanceof ClassTree type && isVisible(path, type.getModifiers())) {
      if (bare) {
        names.add(owner + type.getSimpleName());
      }
      for (Tree member : type.getMembers()) {
        visit(docs, new TreePath(path, member), owner + type.getSimpleName() + ".", names);
      }
    } else if (path.getLeaf() instanceof MethodTree method
        && isVisible(path, method.getModifiers())
        && bare
        && !method.getModifiers().toString().contains("@Override")) {
      names.add(owner + method.getName());
    }
  }

  private static boolean isVisible(TreePath path, ModifiersTree modifiers) {
    return path.getParentPath().getLeaf().getKind() == Tree.Kind.INTERFACE
        ? !modifiers.getFlags().contains(Modifier.PRIVATE)
        : modifiers.getFlags().contains(Modifier.PUBLIC)
            || modifiers.getFlags().contains(Modifier.PROTECTED);
  }
}
