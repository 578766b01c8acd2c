package ricochet.cli.internal.compile;

import static processing.mode.java.preproc.PdePreprocessor.PdePreprocessorBuilder.BASE_CORE_IMPORTS;
import static processing.mode.java.preproc.PdePreprocessor.PdePreprocessorBuilder.BASE_DEFAULT_IMPORTS;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.ParseTreeWalker;
import processing.mode.java.preproc.PdeParseTreeListener;
import processing.mode.java.preproc.ProcessingLexer;
import processing.mode.java.preproc.ProcessingParser;
import processing.mode.java.preproc.RewriteResultBuilder;

/**
 * Processing's own preprocessor, made to keep every line where it is.
 *
 * <p>Its parser and rewriter are called directly. {@code PdePreprocessor.write}, which does the
 * same, also reads the editor's preferences, and makes their folder on a machine that has none.
 */
final class Preprocessor extends PdeParseTreeListener {
  private static final int TAB_SIZE = 2;
  private static final Pattern JUNIT_TEST =
      Pattern.compile("@(org\\.junit\\.[a-z.]+)?(Parameterized|Repeated)?Test");

  private final SyntaxErrors errors;
  private final boolean usesJUnit;

  private Preprocessor(CommonTokenStream tokens, LineMap lines, SyntaxErrors errors) {
    super(tokens, className(lines.mainTab()), TAB_SIZE, Optional.empty());
    this.errors = errors;
    usesJUnit = lines.joined().contains("org.junit.jupiter");
    setCoreImports(BASE_CORE_IMPORTS);
    setDefaultImports(BASE_DEFAULT_IMPORTS);
  }

  /** Returns the tabs as one Java file, or throws the refusal of their first syntax error. */
  static String toJava(LineMap lines, Function<String, IllegalArgumentException> refusal) {
    ProcessingLexer lexer = new ProcessingLexer(CharStreams.fromString(lines.joined()));
    CommonTokenStream tokens = new CommonTokenStream(lexer);
    ProcessingParser parser = new ProcessingParser(tokens);
    SyntaxErrors errors = new SyntaxErrors(lines, tokens, refusal);
    lexer.removeErrorListeners();
    lexer.addErrorListener(errors);
    parser.removeErrorListeners();
    parser.addErrorListener(errors);
    ParseTree sketch = parser.processingSketch();
    Preprocessor rewriter = new Preprocessor(tokens, lines, errors);
    ParseTreeWalker.DEFAULT.walk(rewriter, sketch);
    // The imports and the class's heading share the first line.
    int headerLines = rewriter.getResult().getHeaderOffset();
    return String.join(" ", rewriter.getOutputProgram().split("\n", headerLines + 1));
  }

  /** Returns the name of the sketch's class. A file's name may hold what a class's cannot. */
  static String className(Path mainTab) {
    String name =
        Folders.name(mainTab).replaceFirst("(?i)\\.pde$", "").replaceAll("[^\\p{L}\\p{Nd}_]", "_");
    return SourceVersion.isName(name) ? name : "sketch_" + name;
  }

  /** An import, a {@code size} call or a text block may span lines. */
  @Override
  protected void delete(Token start, Token stop) {
    super.delete(start, stop);
    long ends = stop.getLine() - start.getLine() + stop.getText().lines().count() - 1;
    if (ends > 0) {
      insertAfter(stop, "\n".repeat((int) ends));
    }
  }

  /** The launcher starts the sketch itself, and this {@code main} depends on the preferences. */
  @Override
  protected void writeMain(PrintWriterWithEditGen footer, RewriteResultBuilder result) {}

  @Override
  public void enterWarnMixedModes(ProcessingParser.WarnMixedModesContext mixed) {
    throw errors.at(
        strayStatement(mixed),
        "a statement stands outside every function. Move it into setup() or draw().");
  }

  @Override
  public void exitImportDeclaration(ProcessingParser.ImportDeclarationContext declaration) {
    if (declaration.getParent() instanceof ProcessingParser.ClassBodyDeclarationContext member
        && member.getParent() instanceof ProcessingParser.ClassBodyContext) {
      throw errors.at(
          declaration.start, "an import stands in a class. Move it to the top of the tab.");
    }
    super.exitImportDeclaration(declaration);
  }

  /** A tab's classes are inner classes of the sketch, which JUnit runs only if they say so. */
  @Override
  public void exitClassDeclaration(ProcessingParser.ClassDeclarationContext type) {
    super.exitClassDeclaration(type);
    if (usesJUnit
        && type.getParent().getParent()
            instanceof ProcessingParser.ClassBodyDeclarationContext member
        && JUNIT_TEST.matcher(type.getText()).find()
        && member.modifier().stream()
            .noneMatch(modifier -> modifier.getText().matches("static|abstract|@.*Nested"))) {
      insertBefore(type.start, "@org.junit.jupiter.api.Nested ");
    }
  }

  private static Token strayStatement(ParserRuleContext mixed) {
    return mixed.getRuleContexts(ProcessingParser.BlockStatementContext.class).stream()
        .filter(each -> each.statement() != null)
        .map(each -> each.start)
        .findFirst()
        .orElse(mixed.start);
  }
}
