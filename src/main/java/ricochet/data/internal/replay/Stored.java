package ricochet.data.internal.replay;

/** One answer that a game's storage gave, which a replay must give again. */
public record Stored(Kind kind, String name, String text) {
  /** What was asked for, and so what the name and text are. */
  public enum Kind {
    /** A key, and a number, {@code true}, {@code false}, or text after an apostrophe. */
    VALUE,
    /** A slot, and the name of its level. */
    LEVEL,
    /** A slot, and its file in Base64 for URLs. */
    SLOT,
    /** The number of the read or write that met a problem, and what the game was told. */
    PROBLEM
  }
}
