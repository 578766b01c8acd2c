package ricochet.cli.internal.compile;

import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Ends preprocessing at the first syntax error, and names the line that most likely caused it. */
final class SyntaxErrors extends BaseErrorListener {
  private final LineMap lines;
  private final CommonTokenStream tokens;
  private final Function<String, IllegalArgumentException> refusal;

  /**
   * Like the editor, the lexer skips what it cannot read. That matters only if the parser fails.
   */
  private @Nullable IllegalArgumentException unreadable;

  SyntaxErrors(
      LineMap lines, CommonTokenStream tokens, Function<String, IllegalArgumentException> refusal) {
    this.lines = lines;
    this.tokens = tokens;
    this.refusal = refusal;
  }

  /** The parser gives the token that it cannot take; the lexer gives none. */
  @Override
  public void syntaxError(
      Recognizer<?, ?> from,
      @Nullable Object offending,
      int line,
      int column,
      String message,
      @Nullable RecognitionException cause) {
    if (offending instanceof Token token) {
      tokens.fill();
      throw unreadable != null ? unreadable : explain(token);
    }
    if (unreadable == null) {
      unreadable = at(line, column, "a quote is not closed, or this character is not Java's.");
    }
  }

  IllegalArgumentException at(Token token, String message) {
    return at(token.getLine(), token.getCharPositionInLine(), message);
  }

  private IllegalArgumentException at(int line, int column, String message) {
    return refusal.apply(CompileErrors.describe(lines.at(line), column, message));
  }

  private IllegalArgumentException explain(Token token) {
    List<Token> code =
        tokens.getTokens().stream()
            .filter(each -> each.getChannel() == Token.DEFAULT_CHANNEL)
            .toList();
    ArrayDeque<Token> unclosed = openBraces(code);
    if (!unclosed.isEmpty()) {
      return at(unclosed.element(), "a } is missing in this tab, after this {.");
    }
    List<Token> before = code.subList(0, Math.max(0, code.indexOf(token)));
    Token last = before.isEmpty() ? token : before.get(before.size() - 1);
    if (last.getLine() < token.getLine() && !last.getText().matches("[;{}]")) {
      return at(
          last.getLine(),
          last.getCharPositionInLine() + last.getText().length(),
          "this line is not finished. Is a ; or a ) missing?");
    }
    boolean outside = openBraces(before).isEmpty();
    String hint =
        !outside
            ? ""
            : token.getText().equals("}")
                ? " It closes no {."
                : " If this is a statement outside every function, move it into setup() or draw().";
    return at(token, "\"" + token.getText() + "\" cannot stand here." + hint);
  }

  /** Returns those of the first tab that leaves any open. The parser notices in some later tab. */
  private ArrayDeque<Token> openBraces(List<Token> code) {
    ArrayDeque<Token> open = new ArrayDeque<>();
    for (Token token : code) {
      if (!open.isEmpty()
          && !lines.at(open.element().getLine()).tab().equals(lines.at(token.getLine()).tab())) {
        break;
      }
      if (token.getText().equals("{")) {
        open.push(token);
      } else if (token.getText().equals("}")) {
        open.poll();
      }
    }
    return open;
  }
}
